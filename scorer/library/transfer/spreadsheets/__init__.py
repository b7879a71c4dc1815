"""Brings in a group's table of results. The app loads this only once a file or a paste needs it."""
