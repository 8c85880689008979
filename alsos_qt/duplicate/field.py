"""What each regular makes of a round's cards."""

from collections.abc import Iterable
from hashlib import sha256
from threading import Event

from alsos_qt.ai import REGULARS, solver_problem
from alsos_qt.engine import Deal
from alsos_qt.storage.repositories.results import deal_texts

from .codes import RoundCode
from .packs import played_out, round_deal


class NoSolver(RuntimeError):
    """Beginners would stand in for the stronger regulars, and play another round."""


def play_field(code: RoundCode, place: int, cancel: Event | None = None) -> list[Deal]:
    """The finished deal of each of the `REGULARS`. Raises NoSolver, and Cancelled on `cancel`."""
    if problem := solver_problem():
        raise NoSolver(problem)
    return [played_out(round_deal(code, place), level, code.opponent, cancel) for level in REGULARS]


def digest(deals: Iterable[Deal]) -> str:
    """Of every card and every action."""
    lines = (": ".join(deal_texts(deal)) for deal in deals)
    return sha256("\n".join(lines).encode()).hexdigest()[:16]
