"""Ways to play several games among several people, for any game for two."""
