"""The sheet and the forms of an open game."""
