"""Finds plugins, and reads what they declare."""
