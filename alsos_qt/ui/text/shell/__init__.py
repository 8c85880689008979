"""The window's own words."""
