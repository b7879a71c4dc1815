"""Home and the list of stored games."""
