"""Trains the networks by self-play: `python -m alsos_qt.ai.training 2`."""

import argparse
from pathlib import Path

import numpy as np

from ...engine import Rules
from ..core.model import Model
from .self_play import BATCH, Schedule, against, among_population, fresh_weights, train
from .weights import Weights, blocks, read_weights, weights_path, write_weights

MEASURES = ("value error", "card regret", "belief loss", "fit gain", "nobody bid", "payoff")
CHECKPOINT = 800  # batches


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, choices=(2, 3))
    parser.add_argument("--deals", type=int, default=8_192_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rates", type=float, nargs=2, default=(1.2e-3, 1e-5), help="first, last")
    parser.add_argument("--start", type=Path, help="go on from these weights")
    parser.add_argument("--out", type=Path, help="the default replaces the program's own weights")
    others = parser.add_mutually_exclusive_group()
    others.add_argument("--against", type=Path, help="learn to lure these weights, in the talk")
    others.add_argument("--lurer", type=Path, help="weights trained that way join the population")
    args = parser.parse_args()
    if args.deals < BATCH or args.seed < 0:
        parser.error(f"--deals must be at least {BATCH}, and --seed at least 0")
    if args.against and not (args.start and args.out):
        parser.error("--against needs --start and --out")
    for path in (args.start, args.against, args.lurer):
        if path and not path.is_file():
            parser.error(f"there is no file {path}")
    return args


def first_weights(start: Path | None, seed: int) -> Weights:
    """A network that is all zeros could never learn, so one that the file lacks is made afresh."""
    fresh = fresh_weights(seed)
    if start is None:
        return fresh
    weights, missing = read_weights(start)
    for name, place in blocks().items():
        if f"{name.partition('/')[0]}/hidden" in missing:
            weights[place] = fresh[place]
    return weights


def main() -> None:
    args = parse_arguments()
    weights = first_weights(args.start, args.seed)
    if args.against:
        rival = Model(read_weights(args.against).weights)
        batch = against(rival, Rules.preset("house", args.players))
    else:
        lurer = args.lurer and Model(read_weights(args.lurer).weights, sound=False, prudent=False)
        batch = among_population(args.players, args.seed, lurer, min(args.deals // 16, 4000))
    sums = np.zeros((len(MEASURES), 2))
    schedule = Schedule(args.deals, *args.rates)
    for done, losses in train(weights, batch, schedule, args.seed, luring=bool(args.against)):
        sums += losses
        if done % (CHECKPOINT * BATCH) == 0:
            measured = zip(MEASURES, sums, strict=True)
            means = (f"{name} {total / count:.4f}" for name, (count, total) in measured if count)
            print(f"{done} deals: {', '.join(means)}", flush=True)
            sums[:] = 0
            if args.out:  # the program's own weights are never left half trained
                write_weights(args.out, weights)
    write_weights(args.out or weights_path(args.players), weights)


if __name__ == "__main__":
    main()
