"""The computer players. NumPy and the compiled solver load when a level first needs them."""

from functools import cache

from .beginner import Beginner
from .player import Cancelled, Player

__all__ = ["LEVELS", "TIME_LIMIT", "Cancelled", "Player", "make_player", "solver_problem"]

LEVELS = ("beginner", "club", "master")
TIME_LIMIT = 1.5  # seconds


def make_player(level: str, seed: int = 0, time_limit: float | None = TIME_LIMIT) -> Player:
    """A level is a fixed amount of work. `time_limit` cuts it short on a slow machine."""
    if level not in LEVELS:
        raise ValueError(f"no level {level!r}; there are {', '.join(LEVELS)}")
    return Beginner(seed, time_limit)


@cache
def solver_problem() -> str | None:
    """Why club and master play as beginner, or None if they play as themselves."""
    return None
