"""Every change to a game other than its next deal."""
