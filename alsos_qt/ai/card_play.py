"""Valuing cards: by playouts, by the open-hand solver, and by the card network's habit.

The solver is exact but lets everyone see all hands. Playouts keep the hands hidden but are
played by the fallible network. Their errors differ, so both count. The habit decides where
both see no difference, which keeps the play natural in a decided deal.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..engine import Action, Contract
from .core.solver import Solver
from .encoding import INDEX, mask, move_of
from .manners import thriftier
from .odds import hoped_gain
from .thought import Numbers, Thought
from .untrained import open_untrained_bets

SOFTNESS = 0.02  # the share of all stakes that one unit of the network's liking stands for
NEGLIGIBLE = 0.006  # of all stakes: a card that can hope for no more gets no more thought
UNTRAINED_NODES = 15_000  # for each deal that is to be solved


class CardEffort(NamedTuple):
    playouts: int  # deals
    solved: int  # deals, as far as `nodes` reach
    nodes: int
    cards: int  # of those that the network likes best
    rounds: int = 1  # each doubles the deals, and keeps only the cards that may still be best
    solver_weight: float = 0.5
    habit_weight: float = 0.15

    def times(self, factor: float) -> "CardEffort":
        playouts, solved, nodes = (max(2, round(count * factor)) for count in self[:3])
        return self._replace(playouts=playouts, solved=solved, nodes=nodes)

    def fitted_to(self, thought: Thought) -> "CardEffort":
        """Leans on the solver while a figure is open that the card network has not learnt."""
        if not open_untrained_bets(thought):
            return self
        return self._replace(
            playouts=max(self.playouts, self.solved),
            nodes=max(self.nodes, UNTRAINED_NODES * self.solved),
            cards=len(thought.view.hand),
            solver_weight=0.85,
            habit_weight=0.02,
        )


class CardValues(NamedTuple):
    """`values` count from an arbitrary zero; `errors` are those of the gaps to the best one."""

    values: Numbers
    errors: Numbers

    @property
    def best(self) -> int:
        return int(np.argmax(self.values))


def habits(thought: Thought) -> dict[int, float]:
    """By card: what the network thinks it loses against the best, as a payoff."""
    scores = thought.position.score_cards(thought.model)
    best, scale = max(scores.values()), SOFTNESS * thought.at_stake()
    return {card: (score - best) * scale for card, score in scores.items()}


def choose_card(thought: Thought, plays: Sequence[Action], effort: CardEffort) -> Action:
    """The best card. Points go to the other side only for a reason, never from habit."""
    effort = effort.fitted_to(thought)
    best = _race(thought, plays, effort)
    cheaper = thriftier(thought.view, best, plays)
    if cheaper is None:
        return best
    trial = CardTrial(thought, [cheaper, best], effort._replace(habit_weight=0))
    return trial.plays[trial.extend(effort.playouts, effort.solved).best]


def _race(thought: Thought, plays: Sequence[Action], effort: CardEffort) -> Action:
    liking = habits(thought)
    plays = sorted(plays, key=lambda play: -liking[INDEX[play.what]])[: effort.cards]
    if len(plays) == 1:
        return plays[0]
    trial, stakes = CardTrial(thought, plays, effort), thought.at_stake()
    for halvings in reversed(range(effort.rounds)):
        values, errors = found = trial.extend(
            effort.playouts >> halvings, effort.solved >> halvings
        )
        best = trial.plays[found.best]
        # One imagined surprise keeps a few deals that all agree from passing for certainty.
        errors = np.hypot(errors, 0.5 * stakes / max(trial.deals, 1))
        hopes = map(hoped_gain, values - values.max(), errors)
        kept = [i for i, hope in enumerate(hopes) if hope > NEGLIGIBLE * stakes or i == found.best]
        if len(kept) == 1:
            break
        trial.keep(kept)
    return best


class CardTrial:
    """The evidence so far, with a row for each sampled deal and a column for each card."""

    def __init__(self, thought: Thought, plays: Sequence[Action], effort: CardEffort) -> None:
        self._thought, self._effort = thought, effort
        self._solver = Solver(thought.should_stop, effort.nodes)
        self._liking = habits(thought)
        self._solved: Numbers = np.empty((0, len(plays)))
        self.plays = list(plays)
        self.playouts = thought.play_out(self._moves(), 0)

    @property
    def deals(self) -> int:
        return len(self.playouts.payoffs) + len(self._solved)

    def keep(self, columns: list[int]) -> None:
        self.plays = [self.plays[column] for column in columns]
        self.playouts, self._solved = self.playouts.only(columns), self._solved[:, columns]

    def extend(self, playouts: int, solved: int) -> CardValues:
        """Goes on until so many deals are played out and solved."""
        self.playouts = self._thought.play_out(self._moves(), playouts, self.playouts)
        self._solve(solved)
        return self._weigh()

    def _moves(self) -> list[int]:
        return [move_of(self._thought.view, play) for play in self.plays]

    def _solve(self, count: int) -> None:
        table, solver, rows = self._thought.view.table, self._solver, [*self._solved]
        # Three-handed klopitzky has no sides, and so no open-hand value to trust.
        if solver.stopped or (table.contract is Contract.KLOPITZKY and table.players == 3):
            return
        cards = mask(play.what for play in self.plays)
        for world in self._thought.worlds(count, len(rows)):
            values = solver.card_values(world, cards, True)
            if solver.stopped:
                break
            rows.append([values[INDEX[play.what]] for play in self.plays])
        self._thought.check()
        self._solved = np.array(rows, np.float64).reshape(-1, len(self.plays))

    def _weigh(self) -> CardValues:
        effort, sources = self._effort, (self.playouts.payoffs, self._solved)
        # A few deals are weak evidence, so a source gains its weight as they add up.
        shares = zip((1 - effort.solver_weight, effort.solver_weight), sources, strict=True)
        weighted = [(share * len(r) / (len(r) + 8), r) for share, r in shares if len(r) > 1]
        total = sum(weight for weight, _ in weighted)
        habit = np.array([self._liking[INDEX[play.what]] for play in self.plays])
        values, variances = effort.habit_weight * habit, np.zeros(len(self.plays))
        for weight, rows in weighted:
            values += (1 - effort.habit_weight) * weight / total * rows.mean(axis=0)
        best = int(np.argmax(values))
        for weight, rows in weighted:
            gaps = rows - rows[:, best, None]
            variances += (weight / total) ** 2 * gaps.var(axis=0, ddof=1) / len(rows)
        return CardValues(values, np.sqrt(variances))
