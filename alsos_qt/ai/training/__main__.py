"""Trains the networks by self-play: `python -m alsos_qt.ai.training 2`."""

import argparse
from pathlib import Path

import numpy as np

from .self_play import BATCH, fresh_weights, train
from .weights import read_weights, weights_path, write_weights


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
    weights = read_weights(args.start).weights if args.start else fresh_weights(args.seed)
    sums = np.zeros((4, 2))
    rate, last_rate = args.rates
    batches = train(weights, args.players, args.deals, args.seed, rate, last_rate, not args.start)
    for done, losses in batches:
        sums += losses
        if done % (800 * BATCH) == 0:
            talk, cards, beliefs, unbid = sums[:, 1] / sums[:, 0]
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
