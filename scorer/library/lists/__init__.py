"""What lists need of all the games: their summaries, the seasons and likely doubles."""
