"""JSON documents kept through TinyDB, one file each. Knows nothing of the game."""
