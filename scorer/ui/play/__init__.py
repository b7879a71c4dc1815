"""The play screen, the scoreboard and the results."""
