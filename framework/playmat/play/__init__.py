"""Matches, series and bots, on game time."""
