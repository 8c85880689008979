"""How long the coach takes, and what the review makes of each level's play.

    python tests/benchmarks/review.py [--deals 5] [--level beginner] [--puzzles 9]

The given level plays numbered deals against club players, and each deal is then reviewed.
"""

import argparse
import time
from statistics import fmean, median

from alsos_qt.ai import LEVELS, make_player
from alsos_qt.coach.difficulty import Difficulty
from alsos_qt.coach.hints import hint
from alsos_qt.coach.puzzles import find_puzzle, themes_of
from alsos_qt.coach.review import master_replays, review
from alsos_qt.engine import Deal, Rules
from alsos_qt.engine.presets import PRESETS

TABLES = [Rules.preset(name, players) for name in PRESETS for players in (2, 3)]


def timed(work, *arguments):
    start = time.perf_counter()
    answer = work(*arguments)
    return answer, time.perf_counter() - start


def played(rules, number, levels):
    players = [make_player(level, number, time_limit=None) for level in levels]
    deal = Deal.numbered(rules, number)
    while deal.to_act is not None:
        deal = deal.after(players[deal.to_act].choose(deal.view(deal.to_act)))
    return deal


def spread(seconds):
    return f"{median(seconds):.2f} s (slowest {max(seconds):.2f})"


def measure_reviews(rules, count, level, hints):
    levels = [level, *["club"] * (rules.players - 1)]
    grading, whole, hinting, found = [], [], [], []
    for number in range(1, count + 1):
        deal = played(rules, number, levels)
        graded, seconds = timed(review, deal, 0)
        found.append(graded)
        grading.append(seconds)
        whole.append(seconds + timed(master_replays, deal, 0, levels)[1])
        if number <= hints:
            hinting += [timed(hint, each.position.view(0))[1] for each in graded.decisions]
    verdicts = [each.verdict for graded in found for each in graded.decisions]
    print(f"  grades {spread(grading)}; with master's replays {spread(whole)}")
    if hinting:
        print(f"  hint {spread(hinting)}")
    print(
        f"  {level} loses {fmean(each.loss for each in found):.2f} a deal;"
        f" faulted: {sum(bool(each.loss) for each in verdicts)} of {len(verdicts)} decisions"
    )


def measure_puzzles(rules, count):
    for difficulty in Difficulty:
        seconds = [timed(find_puzzle, rules, difficulty, n + 1)[1] for n in range(count)]
        print(f"  {difficulty} puzzle {spread(seconds)}")
        if count:
            seconds = [
                timed(find_puzzle, rules, difficulty, 1, None, t)[1] for t in themes_of(rules)
            ]
            print(f"  {difficulty} puzzle of a chosen theme {spread(seconds)}")


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--deals", type=int, default=5)
    parser.add_argument("--hints", type=int, default=1, help="deals in which hints are timed")
    parser.add_argument("--puzzles", type=int, default=9)
    parser.add_argument("--level", choices=LEVELS, default="beginner")
    args = parser.parse_args()
    for rules in TABLES:
        print(f"{rules.name}, {rules.players} players", flush=True)
        if args.deals:
            measure_reviews(rules, args.deals, args.level, args.hints)
        if args.puzzles:
            measure_puzzles(rules, args.puzzles)


if __name__ == "__main__":
    main()
