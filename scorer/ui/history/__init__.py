"""Home, past games, people and seasons."""
