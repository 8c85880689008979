"""The history's words."""
