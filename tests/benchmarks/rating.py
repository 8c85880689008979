"""Fits and validates the rating: `python -m tests.benchmarks.rating FILE [PACKS]`.

Each regular plays the packs as if a person against club, and is graded as a person is. Every fourth
pack is also played against another opponent or under the classic rules. The lapses go to FILE, from
which a stopped run goes on, and with no PACKS only the report is made. Two packs in five fit the
constants; the report is of the others, by the constants that are in the code.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import fmean, pstdev, stdev
from typing import NamedTuple

from alsos_qt.ai import REGULARS, Unhurried
from alsos_qt.ai.strengths import STRENGTHS
from alsos_qt.arena.duplicate import arena_deal, entrant, interval
from alsos_qt.coach import rating
from alsos_qt.coach.lapses import lapses
from alsos_qt.engine import Rules

SEED, OWN_SEED = 5000, 7  # with the grader's seed, master would be graded against its own samples
USUAL, OTHERS = ("house", "club"), (("house", "beginner"), ("classic", "club"), ("house", "puller"))
FEWER = 250  # packs for master, which is slow and plain to see, the student and the other tables
RUN, RUNS, POOLS = 50, 1000, 20


class Graded(NamedTuple):
    pack: int
    players: int
    lapses: list


def cases(packs):
    """In an order that leaves a stopped run balanced. The student is no kin of the regulars."""
    for pack in range(packs):
        for table in (USUAL, *[OTHERS[pack // 4 % 3]] * (pack % 4 == 3)):
            for players in (2, 3):
                for who in (*REGULARS, *["student"] * (table == USUAL)):
                    if pack < FEWER or (table == USUAL and who in REGULARS[:-1]):
                        yield *table, players, who, pack


def played_and_graded(rules, opponent, players, who, pack):
    deal, one_core = arena_deal(Rules.preset(rules, players), SEED, pack), Unhurried()
    seated = [entrant(who, OWN_SEED), *[entrant(opponent, 0)] * (players - 1)]
    while deal.to_act is not None:
        deal = deal.after(seated[deal.to_act].choose(deal.view(deal.to_act), one_core))
    return lapses(deal, 0, one_core)


def read(path):
    lines = path.read_text().splitlines() if path.exists() else []
    return {tuple(case): found for case, found in map(json.loads, lines)}


def fault(deal):
    return sum(rating.faults(deal.lapses).values())


def fit(deals, players):
    """The scale by least squares through master's zero, and what that leaves unexplained."""
    means = {who: fmean(map(fault, deals[who])) for who in REGULARS}
    strengths = STRENGTHS[players]
    scale = -sum(means[who] * strengths[who] for who in means) / sum(m * m for m in means.values())
    misfit = fmean((scale * means[who] + strengths[who]) ** 2 for who in means) ** 0.5
    spread = scale * fmean(pstdev(map(fault, deals[who])) for who in means)
    print(
        f"{players} players, fitted on {len(deals['club'])} packs: "
        f"scale {scale:.2f}, misfit {misfit:.2f}, spread {spread:.2f}"
    )


def judged(run, who):
    """Whether the run is rated within one rung, and whether its band holds the true strength."""
    found = rating.rate(run)
    rungs = list(found.ladder)
    near = abs(rungs.index(found.level) - rungs.index(who)) <= 1
    return near, abs(found.strength - found.ladder[who]) <= found.margin


def resampled(pool, who, random, runs):
    outcomes = [judged(random.choices(pool, k=RUN), who) for _ in range(runs)]
    return [fmean(each) for each in zip(*outcomes, strict=True)]


def rated(deal):
    return -sum(rating.shortfalls(deal).values())


def with_margin(values):
    return "{:+.2f} ± {:.2f}".format(*interval(values))


def mean_rating(deals):
    return with_margin(list(map(rated, deals)))


def validate(deals, players):
    print(f"{players} players, validated on {len(deals['club'])} packs")
    for who in REGULARS:
        pool, random = deals[who], Random(who)
        near, covered = resampled(pool, who, random, RUNS)
        # The pool is a sample too: its own error is found by resampling it whole.
        again = [random.choices(pool, k=len(pool)) for _ in range(POOLS)]
        error = stdev(resampled(each, who, random, RUNS // 5)[0] for each in again)
        starts = range(0, len(pool) - RUN + 1, RUN)
        apart = [judged(pool[start : start + RUN], who)[0] for start in starts]
        print(
            f"  {who:9} is {STRENGTHS[players][who]:+.2f}, rated {mean_rating(pool)}; within a "
            f"rung {near:.0%} (s.e. {error:.0%}), {sum(apart)} of {len(apart)} disjoint runs; "
            f"band holds it {covered:.0%}"
        )
    if deals["student"]:
        print(f"  student rated {mean_rating(deals['student'])}")


def report(found):
    fitting, held_out, other = (defaultdict(lambda: defaultdict(list)) for _ in range(3))
    for (*table, players, who, pack), each in sorted(found.items()):
        deal = Graded(pack, players, each)
        if tuple(table) != USUAL:
            other[*table, players][who].append(deal)
        else:
            (fitting if pack % 5 < 2 else held_out)[players][who].append(deal)
    for players in (2, 3):
        fit(fitting[players], players)
        validate(held_out[players], players)
    for (rules, opponent, players), deals in other.items():
        changes = defaultdict(list)  # by pack
        for who in REGULARS:
            for deal in deals[who]:
                usual = deal._replace(lapses=found[*USUAL, players, who, deal.pack])
                changes[deal.pack].append(rated(deal) - rated(usual))
        change = with_margin(list(map(fmean, changes.values())))
        print(f"{rules} for {players} against {opponent}, {len(changes)} packs: moved by {change}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("packs", type=int, nargs="?", default=0)
    args = parser.parse_args()
    done = read(args.file)
    with args.file.open("a") as file:
        for case in cases(args.packs):
            if case not in done:
                print(json.dumps([case, played_and_graded(*case)]), file=file, flush=True)
    report(read(args.file))


if __name__ == "__main__":
    main()
