"""Valuing cards: by playouts, by the open-hand solver, and by the card network's habit.

The solver is exact but lets everyone see all hands. Playouts keep the hands hidden but are
played by the fallible network. Their errors differ, so their mean is better than either. The
habit decides where both see no difference, which keeps the play natural in a decided deal.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..engine import Action, Contract
from ._solver import Solver
from .encoding import INDEX, mask, move_of
from .thought import Numbers, Playouts, Thought

SOFTNESS = 0.02  # the share of all stakes that one unit of the network's liking stands for


class CardEffort(NamedTuple):
    playouts: int  # deals
    solved: int  # deals, as far as `nodes` reach
    nodes: int
    cards: int  # of those that the network likes best
    solver_weight: float = 0.5
    habit_weight: float = 0.15

    def times(self, factor: float) -> "CardEffort":
        playouts, solved, nodes = (max(2, round(count * factor)) for count in self[:3])
        return self._replace(playouts=playouts, solved=solved, nodes=nodes)


class CardValues(NamedTuple):
    """`values` count from an arbitrary zero; `covariance` is that of their sampling errors."""

    values: Numbers
    covariance: Numbers
    playouts: Playouts


def habits(thought: Thought) -> dict[int, float]:
    """By card: what the network thinks it loses against the best, as a payoff."""
    scores = thought.position.score_cards(thought.model)
    best, scale = max(scores.values()), SOFTNESS * thought.at_stake()
    return {card: (score - best) * scale for card, score in scores.items()}


def choose_card(thought: Thought, plays: Sequence[Action], effort: CardEffort) -> Action:
    liking = habits(thought)
    plays = sorted(plays, key=lambda play: -liking[INDEX[play.what]])[: effort.cards]
    if len(plays) == 1:
        return plays[0]
    return plays[int(np.argmax(value_cards(thought, plays, effort).values))]


def value_cards(thought: Thought, plays: Sequence[Action], effort: CardEffort) -> CardValues:
    view = thought.view
    liking = habits(thought)
    playouts = thought.play_out([move_of(view, play) for play in plays], effort.playouts)
    solved = _solve(thought, plays, effort)
    # A few deals are weak evidence, so a source gains its weight as they add up.
    weights = np.array([1 - effort.solver_weight, effort.solver_weight])
    weights *= [len(rows) / (len(rows) + 8) for rows in (playouts.payoffs, solved)]
    weights /= weights.sum() or 1
    values = effort.habit_weight * np.array([liking[INDEX[play.what]] for play in plays])
    covariance = np.zeros((len(plays), len(plays)))
    for weight, rows in zip(weights, (playouts.payoffs, solved), strict=True):
        if len(rows) > 1:
            values += (1 - effort.habit_weight) * weight * rows.mean(axis=0)
            spread = rows - rows.mean(axis=0)
            covariance += weight**2 * spread.T @ spread / (len(rows) * (len(rows) - 1))
    return CardValues(values, covariance, playouts)


def _solve(thought: Thought, plays: Sequence[Action], effort: CardEffort) -> Numbers:
    table, rows = thought.view.table, []
    # Three-handed klopitzky has no sides, and so no open-hand value to trust.
    if effort.solved and (table.contract is not Contract.KLOPITZKY or table.players == 2):
        solver = Solver(thought.should_stop, effort.nodes)
        cards = mask(play.what for play in plays)
        for world in thought.worlds(effort.solved):
            values = solver.card_values(world, cards, True)
            if solver.stopped:
                break
            rows.append([values[INDEX[play.what]] for play in plays])
    thought.check()
    return np.array(rows, np.float64).reshape(-1, len(plays))
