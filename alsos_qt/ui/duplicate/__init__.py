"""Duplicate rounds: choosing one, its conditions at the table, and the results."""
