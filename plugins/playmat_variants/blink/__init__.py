"""House rules for Blink."""
