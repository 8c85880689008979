"""Training the networks: batches of self-play, each followed by a step of Adam."""

import math
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from ...engine import PACK, Deal, Figure, Rules
from ...engine.presets import MELD_POINTS, PRESETS, Preset
from ...engine.rules import option_range
from ..core.gradients import Trainer
from ..core.learning import play_against, self_play
from ..core.model import Model, network_shapes
from ..core.position import Position
from ..encoding import seen_position
from .weights import Weights, zeros

BATCH = 256  # deals
# By the cards that one seat gets: their share of the deals, and in those the shares of the rules.
MIX = {
    "low": (0.1, {"house": 2, "classic": 2, "varied": 6}),
    "strong": (0.07, {"house": 3, "classic": 1, "varied": 6}),
    "lure": (0.05, {"house": 7, "classic": 1, "varied": 2}),
    "any": (0.78, {"house": 54, "classic": 24, "varied": 22}),
}
CHANGED = 0.25  # under varied rules, the chance that a stake or a number of points is unusual
SWITCHED_OFF = 0.05  # and that a figure is off, or a meld worth nothing
WARM_UP = 100  # batches
DECAY = 0.02

Losses = list[list[float]]
Batch = Callable[[Trainer, Random], Losses]  # plays deals, and adds to the gradients


class Schedule(NamedTuple):
    """The learning rate falls evenly from the first batch to the last."""

    deals: int
    rate: float
    last_rate: float


def fresh_weights(seed: int) -> Weights:
    generator = np.random.default_rng(seed)
    layers = [
        generator.normal(0, spread, shape).ravel()
        for network in network_shapes().values()
        for shape, spread in zip(network, (0.02, 0.1, 0.01), strict=True)
    ]
    return np.concatenate(layers, out=zeros())


def varied_rules(random: Random, players: int) -> Rules:
    """A rule set with some of its options changed, as a player might change them."""
    base = PRESETS[random.choice(list(PRESETS))]
    options = {option: _varied(random, base, option) for option in base.options}
    return Rules.preset(base.name, players, **options)


def _varied(random: Random, base: Preset, option: str) -> int:
    usual, allowed = base.options[option], option_range(option)
    kind, _, name = option.partition("_")
    if isinstance(usual, bool):
        return random.random() < 0.5
    if kind not in ("stake", "points"):
        return random.choice(allowed)
    if usual == 0:  # a figure that is off until it is given a stake
        if random.random() < 0.5:
            return 0
        usual = base.usual_stake(Figure(name))
    elif 0 in allowed and random.random() < SWITCHED_OFF:
        return 0
    if random.random() > CHANGED:
        return usual
    if kind == "stake":
        changed = usual * 2 ** random.uniform(-1.3, 1.6)
    elif name in MELD_POINTS:
        changed = round(usual * 2 ** random.uniform(-1, 1), -1)
    else:
        changed = random.gauss(usual, 18)
    return min(max(1, round(changed)), allowed[-1])


def start_of(rules: Rules) -> Position:
    """A table before the first word."""
    return seen_position(Deal.start(rules, PACK).view(0))


def among_population(
    players: int, seed: int, lurer: Model | None = None, kinds: int = 4000
) -> Batch:
    """Self-play under both rule sets, and under so many `kinds` of varied rules."""
    varying = Random(f"rules {seed}")
    starts = {name: [start_of(Rules.preset(name, players))] for name in PRESETS}
    starts["varied"] = [start_of(varied_rules(varying, players)) for _ in range(kinds)]

    def batch(trainer: Trainer, random: Random) -> Losses:
        for cards, (share, rules) in MIX.items():
            names = random.choices(list(rules), list(rules.values()), k=round(share * BATCH))
            deals = [random.choice(starts[name]) for name in names]
            losses = self_play(trainer, deals, random.getrandbits(64), cards, lurer)
        return losses  # of the usual deals

    return batch


def against(rival: Model, rules: Rules) -> Batch:
    """Deals in which the learner has one seat, and learns its best response in the talk."""
    deals = [start_of(rules)] * BATCH
    return lambda trainer, random: play_against(trainer, deals, random.getrandbits(64), rival)


def train(
    weights: Weights, batch: Batch, schedule: Schedule, seed: int, luring: bool = False
) -> Iterator[tuple[int, Losses]]:
    """Trains `weights` in place. Yields the deals done and their summed losses, each batch.

    A `luring` learner plays for every error that it can expect.
    """
    random, (deals, rate, last_rate) = Random(seed), schedule
    model = Model(weights, sound=not luring, prudent=not luring)
    trainer = Trainer(model, weights, zeros(), zeros(), zeros())
    batches = math.ceil(deals / BATCH)
    for done in range(1, batches + 1):
        losses = batch(trainer, random)
        step = (rate + (last_rate - rate) * (done - 1) / batches) * min(1, done / WARM_UP)
        trainer.step(step * math.sqrt(1 - 0.998**done), DECAY)
        yield done * BATCH, losses
