"""Duplicate rounds: their codes, their cards, the field of regulars, and the ranking."""
