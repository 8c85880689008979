"""Training the networks: batches of self-play, each followed by a step of Adam."""

import math
from collections.abc import Iterator
from random import Random

import numpy as np

from ...engine import PACK, Deal, Figure, Rules
from ...engine.presets import MELD_POINTS, PRESETS, Preset
from ...engine.rules import option_range
from ..core.learning import adam_step, self_play
from ..core.model import Model, network_shapes
from ..core.position import Position
from ..encoding import seen_position
from .weights import Weights, zeros

BATCH = 64  # deals
VARIED = 0.2  # the share of deals under changed options
CHANGED = 0.25  # in those, the chance that a stake or a number of points is not the usual one
SWITCHED_OFF = 0.05  # and that a figure is off, or a meld worth nothing
WARM_UP = 200  # batches
DECAY = 0.01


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


def _start(rules: Rules) -> Position:
    return seen_position(Deal.start(rules, PACK).view(0))


def train(
    weights: Weights,
    players: int,
    deals: int,
    seed: int,
    rate: float,
    last_rate: float,
    fresh: bool = True,
) -> Iterator[tuple[int, list[list[float]]]]:
    """Trains `weights` in place. Yields the deals done and their summed losses, each batch."""
    random = Random(seed)
    presets = [_start(Rules.preset(name, players)) for name in PRESETS]
    varied = [_start(varied_rules(random, players)) for _ in range(min(deals, 4000))]
    gradients, means, squares = (zeros() for _ in range(3))
    model, gradient, mean, square = map(Model, (weights, gradients, means, squares))
    batches = math.ceil(deals / BATCH)
    for batch in range(batches):
        done = batch / batches
        starts = [
            random.choice(varied if random.random() < VARIED else presets) for _ in range(BATCH)
        ]
        losses = self_play(model, gradient, starts, random.getrandbits(64), 0.02)
        step = (rate + (last_rate - rate) * done) * min(1, (batch + 1) / WARM_UP)
        adam_step(model, gradient, mean, square, step * math.sqrt(1 - 0.998 ** (batch + 1)), DECAY)
        yield (batch + 1) * BATCH, losses
    if fresh:  # an input that never occurred keeps no random weight, and the file is smaller
        weights[squares < 2e-20] = 0
