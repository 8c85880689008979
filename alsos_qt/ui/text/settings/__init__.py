"""The settings' words."""
