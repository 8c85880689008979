"""Valuing bids, figures, kontra and the rest of the talk."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from ..engine import Action, Contract, Phase, Verb, View
from ..engine.actions import PASS
from ._solver import Solver
from .betli import THINKABLE, betli_payoff, danger
from .encoding import mask, move_of
from .odds import hoped_gain, refined
from .thought import Thought

BETLI_DEALS, BETLI_NODES = 32, 500_000
FIRST_PLAYOUTS = 48
NEGLIGIBLE = 0.01  # of all stakes: a move that can hope for no more gets no more thought


class Word(NamedTuple):
    """A move as the talk network sees it. In a first trick, PASS stands for playing a card."""

    action: Action
    move: int
    value: float
    risk: float  # the payoff that it puts at stake
    hopeless: bool


def words(thought: Thought) -> list[Word]:
    """The moves worth a thought, the quietest first."""
    view = thought.view
    actions = {move_of(view, action): action for action in _spoken(view)}
    weighed = [
        Word(actions[move], move, value, risk, not weighed)
        for move, value, _, risk, weighed in thought.position.weigh_talk(thought.model)
    ]
    return [_betli(thought, w) if w.action.what == Contract.BETLI else w for w in weighed]


def _betli(thought: Thought, word: Word) -> Word:
    """A likely hand is valued by the solver, not by the network."""
    view = thought.view
    if danger(view, mask(view.hand)) > THINKABLE:
        return word
    solver = Solver(thought.should_stop, BETLI_NODES)
    made = [solver.can_make(world, word.move, 0) for world in thought.worlds(BETLI_DEALS)]
    if solver.stopped or not made or 2 * sum(made) < len(made):
        return word
    risk = betli_payoff(view)
    return word._replace(value=risk * (2 * sum(made) / len(made) - 1), risk=risk, hopeless=False)


def _spoken(view: View) -> list[Action]:
    return [PASS if action.verb is Verb.PLAY else action for action in view.legal_actions()]


def doubt(word: Word, other: Word, strange: float) -> float:
    """The standard error of the network's difference between two moves."""
    return 0.35 * max(word.risk, other.risk) * strange


def strangeness(view: View) -> float:
    """How many times less to trust the network. It knows changed thresholds only roughly, and
    stakes only up to a few times the usual ones; playouts obey both exactly."""
    rules, table = view.rules, view.table
    # Self-play seldom reaches a betli, or the last word of a bidding in which nobody has bid.
    unbid = table.contract is None and table.phase is not Phase.TAKING and view.seat == table.dealer
    usual, moves = rules.base.options, [5.0 if table.contract is Contract.BETLI else float(unbid)]
    for name, value in rules.changes:
        if name.startswith("points"):
            moves.append((value - usual[name]) / 12)
        elif name.startswith("stake"):
            moves.append(log(value / usual[name]))
    return min(1 + max(move**2 for move in moves), 30)


def choose_word(thought: Thought, choices: Sequence[Word], playouts: int) -> Action:
    """The network's choice, unless playouts overturn it. They go on while it is worth it."""
    first, *others = sorted(choices, key=lambda word: -word.value)
    strange = strangeness(thought.view)
    doubted = Verb.ANNOUNCE if strange > 1 else None  # other rules may make a figure easy
    rivals = [first, *(w for w in others if not w.hopeless or w.action.verb is doubted)][:5]
    negligible = NEGLIGIBLE * thought.at_stake()
    best, count = first, 0
    done = thought.play_out([word.move for word in rivals], 0)
    while True:
        weighed = [
            refined(word.value - best.value, doubt(word, best, strange), samples, word.risk)
            for word, samples in zip(rivals, done.gaps_to(rivals.index(best)), strict=True)
        ]
        lead, best = max(zip(weighed, rivals, strict=True), key=lambda pair: pair[0][0])
        kept = [
            column
            for column, (gap, error) in enumerate(weighed)
            if rivals[column] is best or hoped_gain(gap - lead[0], max(error, lead[1])) > negligible
        ]
        if len(kept) == 1 or count >= playouts:
            return best.action
        rivals, count = [rivals[column] for column in kept], max(2 * count, FIRST_PLAYOUTS)
        done = thought.play_out([word.move for word in rivals], count, done.only(kept))
