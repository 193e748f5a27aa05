"""Writes logs, and plays them back."""
