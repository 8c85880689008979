"""What choosing a round's packs gains: `python -m tests.benchmarks.duplicate_packs [ROUNDS]`.

The regulars play the rounds of the day from 1 January 2030, on the chosen packs and on each deal's
first candidate, which is a plain shuffle.
"""

import argparse
import time
from datetime import date, timedelta
from itertools import combinations
from statistics import mean, stdev

from alsos_qt.ai import REGULARS, solver_problem
from alsos_qt.duplicate.codes import RoundCode
from alsos_qt.duplicate.packs import DEALS, candidates, margin, played_out, round_deal
from alsos_qt.duplicate.ranking import ranking


def in_order(deals):
    """The share of the pairs of regulars who are ranked as on the ladder; a tie is a half."""
    ranks = [each.rank for each in sorted(ranking(deals))]
    return mean((weak > strong) + (weak == strong) / 2 for weak, strong in combinations(ranks, 2))


def told(values):
    return f"{mean(values):.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def report(name, rounds):
    deals = [deal for each in rounds for deal in each]
    print(name)
    print(f"  all eight tie   {sum(len(set(deal)) == 1 for deal in deals)} of {len(deals)} deals")
    print("  units a deal   ", told([mean(map(mean, each)) for each in rounds]))
    print("  deals won      ", told([mean(m > 0 for d in each for m in d) for each in rounds]))
    print("  pairs in order ", told([in_order(each) for each in rounds]), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int, nargs="?", default=20)
    days = range(parser.parse_args().rounds)
    codes = [RoundCode.of_day(date(2030, 1, 1) + timedelta(day)) for day in days]
    if problem := solver_problem():
        raise SystemExit(problem)
    chosen, seconds, known = {}, [], {}
    for code in codes:
        for place in range(DEALS):
            start = time.process_time()
            chosen[code, place] = round_deal(code, place)
            seconds.append(time.process_time() - start)
    print(f"choosing a pack: {mean(seconds):.2f} s, at worst {max(seconds):.2f} s", flush=True)

    def field(code, deal):
        if deal.pack not in known:
            known[deal.pack] = [margin(played_out(deal, each, code.opponent)) for each in REGULARS]
        return known[deal.pack]

    places = range(DEALS)
    report("shuffled", [[field(c, next(candidates(c, at))) for at in places] for c in codes])
    report("chosen", [[field(c, chosen[c, at]) for at in places] for c in codes])
    print(f"{time.process_time():.0f} s of one core")


if __name__ == "__main__":
    main()
