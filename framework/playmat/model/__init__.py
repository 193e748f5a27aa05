"""The values that a game is made of: states, actions, events and phases."""
