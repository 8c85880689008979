"""Alsós, the card game of Budapest's coffee houses."""

__version__ = "1.1.0"
