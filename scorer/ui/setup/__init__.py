"""Set-up, the settings and the rules."""
