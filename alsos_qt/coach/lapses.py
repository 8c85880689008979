"""The review's losses in a finished deal, found quickly and without reasons, for the rating."""

from threading import Event
from typing import NamedTuple

from alsos_qt.engine import Deal, View
from alsos_qt.engine.table import Table

from .analyser import MASTER, Analyser
from .foregone import foregone
from .review import own_choices
from .rivals import interchangeable
from .stages import Stage, stage_of

EFFORT = 0.25  # of the analysis' usual work. The rating's constants are fitted to it.
_TRIFLE = 0.02


class Lapse(NamedTuple):
    """A choice that lost something, and the payoff that was at stake then."""

    stage: Stage
    loss: float
    stakes: int


def lapses(
    deal: Deal, seat: int, cancel: Event | None = None, analyser: Analyser = MASTER
) -> list[Lapse]:
    """As in the review, a choice is judged on the seat's view, and only if two looks fault it."""
    found = []
    for position, action in own_choices(deal, seat):
        view = position.view(seat)
        first = analyser.analyse(view, 0, EFFORT, cancel)
        best = first.options[0]
        gap = best.value - first.option(action).value
        if gap <= _TRIFLE or interchangeable(view, best.action, action):
            continue
        if foregone(view, cancel):
            break
        second = analyser.analyse(view, 1, EFFORT, cancel)
        second_gap = second.option(best.action).value - second.option(action).value
        if second_gap > 0:
            stage = stage_of(view.phase, action, best.action)
            loss = round((gap + second_gap) / 2, 3)
            found.append(Lapse(stage, loss, _at_stake(view, position.after(action).table)))
    return found


def _at_stake(view: View, after: Table) -> int:
    """With what the choice itself puts at risk. Before there is a bet, it is a plain game's."""
    table = view.table
    payers = table.players - 1 if table.declarer in (view.seat, None) else 1
    return payers * max(1, *(sum(bet.stake for bet in each.bets) for each in (table, after)))
