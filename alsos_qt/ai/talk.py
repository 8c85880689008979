"""Valuing bids, figures, kontra and the rest of the talk."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..engine import Action, Rules, Verb, View
from ..engine.actions import PASS
from .encoding import move_of
from .thought import Numbers, Thought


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
    return [
        Word(actions[move], move, value, risk, not weighed)
        for move, value, _, risk, weighed in thought.position.weigh_talk(thought.model)
    ]


def _spoken(view: View) -> list[Action]:
    return [PASS if action.verb is Verb.PLAY else action for action in view.legal_actions()]


def doubt(word: Word, other: Word, strange: float) -> float:
    """The standard error of the network's difference between two moves."""
    return (0.05 + 0.05 * max(word.risk, other.risk)) * strange


def strangeness(rules: Rules) -> float:
    """How many times less to trust the network. It knows changed thresholds only roughly, and
    playouts obey them exactly."""
    usual = rules.base.options
    moved = [abs(value - usual[name]) for name, value in rules.changes if name.startswith("points")]
    return min(1 + (max(moved, default=0) / 12) ** 2, 30)


def refined(gap: float, gap_error: float, samples: Numbers, risk: float) -> tuple[float, float]:
    """The network's difference and the playouts', each weighed by its precision."""
    if len(samples) < 2:
        return gap, gap_error
    # One imagined surprise keeps a few deals that all agree from passing for certainty.
    variance = (float(np.var(samples)) + risk**2 / len(samples)) / len(samples)
    weight = gap_error**2 / (gap_error**2 + variance)
    return gap + weight * (float(np.mean(samples)) - gap), (weight * variance) ** 0.5


def choose_word(thought: Thought, choices: Sequence[Word], playouts: int) -> Action:
    """The network's choice, unless playouts overturn a close one."""
    best = max(choices, key=lambda word: word.value)
    strange = strangeness(thought.view.rules)
    close = [
        word
        for word in sorted(choices, key=lambda word: -word.value)[:4]
        if word is not best
        and (strange > 1 or not word.hopeless)
        and best.value - word.value < 1.5 * doubt(word, best, strange)
    ]
    if not close or not playouts:
        return best.action
    payoffs = thought.play_out([word.move for word in (best, *close)], playouts).payoffs
    gaps = [0.0]
    for column, word in enumerate(close, 1):
        samples = payoffs[:, column] - payoffs[:, 0]
        error = doubt(word, best, strange)
        gaps.append(refined(word.value - best.value, error, samples, word.risk)[0])
    return (best, *close)[int(np.argmax(gaps))].action
