"""Composes a game and its variants into pure functions."""
