"""Duplicate matches between players, and the baseline that the levels are measured against."""

from .duplicate import (
    ENTRANTS,
    Duplicate,
    arena_deal,
    entrant,
    interval,
    play_duplicate,
    play_numbered,
    thinking_times,
)

__all__ = [
    "ENTRANTS",
    "Duplicate",
    "arena_deal",
    "entrant",
    "interval",
    "play_duplicate",
    "play_numbered",
    "thinking_times",
]
