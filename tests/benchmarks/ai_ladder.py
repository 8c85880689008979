"""The regulars' strengths and styles: `python -m tests.benchmarks.ai_ladder DIR [PACKS]`.

Each plays the one below it and the one two below, as in `ai_strength`, which shares the folder.
The strengths are those that fit all the matches best, counted from master's.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import numpy as np

from alsos_qt.ai import REGULARS
from alsos_qt.ai.beginner_hands import bids_void
from alsos_qt.arena import interval
from alsos_qt.engine import Phase, Verb
from tests.benchmarks.ai_strength import SEED, play_match, read_match

HABITS = ("declares", "figures", "kontras", "trump leads", "void bids")


def count_habits(counts, deal, seat):
    """Adds what the seat did in a finished deal."""
    counts["deals"] += 1
    counts["declares"] += deal.table.declarer == seat
    for position, action in zip(deal.positions(), deal.actions, strict=False):
        if position.to_act != seat:
            continue
        view = position.view(seat)
        counts["figures"] += action.verb is Verb.ANNOUNCE
        counts["kontras"] += action.verb is Verb.KONTRA
        counts["void bids"] += bids_void(view, action)
        if view.phase is Phase.PLAY and not view.table.trick:
            suits = {card[0] == view.trump for card in view.hand}
            if len(suits) == 2 and any(card[0] == view.trump for card in view.unseen):
                counts["free leads"] += 1
                counts["trump leads"] += action.what[0] == view.trump


def habits(counts):
    """Each by the deal; the trump leads as a share of those with a choice and a trump unseen."""
    return {
        habit: counts[habit] / counts["free leads" if habit == "trump leads" else "deals"]
        for habit in HABITS
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("packs", type=int, nargs="?", default=1000)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--top", choices=REGULARS, default=REGULARS[-1])
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    names = REGULARS[: REGULARS.index(args.top) + 1]
    counts, rows, gaps = {name: Counter() for name in names}, [], []
    for upper, lower in ((i, i - step) for i in range(len(names)) for step in (1, 2) if i >= step):
        pair = names[upper], names[lower]
        path = play_match(args.folder, *pair, "house", args.players, args.packs, args.seed)
        mean, margin = interval([json.loads(x)["payoff"] for x in path.read_text().splitlines()])
        print(f"{' against '.join(pair)}: {mean:+.2f} ± {margin:.2f}", flush=True)
        rows.append([((i == upper) - (i == lower)) / margin for i in range(len(names) - 1)])
        gaps.append(mean / margin)
        for deals, _ in zip(read_match(path), range(300), strict=False):
            for seat, deal in enumerate(deals):
                count_habits(counts[pair[0]], deal, seat)
                count_habits(counts[pair[1]], deal, deal.table.after(seat))
    strengths = [*np.linalg.lstsq(np.array(rows), np.array(gaps), rcond=None)[0], 0]
    for name, strength in zip(names, strengths, strict=True):
        shown = ", ".join(f"{habit} {rate:.3f}" for habit, rate in habits(counts[name]).items())
        print(f"{name:9} {strength:+.2f}; {shown}")


if __name__ == "__main__":
    main()
