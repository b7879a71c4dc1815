"""Exports, backups, links and imports."""
