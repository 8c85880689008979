"""Widgets, models and the job runner that any screen may use."""
