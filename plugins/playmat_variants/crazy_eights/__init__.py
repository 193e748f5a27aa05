"""House rules for Crazy Eights."""
