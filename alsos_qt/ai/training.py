"""Trains the networks by self-play: `python -m alsos_qt.ai.training 2`."""

import argparse
import math
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np

from ..engine import PACK, Deal, Rules
from ._solver import Model, Position, adam_step, network_shapes, self_play
from .encoding import seen_position
from .model import Weights, aligned, read_weights, weights_path, write_weights

BATCH = 64  # deals
VARIED = 0.2  # the share of deals under changed options
WARM_UP = 200  # batches
DECAY = 0.01


def fresh_weights(seed: int) -> Weights:
    generator = np.random.default_rng(seed)
    layers = [
        generator.normal(0, spread, shape).ravel()
        for network in network_shapes()
        for shape, spread in zip(network, (0.02, 0.1, 0.01), strict=True)
    ]
    return aligned(np.concatenate(layers))


def varied_rules(random: Random, players: int) -> Rules:
    """A rule set with some of its options changed, as a player might change them."""
    name = random.choice(("house", "classic"))
    options: dict[str, int] = {}
    for option, usual in Rules.preset(name, players).options.items():
        if isinstance(usual, bool):
            options[option] = random.random() < 0.5
        elif option == "kontra_limit":
            options[option] = random.randrange(6)
        elif random.random() < 0.25:
            is_stake = option.startswith("stake_")
            changed = (
                usual * 2 ** random.uniform(-1.3, 1.6) if is_stake else random.gauss(usual, 18)
            )
            options[option] = max(1, round(changed))
    return Rules.preset(name, players, **options)


def _start(rules: Rules) -> Position:
    return seen_position(Deal.start(rules, PACK).view(0))


def train(
    weights: Weights, players: int, deals: int, seed: int, rate: float, last_rate: float
) -> Iterator[tuple[int, list[float]]]:
    """Changes `weights` in place. Yields the deals done and their summed losses, each batch."""
    random = Random(seed)
    presets = [_start(Rules.preset(name, players)) for name in ("house", "classic")]
    varied = [_start(varied_rules(random, players)) for _ in range(min(deals, 4000))]
    slopes, means, squares = (aligned(np.zeros_like(weights)) for _ in range(3))
    model, gradient = Model(weights), Model(slopes)
    batches = math.ceil(deals / BATCH)
    for batch in range(batches):
        done = batch / batches
        starts = [
            random.choice(varied if random.random() < VARIED else presets) for _ in range(BATCH)
        ]
        losses = self_play(model, gradient, starts, random.getrandbits(64), 0.02)
        step = (rate + (last_rate - rate) * done) * min(1, (batch + 1) / WARM_UP)
        adam_step(
            weights, slopes, means, squares, step * math.sqrt(1 - 0.998 ** (batch + 1)), DECAY
        )
        yield (batch + 1) * BATCH, losses
    # An input that never occurred keeps no random weight, which also makes the file smaller.
    weights[squares < 2e-20] = 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, choices=(2, 3))
    parser.add_argument("--deals", type=int, default=1_024_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rates", type=float, nargs=2, default=(1.5e-3, 2e-5), help="first, last")
    parser.add_argument("--start", type=Path, help="go on from these weights")
    parser.add_argument("--out", type=Path, help="the default replaces the program's own weights")
    args = parser.parse_args()
    if args.deals < BATCH or args.seed < 0:
        parser.error(f"--deals must be at least {BATCH}, and --seed at least 0")
    if args.start and not args.start.is_file():
        parser.error(f"there is no file {args.start}")
    weights = read_weights(args.start) if args.start else fresh_weights(args.seed)
    sums = np.zeros(8)
    for done, losses in train(weights, args.players, args.deals, args.seed, *args.rates):
        sums += losses
        if done % (800 * BATCH) == 0:
            talk, cards, beliefs, unbid = sums[1::2] / sums[::2]
            print(
                f"{done} deals: value error {talk:.3f}, card regret {cards:.4f}, "
                f"belief loss {beliefs:.4f}, nobody bid {unbid:.1%}",
                flush=True,
            )
            sums[:] = 0
            if args.out:  # the program's own weights are never left half trained
                write_weights(args.out, weights)
    write_weights(args.out or weights_path(args.players), weights)


if __name__ == "__main__":
    main()
