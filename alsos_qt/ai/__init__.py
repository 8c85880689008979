"""The computer players. NumPy and the compiled solver load when a level first needs them."""

import zlib
from functools import cache
from zipfile import BadZipFile

from .. import processor
from .beginner import Beginner
from .player import Cancelled, Player

__all__ = [
    "LEVELS",
    "OLD_PROCESSOR",
    "TIME_LIMIT",
    "Cancelled",
    "Player",
    "make_player",
    "solver_problem",
]

LEVELS = ("beginner", "club", "master")
TIME_LIMIT = 1.5  # seconds
OLD_PROCESSOR = "the processor is too old for the installed NumPy"
# NumPy's own refusal, and Windows' code for an illegal instruction while a DLL loads.
_OLD_PROCESSOR_SIGNS = ("baseline optimizations", str(0xC000001D))


def make_player(level: str, seed: int = 0, time_limit: float | None = TIME_LIMIT) -> Player:
    """A level is a fixed amount of work. `time_limit` cuts it short on a slow machine."""
    if level not in LEVELS:
        raise ValueError(f"no level {level!r}; there are {', '.join(LEVELS)}")
    if level == "beginner" or solver_problem():
        return Beginner(seed, time_limit)
    from .levels import Club, Master

    return (Club if level == "club" else Master)(seed, time_limit)


@cache
def solver_problem() -> str | None:
    """Why club and master play as beginner, or None if they play as themselves."""
    if processor.is_below_v2() and _numpy_needs_v2():
        return OLD_PROCESSOR  # NumPy may die on an illegal instruction before its own check
    try:
        from . import levels  # noqa: F401  (it loads every compiled module that a player needs)
        from .model import load_model
    except (ImportError, RuntimeError) as error:
        if any(sign in str(error) for sign in _OLD_PROCESSOR_SIGNS):
            return OLD_PROCESSOR
        if isinstance(error, ModuleNotFoundError) and f"{__name__}.core." in str(error.name):
            return "the solver was not compiled; install a C compiler and reinstall the program"
        return f"the solver cannot be loaded: {error}"
    try:
        for players in (2, 3):
            load_model(players)
    except (OSError, ValueError, KeyError, EOFError, BadZipFile, zlib.error) as error:
        return f"the computer's weights cannot be read: {error}"
    return None


def _numpy_needs_v2() -> bool:
    from importlib.metadata import distributions

    releases = (found.version.split(".")[:2] for found in distributions(name="numpy"))
    return tuple(map(int, next(releases, ()))) >= (2, 4)
