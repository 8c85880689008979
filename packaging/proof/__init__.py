"""Tries the real installers as a player would; `packaging/prove.py` is the way in."""
