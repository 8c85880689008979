"""Holds what is said of each regular against its play: `ai_characters DIR [PACKS]`.

Each plays the same packs for two against the club player, as in `ai_strength`, which shares the
folder. The exit status is 1 if a line is not borne out, or has been reworded without its claim.
"""

import argparse
from collections import Counter
from functools import partial
from pathlib import Path

from alsos_qt.ai import REGULARS
from alsos_qt.ai.strengths import STRENGTHS
from alsos_qt.engine import Figure
from alsos_qt.ui.text.regulars import HABITS
from tests.benchmarks.ai_ladder import count_habits, habits
from tests.benchmarks.ai_strength import play_match, read_match


def others(rates, level, habit):
    """Of those who have the habit at all."""
    return [each[habit] for name, each in rates.items() if name != level and each[habit]]


# By the line itself. Each is given the regular's own rates, and a habit's rates for the others.
CLAIMS = {
    "Knows no figure and no kontra, and throws his trumps about.": lambda own, rest: (
        own["figures"] == own["kontras"] == 0 and own["trump leads"] > 1 / 3
    ),
    "Hardly ever declares, never doubles, and will not lead a trump.": lambda own, rest: (
        own["declares"] < 0.15 and own["kontras"] == own["trump leads"] == 0
    ),
    "Seldom declares, and announces only what looks sure.": lambda own, rest: (
        own["declares"] < 0.3 and own["figures"] < 0.15 and own["figures made"] > 0.8
    ),
    "Declares and announces more than anyone, and fails more often too.": lambda own, rest: (
        all(own[habit] > max(rest(habit)) for habit in ("declares", "figures"))
        and own["figures made"] < min(rest("figures made"))
    ),
    "Says kontra more often than anyone in the house.": lambda own, rest: (
        own["kontras"] > max(rest("kontras"))
    ),
    "Measures twice: she announces sparingly, and seldom fails.": lambda own, rest: (
        own["figures"] < 1 / 3 and own["figures made"] > 0.8
    ),
    "Charges with his trumps: he leads one at about every other chance.": lambda own, rest: (
        0.4 < own["trump leads"] < 0.6
    ),
    "Announces boldly, is mostly right, and in the long run beats everyone.": lambda own, rest: (
        own["figures"] > sorted(rest("figures"))[-2]
        and own["figures made"] > 2 / 3
        and own["strength"] > max(rest("strength"))
    ),
}


def measure(path):
    counts = Counter()
    for deals in read_match(path):
        for seat, deal in enumerate(deals):
            count_habits(counts, deal, seat)
            for each in deal.result.bets:
                if each.bet.seat == seat and each.bet.figure is not Figure.GAME:
                    counts["settled"] += 1
                    counts["made"] += each.made
    return habits(counts) | {"figures made": counts["made"] / max(counts["settled"], 1)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("packs", type=int, nargs="?", default=400)
    parser.add_argument("--master-packs", type=int, default=200, help="it is by far the slowest")
    parser.add_argument("--seed", type=int, default=7000)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    rates = {}
    for level in REGULARS:
        packs = args.master_packs if level == "master" else args.packs
        path = play_match(args.folder, level, "club", "house", 2, packs, args.seed)
        rates[level] = measure(path) | {"strength": STRENGTHS[2][level]}
    failed = False
    for level, own in rates.items():
        line = HABITS[level].source
        holds = line in CLAIMS and CLAIMS[line](own, partial(others, rates, level))
        failed |= not holds
        print(f"{level:9}{'holds' if holds else 'FAILS'}: {line}")
        print(" " * 8, ", ".join(f"{habit} {rate:.2f}" for habit, rate in own.items()))
    raise SystemExit(failed)


if __name__ == "__main__":
    main()
