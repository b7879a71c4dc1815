"""The command line."""

from scorer.cli.arguments import main

__all__ = ["main"]
