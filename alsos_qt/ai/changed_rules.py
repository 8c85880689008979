"""Which options the weights have not been trained under, and how far that misleads them.

An option counts as learnt once the weights have been written with its input.
"""

from functools import cache, lru_cache
from math import log

from ..engine import Contract, Figure, Phase, Rules, View
from ..engine.goals import ReachPoints
from ..engine.presets import MELD_POINTS
from .training.weights import blocks, stored_blocks, weights_path

READINGS = {figure.row.reading.switch: figure for figure in Figure if figure.row.reading}


def input_for(option: str) -> str:
    """The block of weights that tells of a switch, of a meld's value, or of a figure turned on."""
    kind, _, name = option.partition("_")
    if option in READINGS:
        return f"late/inputs/figures/{READINGS[option]}/other_reading"
    if kind == "points" and name in MELD_POINTS:
        return "late/inputs/meld_value_changes"
    if kind == "stake":
        return f"late/inputs/stakes/{name}/change"
    return f"late/inputs/{'no_low_vannak' if option == 'low_vannak' else option}"


@lru_cache(maxsize=16)
def unlearnt_options(rules: Rules) -> frozenset[str]:
    """Those of the changed options whose input the weights lack."""
    return frozenset(
        name for name, _ in rules.changes if input_for(name) in _lacking(rules.players)
    )


@cache
def _lacking(players: int) -> frozenset[str]:
    return frozenset(blocks().keys() - stored_blocks(weights_path(players)))


def strangeness(view: View) -> float:
    """How many times less to trust the network. It knows changed thresholds only roughly, and
    stakes only up to a few times the usual ones; playouts obey every rule exactly."""
    table = view.table
    # Self-play seldom reaches a betli, or the last word of a bidding in which nobody has bid.
    unbid = table.contract is None and table.phase is not Phase.TAKING and view.seat == table.dealer
    rare = 5.0 if table.contract is Contract.BETLI else float(unbid)
    moves = (rare, *_figure_moves(view.rules), *_unlearnt_moves(view))
    return min(1 + max(move**2 for move in moves), 30)


def _figure_moves(rules: Rules) -> list[float]:
    """How far the stakes and thresholds are from the usual ones, where the networks judge them."""
    base, unlearnt, moves = rules.base, unlearnt_options(rules), []
    for name, usual in base.contract_stakes.items():
        moves.append(log(rules.stake(name) / usual))
    for figure in rules.figures:
        if f"stake_{figure}" in unlearnt:
            continue
        moves.append(log(rules.stake(figure) / base.usual_stake(figure)))
        goal, usual_goal = rules.goal(figure), base.goal(figure)
        if isinstance(goal, ReachPoints) and isinstance(usual_goal, ReachPoints):
            moves.append((goal.points - usual_goal.points) / 12)
            moves.append((goal.szanzadu - usual_goal.szanzadu) / 12)
    return moves


def _unlearnt_moves(view: View) -> list[float]:
    """The same for the melds' values and the switches. The other switches seldom matter, or
    reach the networks through what they change, or leave the word to the solver."""
    rules, unlearnt = view.rules, unlearnt_options(view.rules)
    moves = [
        (rules.options[f"points_{meld}"] - usual) / 60
        for meld, usual in MELD_POINTS.items()
        if f"points_{meld}" in unlearnt
    ]
    if "defenders_pool" in unlearnt and rules.players > 2:
        moves.append(0.5)
    if "bela_doubles_all" in unlearnt and view.phase is Phase.MELDS:
        moves.append(1)
    return moves
