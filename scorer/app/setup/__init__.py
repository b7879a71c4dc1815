"""Setting up a game, and the settings."""
