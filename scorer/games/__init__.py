"""The stored games: their files, their summaries, backup and import, statistics."""
