"""Valuing cards: by playouts, by the open-hand solver, and by the card network's habit.

The solver is exact but lets everyone see all hands. Playouts keep the hands hidden but are
played by the fallible network. Their errors differ, so both count. The habit decides where
both see no difference, which keeps the play natural in a decided deal.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from ..engine import Action, Contract, Verb
from .beginner_cards import pick_card
from .core.solver import Solver
from .encoding import INDEX, mask, move_of
from .manners import is_settled, thriftier
from .odds import hoped_gain
from .parts import Numbers
from .thought import BATCH, Playouts, Thought
from .untrained import open_untrained_bets

SOFTNESS = 0.02  # the share of all stakes that one unit of the network's liking stands for
UNTRAINED_NODES = 15_000


class CardEffort(NamedTuple):
    playouts: int  # deals
    solved: int  # deals, as far as the nodes reach
    nodes: int  # for each of those, on average
    cards: int  # of those that the network likes best
    rounds: int = 1  # each doubles the deals, and keeps only the cards that may still be best
    solver_weight: float = 0.5
    habit_weight: float = 0.15
    negligible: float = 0.004  # of all stakes: a card that can hope for no more is dropped

    def times(self, factor: float) -> "CardEffort":
        playouts, solved = (max(2, round(count * factor)) for count in self[:2])
        return self._replace(playouts=playouts, solved=solved)

    def fitted_to(self, thought: Thought) -> "CardEffort":
        """Leans on the solver while a figure is open that the card network has not learnt."""
        if not open_untrained_bets(thought):
            return self
        return self._replace(
            playouts=max(self.playouts, self.solved),
            nodes=max(self.nodes, UNTRAINED_NODES),
            cards=len(thought.view.hand),
            solver_weight=0.85,
            habit_weight=0.02,
        )


class CardValues(NamedTuple):
    """`values` count from an arbitrary zero; `errors` are those of the gaps to one of them."""

    values: Numbers
    errors: Numbers

    @property
    def best(self) -> int:
        return int(np.argmax(self.values))


def habits(thought: Thought, forgotten: int = 0) -> dict[int, float]:
    """By card: what the network thinks it loses against the best, as a payoff."""
    scores = thought.position.score_cards(thought.model, forgotten)
    best, scale = max(scores.values()), SOFTNESS * thought.at_stake()
    return {card: (score - best) * scale for card, score in scores.items()}


def choose_card(thought: Thought, effort: CardEffort) -> Action:
    """The best card. Points go to the other side only for a reason, never from habit."""
    view = thought.view
    plays = [action for action in view.legal_actions() if action.verb is Verb.PLAY]
    if len(plays) == 1 or is_settled(view):
        return Action(Verb.PLAY, pick_card(view, [play.what for play in plays]))
    effort = effort.fitted_to(thought)
    best = _race(thought, plays, effort)
    cheaper = thriftier(view, best, plays)
    if cheaper is None:
        return best
    trial = CardTrial(thought, [cheaper, best], effort._replace(habit_weight=0))
    return trial.plays[trial.extend(effort.playouts // 2, effort.solved // 2).best]


def _race(thought: Thought, plays: Sequence[Action], effort: CardEffort) -> Action:
    liking = habits(thought)
    plays = sorted(plays, key=lambda play: -liking[INDEX[play.what]])[: effort.cards]
    trial, stakes = CardTrial(thought, plays, effort), thought.at_stake()
    for halvings in reversed(range(effort.rounds)):
        values, errors = found = trial.extend(
            effort.playouts >> halvings, effort.solved >> halvings
        )
        best = trial.plays[found.best]
        # One imagined surprise keeps a few deals that all agree from passing for certainty.
        errors = np.hypot(errors, 0.5 * stakes / max(trial.deals, 1))
        hopes = map(hoped_gain, values - values.max(), errors)
        least = effort.negligible * stakes
        kept = [i for i, hope in enumerate(hopes) if hope > least or i == found.best]
        if len(kept) == 1:
            break
        trial.keep(kept)
    return best


class CardTrial:
    """The evidence so far on some cards: their playouts, and a row for each solved deal."""

    def __init__(self, thought: Thought, plays: Sequence[Action], effort: CardEffort) -> None:
        self._thought, self._effort = thought, effort
        self._liking = habits(thought)
        self._solvers: list[Solver] = []  # those not in use; each has a large table
        self._solved: Numbers = np.empty((0, len(plays)))
        self._batches = 0
        self.plays = list(plays)
        self.playouts: list[Playouts] = []

    @property
    def deals(self) -> int:
        return len(self.playouts[0].made) + len(self._solved)

    def keep(self, columns: list[int]) -> None:
        self.plays = [self.plays[column] for column in columns]
        self._solved = self._solved[:, columns]

    def extend(self, playouts: int, solved: int, against: int | None = None) -> CardValues:
        """Goes on until so many deals are played out and solved. The errors are those of the gaps
        to the card `against`, or else to the best."""
        thought, table = self._thought, self._thought.view.table
        lines = [(move_of(thought.view, play),) for play in self.plays]
        self.playouts = thought.play_out(lines, playouts)
        # Three-handed klopitzky has no sides, and so no open-hand value to trust.
        if table.contract is not Contract.KLOPITZKY or table.players == 2:
            batches = thought.in_batches(self._solve, solved, self._batches)
            self._batches += len(batches)
            self._solved = np.vstack([self._solved, *chain(*batches)])
        return self._weigh(against)

    def _solve(self, batch: int) -> list[list[int]]:
        try:
            solver = self._solvers.pop()
        except IndexError:
            solver = Solver(self._thought.should_stop)
        solver.allow(self._effort.nodes * BATCH)
        cards, rows = mask(play.what for play in self.plays), []
        for values in solver.cards_in_deals(self._thought.worlds(batch), cards):
            rows.append([values[INDEX[play.what]] for play in self.plays])
        self._solvers.append(solver)
        return rows

    def _weigh(self, against: int | None) -> CardValues:
        effort = self._effort
        sources = np.column_stack([each.payoffs for each in self.playouts]), self._solved
        # A few deals are weak evidence, so a source gains its weight as they add up.
        shares = zip((1 - effort.solver_weight, effort.solver_weight), sources, strict=True)
        weighted = [(share * len(r) / (len(r) + 12), r) for share, r in shares if len(r) > 1]
        total = sum(weight for weight, _ in weighted)
        habit = np.array([self._liking[INDEX[play.what]] for play in self.plays])
        values, variances = effort.habit_weight * habit, np.zeros(len(self.plays))
        for weight, rows in weighted:
            values += (1 - effort.habit_weight) * weight / total * rows.mean(axis=0)
        best = int(np.argmax(values)) if against is None else against
        for weight, rows in weighted:
            gaps = rows - rows[:, best, None]
            variances += (weight / total) ** 2 * gaps.var(axis=0, ddof=1) / len(rows)
        return CardValues(values, np.sqrt(variances))
