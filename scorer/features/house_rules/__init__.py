"""The one screen on which rules are changed, for the next game or for an open one."""
