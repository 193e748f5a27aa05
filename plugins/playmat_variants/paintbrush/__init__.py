"""House rules for Paintbrush."""
