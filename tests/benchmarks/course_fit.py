"""Fits the course's counts to master: `python -m tests.benchmarks.course_fit DIR`.

It takes each count's terms and decisions from `alsos_qt/coach/counts/numbers.py`, and prints the
table that belongs there. With `--cards` it weighs the rules of play instead. The teacher's
examples are kept in DIR.
"""

import argparse
import json
import pickle
from collections import defaultdict
from itertools import product
from pathlib import Path

import numpy as np

from alsos_qt.coach.counts import COUNTS, FOLLOWING, LEADING
from alsos_qt.coach.counts.numbers import COUNT_FOR
from alsos_qt.coach.counts.talk import OUTRANKING, question
from alsos_qt.coach.counts.terms import terms
from alsos_qt.engine import Phase
from alsos_qt.engine.actions import meld
from alsos_qt.engine.melds import BELA
from tests.benchmarks.course_teacher import card_examples, talk_examples

HEAVIEST = 5  # a weight
SIMPLICITY = 0.003  # of the gain on offer: what a unit of weight has to earn


def kept(folder, examples, players, deals):
    path = folder / f"{examples.__name__}_{players}_{deals}.pickle"
    if not path.exists():
        path.write_bytes(pickle.dumps(list(examples(players, deals))))
    return pickle.loads(path.read_bytes())


def gain_of(view, word, gains):
    """Over what would be said without it. None for a declaration that is not the fullest."""
    if word.melds:
        if len(word.melds) < max(len(each.melds) for each in gains):
            return None
        return gains[word] - gains.get(meld(each for each in word.melds if each != BELA), 0)
    if word in OUTRANKING and view.phase is not Phase.LATE_TALK:
        return gains[word] - max(gain for other, gain in gains.items() if other != word)
    return gains[word]


def rows_by_count(folder, deals):
    """For each count: the decision and players, whether there are trumps, the terms, the gain."""
    rows = defaultdict(list)
    for players in (2, 3):
        for view, gains in kept(folder, talk_examples, players, deals):
            found = {}
            for word in gains:
                asked = question(view, word)
                if asked and (gain := gain_of(view, word, gains)) is not None:
                    if asked.trump not in found:
                        found[asked.trump] = terms(view, asked.trump)
                    row = (asked.decision, players), bool(asked.trump), found[asked.trump], gain
                    rows[COUNT_FOR[asked.decision]].append(row)
    return rows


def best_need(sums, gains):
    """What the best threshold gains, and that threshold; of equal ones, the most wary."""
    least = sums.min()
    above = np.append(np.cumsum(np.bincount(sums - least, gains)[::-1])[::-1], 0)
    place = len(above) - 1 - int(above[::-1].argmax())
    return above[place], int(least + place)


def slopes(groups):
    """A logistic regression, weighted by what is at stake, with an intercept for each group."""
    eye = np.eye(len(groups))
    inputs = np.vstack([np.c_[x, np.tile(eye[n], (len(x), 1))] for n, (x, _) in enumerate(groups)])
    gains = np.concatenate([gains for _, gains in groups])
    stakes, fitted = np.minimum(abs(gains), 6), np.zeros(inputs.shape[1])
    for _ in range(12):
        chance = 1 / (1 + np.exp(-np.clip(inputs @ fitted, -30, 30)))
        curve = (inputs.T * stakes * chance * (1 - chance)) @ inputs + np.eye(len(fitted)) / 10
        fitted += np.linalg.solve(curve, inputs.T @ (stakes * ((gains > 0) - chance)) - fitted / 10)
    return fitted[: -len(groups)]


def whole_weights(groups, names):
    """Rounds the slopes at every scale, and then moves one weight at a time while that gains."""
    offered = sum(gains[gains > 0].sum() for _, gains in groups)

    def share(weights):
        return sum(best_need(x @ weights, gains)[0] for x, gains in groups) / offered

    def merit(weights):
        borrowed = "strength" in names and weights[names.index("strength")] != 1
        if borrowed or abs(weights).max() > HEAVIEST:
            return -1
        return share(weights) - SIMPLICITY * abs(weights).sum()

    fitted = slopes(groups)
    scales = np.arange(1, HEAVIEST + 0.5, 0.25) / abs(fitted).max()
    best = max((np.rint(fitted * scale).astype(int) for scale in scales), key=merit)
    steps = [sign * step for sign, step in product((1, -1), np.eye(len(names), dtype=int))]
    while merit(better := max((best + step for step in steps), key=merit)) > merit(best):
        best = better
    return best, share(best)


def fit_counts(folder, deals):
    rows, fitted = rows_by_count(folder, deals), {}
    for name, count in COUNTS.items():
        names, cases = list(count.weights), defaultdict(list)
        for case, has_trumps, found, gain in rows[name]:
            if "strength" in names:  # as it has just been fitted
                weights = fitted["strength" if has_trumps else "plain"]
                found["strength"] = sum(weight * found[term] for term, weight in weights.items())
            cases[case].append(([found[term] for term in names], gain))
        groups = {
            case: tuple(map(np.array, zip(*each, strict=True))) for case, each in cases.items()
        }
        weights, share = whole_weights(list(groups.values()), names)
        fitted[name] = dict(zip(names, map(int, weights), strict=True))
        found = {case: best_need(x @ weights, gains)[1] for case, (x, gains) in groups.items()}
        needs = ", ".join(f'"{each}": {found[each, 2], found[each, 3]}' for each in count.needs)
        print(f'    "{name}": HandCount(  # keeps {share:.0%} of what the teacher gains')
        print(f"        {json.dumps(fitted[name])},\n        {{{needs}}},\n    ),")


def weigh_card_rules(folder, deals):
    """What a deal's cards lose under the whole list, and under the list without each rule."""
    examples = [each for players in (2, 3) for each in kept(folder, card_examples, players, deals)]
    for rules in (LEADING, FOLLOWING):
        offers = [
            [losses.get(rule(view, list(losses))) for rule in rules]
            for view, losses in examples
            if bool(view.table.trick) == (rules is FOLLOWING)
        ]
        for left_out, rule in ((None, None), *enumerate(rules[:-1])):
            lost = sum(
                next(loss for n, loss in enumerate(row) if n != left_out and loss is not None)
                for row in offers
            )
            print(f"{lost / deals / 2:.2f}", f"without {rule.__name__}" if rule else "in all")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--deals", type=int, default=4000, help="at each number of players")
    parser.add_argument("--cards", action="store_true")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    (weigh_card_rules if args.cards else fit_counts)(args.folder, args.deals)


if __name__ == "__main__":
    main()
