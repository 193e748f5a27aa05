"""What is decided before play: set-ups and match files."""
