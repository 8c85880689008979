"""Answers that are given before their turn. They hold only while everyone else passes.

So one sheet can take the melds, the figures and the first card, and no choice is lost by it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from alsos_qt.engine import Action, Deal, Phase, Verb, View
from alsos_qt.engine.actions import PASS
from alsos_qt.engine.events import MeldsShown, Said
from alsos_qt.engine.table import Holding, State

TALK = (Phase.MELDS, Phase.LATE_TALK)  # the rounds that may be answered ahead


def foreseen(view: View, words: Iterable[Action]) -> View:
    """The view after these words of its seat, if the others only pass."""
    seat, players = view.seat, view.table.players
    holdings = tuple(view.holding if each == seat else Holding(()) for each in range(players))
    deal = Deal(State(view.table, holdings, ((),) * players, ()))
    for word in words:
        deal = deal.after(word)
        while deal.to_act != seat and deal.phase in TALK:
            deal = deal.after(PASS)
    return replace(view, table=deal.table, holding=deal.view(seat).holding)


def view_at_lead(view: View, words: Sequence[Action]) -> View | None:
    """The view at the first card, if these words end the talk and its seat is then to lead."""
    if view.phase not in TALK or not words or view.refusal(words[0]):
        return None
    then = foreseen(view, words)
    return then if then.phase is Phase.PLAY and then.to_act == view.seat else None


def first_turn(actions: Sequence[Action]) -> tuple[Action, ...]:
    """Of a house round's actions, those that are taken before anyone else may speak."""
    ends = (at for at, each in enumerate(actions) if each.verb not in (Verb.ANNOUNCE, Verb.KONTRA))
    return tuple(actions[: next(ends, len(actions)) + 1])


class Intention(NamedTuple):
    """What a seat means to say and play, from the moment when the table had `told` events."""

    seat: int
    told: int
    actions: tuple[Action, ...]

    def unsaid(self, view: View) -> tuple[Action, ...]:
        """What is left of it; nothing once its seat has said something else."""
        events = view.table.events[self.told :]
        said = [e.action for e in events if isinstance(e, Said) and e.seat == self.seat]
        # Which melds were declared is not in the event.
        meant = [Action(each.verb) if each.melds else each for each in self.actions]
        return self.actions[len(said) :] if said == meant[: len(said)] else ()

    def holds(self, view: View) -> bool:
        """Whether the others have brought no news since."""
        return not any(
            isinstance(event, MeldsShown) or event.action != PASS
            for event in view.table.events[self.told :]
            if isinstance(event, Said | MeldsShown) and event.seat != self.seat
        )
