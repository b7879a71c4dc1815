"""All that is stored: games, their changes, people, settings and access."""
