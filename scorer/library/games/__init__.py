"""The stored games: their files, the open game, its changes and its undo steps."""
