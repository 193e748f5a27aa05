"""House rules for Snakes and Ladders."""
