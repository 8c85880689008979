"""Exact values of a deal with every hand open and the bets as they stand."""

from collections.abc import Sequence
from threading import Event

from ..engine import PACK, Card, Deal, Phase, Verb
from .core.solver import Solver
from .encoding import mask, open_position
from .player import Cancelled


def card_values(
    deal: Deal, cancel: Event | None = None, head_start: Sequence[int] = ()
) -> dict[Card, int]:
    """The payoff of the seat to act after each legal card, under best play and no more talk.

    In klopitzky the other seats are taken to play together against this one. `head_start` gives
    each seat further points, which count as melds do.
    """
    cards = [action.what for action in deal.legal_actions() if action.verb is Verb.PLAY]
    if not cards:
        raise ValueError("no card is to be played now")
    solver = _solver(cancel)
    values = solver.card_values(open_position(deal, head_start), mask(cards), False)
    if solver.stopped:
        raise Cancelled
    return {PACK[card]: value for card, value in values.items()}


def value_range(deal: Deal, seat: int, cancel: Event | None = None) -> tuple[int, int]:
    """The least and the most that the seat can get, however well or badly the cards are played."""
    if deal.result is not None:
        return deal.result.payoff(seat), deal.result.payoff(seat)
    if deal.phase not in (Phase.FIRST_TRICK, Phase.KONTRA_TALK, Phase.GYERUNK, Phase.PLAY):
        raise ValueError("the play has not begun")
    solver = _solver(cancel)
    least, most = solver.value_range(open_position(deal), seat)
    if solver.stopped:
        raise Cancelled
    return least, most


def _solver(cancel: Event | None) -> Solver:
    if cancel is not None and cancel.is_set():
        raise Cancelled
    return Solver(cancel.is_set if cancel else None)
