"""People, the summaries of games, and seasons. Nothing here reads storage or a clock."""
