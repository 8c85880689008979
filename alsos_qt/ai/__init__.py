"""The computer players. NumPy and the compiled solver load when a level first needs them."""

import zlib
from functools import cache
from zipfile import BadZipFile

from .. import processor
from .beginner import Beginner
from .novices import Novice, Timid
from .player import Cancelled, Player, Unhurried

__all__ = [
    "LEVELS",
    "OLD_PROCESSOR",
    "REGULARS",
    "TIME_LIMIT",
    "Cancelled",
    "Player",
    "Unhurried",
    "make_player",
    "needs_solver",
    "solver_problem",
]

LEVELS = ("beginner", "club", "master")
REGULARS = ("novice", "timid", "beginner", "dreamer", "doubler", "club", "puller", "master")
_BY_RULES_OF_THUMB = {"novice": Novice, "timid": Timid, "beginner": Beginner}
TIME_LIMIT = 1.5  # seconds
OLD_PROCESSOR = "the processor is too old for the installed NumPy"
# NumPy's own refusal, and Windows' code for an illegal instruction while a DLL loads.
_OLD_PROCESSOR_SIGNS = ("baseline optimizations", str(0xC000001D))


def make_player(level: str, seed: int = 0, time_limit: float | None = TIME_LIMIT) -> Player:
    """One of the `REGULARS`. Each does a fixed amount of work, which `time_limit` may cut short."""
    if level not in REGULARS:
        raise ValueError(f"no level {level!r}; there are {', '.join(REGULARS)}")
    if not needs_solver(level) or solver_problem():
        return _BY_RULES_OF_THUMB.get(level, Beginner)(seed, time_limit)
    from .master import Master
    from .regulars import STYLES, Regular

    return Regular(STYLES[level], seed, time_limit) if level in STYLES else Master(seed, time_limit)


def needs_solver(level: str) -> bool:
    return level not in _BY_RULES_OF_THUMB


@cache
def solver_problem() -> str | None:
    """Why those above the beginner play as beginner, or None if they play as themselves."""
    if processor.is_below_v2() and _numpy_needs_v2():
        return OLD_PROCESSOR  # NumPy may die on an illegal instruction before its own check
    try:
        from . import regulars  # noqa: F401  (it loads every compiled module that a player needs)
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
