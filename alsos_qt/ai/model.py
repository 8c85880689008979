"""The trained networks, one set for each number of players."""

from collections.abc import Sequence
from functools import cache
from typing import assert_never

from ..engine import Figure
from ..engine.cards import SUITS
from ..engine.figures import SIDE_FIGURES
from ..engine.goals import AllTricks, Capture, Goal, NoTrick, ReachPoints, WinGame, WinTrick
from .core.model import Model
from .encoding.codes import FIGURES
from .training.weights import read_weights, weights_path


def load_model(players: int) -> Model:
    weights, missing = read_weights(weights_path(players))
    untrained = [each for each in SIDE_FIGURES if f"late/outputs/bets/{each}@0/chance" in missing]
    trained = [each for each in SIDE_FIGURES if each not in untrained]
    return Model(weights, {FIGURES[each]: FIGURES[stand_in(each, trained)] for each in untrained})


@cache
def model_for(players: int) -> Model:
    """The model for so many players. It is kept once it is used: 6 MB."""
    return load_model(players)


def stand_in(figure: Figure, trained: Sequence[Figure]) -> Figure:
    """The trained figure most like this one, or itself if none is of its kind."""
    goal = figure.row.goal
    kin = [other for other in trained if type(other.row.goal) is type(goal)]
    own = _traits(goal)

    def distance(other: Figure) -> list[int]:
        return [abs(one - two) for one, two in zip(own, _traits(other.row.goal), strict=True)]

    return min(kin, key=distance, default=figure)


def _traits(goal: Goal) -> tuple[int, ...]:
    """What sets goals of one kind apart, the most telling first."""
    match goal:
        case Capture(cards):
            return cards.need_trumps, len(cards.under(SUITS[0]))
        case ReachPoints():
            return goal.with_melds, goal.points
        case WinTrick(card):
            return card.need_trumps, goal.from_end
        case WinGame() | AllTricks() | NoTrick():
            return ()
        case _:
            assert_never(goal)
