"""The command line: one module a command."""

from .dispatch import main

__all__ = ["main"]
