"""Seasons and people."""
