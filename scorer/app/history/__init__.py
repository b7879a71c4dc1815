"""Past games, people and seasons."""
