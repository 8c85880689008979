"""Turns the checkout into programs and installers; `packaging/build.py` is the way in."""
