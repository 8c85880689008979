"""Saving, records, history, statistics and the match settings."""
