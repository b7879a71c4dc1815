"""A deal while it is being entered."""
