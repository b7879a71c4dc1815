"""Puts a window on a Flet page, and keeps the two in step."""
