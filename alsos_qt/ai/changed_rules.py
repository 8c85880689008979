"""How far a family's numbers are from those that the networks were trained on."""

from functools import lru_cache
from math import log

from ..engine import Contract, Rules, View
from ..engine.goals import ReachPoints
from ..engine.presets import MELD_POINTS

RARE_CONTRACT = 1.5
MOST = 30


def strangeness(view: View) -> float:
    """How many times less to trust the networks. They know changed thresholds only roughly, and
    stakes only up to a few times the usual ones; playouts obey every rule exactly."""
    rare = RARE_CONTRACT * (view.table.contract is Contract.BETLI)
    return min(1 + max(rare, _distance(view.rules)) ** 2, MOST)


@lru_cache(maxsize=16)
def _distance(rules: Rules) -> float:
    """Of the furthest stake, threshold or meld's value, in steps that each double the doubt."""
    base = rules.base
    moves = [log(rules.stake(name) / usual) for name, usual in base.contract_stakes.items()]
    moves += ((rules.options[f"points_{meld}"] - usual) / 80 for meld, usual in MELD_POINTS.items())
    for figure in rules.figures:
        moves.append(log(rules.stake(figure) / base.usual_stake(figure)))
        goal, usual_goal = rules.goal(figure), base.goal(figure)
        if isinstance(goal, ReachPoints) and isinstance(usual_goal, ReachPoints):
            moves.append((goal.points - usual_goal.points) / 12)
            moves.append((goal.szanzadu - usual_goal.szanzadu) / 12)
    return max(map(abs, moves))
