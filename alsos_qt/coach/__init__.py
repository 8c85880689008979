"""Teaching: lessons, drills, hints and reviews, as values that the user interface words."""

from collections.abc import Mapping
from threading import Event
from typing import NamedTuple

from alsos_qt.engine import Action, View

__all__ = ["TurnAdvice", "advise"]


class TurnAdvice(NamedTuple):
    """A whole turn, the action that closes it included, and its expected payoff.

    `parts` add up to `value`: one for each bet by its id, `kontras` for what later kontras add to
    the live bets, and `others` for the bets that other seats may yet make.
    """

    turn: tuple[Action, ...]
    value: float
    parts: Mapping[str, float]


def advise(view: View, cancel: Event | None = None) -> TurnAdvice:
    """The hint, as the window gives it. Raises ValueError unless the view's seat is to act."""
    from .hints import hint  # the window starts without the coach's reasoning

    if not view.legal_actions():
        raise ValueError(f"seat {view.seat} is not to act")
    steps = hint(view, cancel)
    best = steps[0].analysis.options[0]
    return TurnAdvice(tuple(step.action for step in steps), best.value, best.parts)
