"""Entering deals."""
