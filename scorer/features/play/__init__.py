"""Entering deals, the sheet, the results and the game's menu."""
