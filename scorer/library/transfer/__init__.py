"""Whole files in and out: imports and backups."""
