"""The codes of a shared table."""
