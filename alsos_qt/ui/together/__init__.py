"""Seating two or three people at one screen."""
