"""Finds the handicap that evens a game out, for "Make it fair" and `playmat balance`."""
