"""The trained networks, one set for each number of players."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import assert_never

from ..engine import Figure, Rules
from ..engine.cards import SUITS
from ..engine.figures import SIDE_FIGURES
from ..engine.goals import AllTricks, Capture, Goal, NoTrick, ReachPoints, WinGame, WinTrick
from .changed_rules import READINGS, input_for, unlearnt_options
from .core.model import Model
from .encoding.codes import FIGURES
from .training.weights import Weights, blocks, read_weights, weights_path

# Added to the networks' log-odds of the game until they have learnt that defenders may pool.
# Fitted to 6,000 three-handed deals of self-play; the packet's luck softens the early one.
POOL_SHIFTS = {"early": -0.75, "late": -1.1}


def load_model(players: int, reread: Collection[Figure] = ()) -> Model:
    """`reread` figures have another goal than the one that was trained, and count as untrained."""
    weights, missing = read_weights(weights_path(players))
    untrained = [each for each in SIDE_FIGURES if f"late/outputs/bets/{each}@0/chance" in missing]
    trained = [each for each in SIDE_FIGURES if each not in untrained]
    stand_ins = {FIGURES[each]: FIGURES[stand_in(each, trained)] for each in untrained}
    for figure in reread:
        _forget(weights, figure)
        stand_ins[FIGURES[figure]] = FIGURES[figure]
    shifted = players > 2 and input_for("defenders_pool") in missing
    return Model(
        weights, prudent=True, stand_ins=stand_ins, pool_shifts=POOL_SHIFTS if shifted else None
    )


@cache
def model_for(players: int, *reread: Figure) -> Model:
    """The model for so many players. It is kept once it is used: 10 MB."""
    return load_model(players, reread)


def model_under(rules: Rules) -> Model:
    """The model for these rules' players and readings."""
    unlearnt = unlearnt_options(rules)
    return model_for(rules.players, *(READINGS[name] for name in READINGS if name in unlearnt))


def _forget(weights: Weights, figure: Figure) -> None:
    """Clears what the talk and belief networks know of a bet on the figure."""
    for name, place in blocks().items():
        if f"/bets/{figure}@" in name and not name.startswith("cards/"):
            weights[place] = 0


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
