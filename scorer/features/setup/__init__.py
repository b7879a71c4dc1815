"""Starting a game, the settings and the rules."""
