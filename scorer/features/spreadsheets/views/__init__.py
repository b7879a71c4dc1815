"""Draws this feature's state."""
