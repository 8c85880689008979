"""Item models over a player's view."""
