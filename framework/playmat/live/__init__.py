"""Shows a contest in real time, to each of its viewers."""
