"""The settings, and the page of rules."""
