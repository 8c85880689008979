"""Self-play over mixed levels, options and time limits: `python -m tests.benchmarks.ai_soak`.

One word in fifty is a random legal one, as a person's might be, and one position in a hundred is
analysed as the coach does it. Some deals hold a hand for betli or for the dearest figures.
Exit 1 if any deal fails.
"""

import argparse
import sys
import traceback
from collections import Counter
from random import Random

from alsos_qt.ai import REGULARS, TIME_LIMIT, make_player, solver_problem
from alsos_qt.ai.analysis import analyse
from alsos_qt.ai.training.self_play import varied_rules
from alsos_qt.engine import PACK, Deal, Phase, Rules
from tests.benchmarks.ai_options import betli_deal, strong_deal

ODD_MOVES = 0.02
ANALYSED = 0.01
LEANING = 0.1  # the share of deals with a low hand, and of those with a high one
TIME_LIMITS = (0, 0.002, 0.01, TIME_LIMIT)


def first_position(rules, random, number):
    kind = random.random()
    if kind < LEANING and Phase.BETLI_BIDDING in rules.phases:
        return betli_deal(rules, "soak", number)
    if kind > 1 - LEANING:
        return strong_deal(rules, "soak", number)
    return Deal.start(rules, random.sample(PACK, len(PACK)), random.randrange(rules.players))


def play(number, seats, contracts, figures):
    random = Random(f"soak {number}")
    count = random.choice((2, 3))
    preset = Rules.preset(random.choice(("house", "classic")), count)
    rules = varied_rules(random, count) if random.random() < 0.6 else preset
    levels = random.choices(REGULARS, k=count)
    players = [make_player(level, number, random.choice(TIME_LIMITS)) for level in levels]
    deal = first_position(rules, random, number)
    try:
        while deal.to_act is not None:
            if random.random() < ANALYSED:
                analyse(deal.view(random.randrange(count)), number, effort=0.05)
            if random.random() < ODD_MOVES:
                deal = deal.after(random.choice(deal.legal_actions()))
            else:
                deal = deal.after(players[deal.to_act].choose(deal.view(deal.to_act)))
    except Exception:
        print(f"deal {number} failed after {', '.join(map(str, deal.actions))}")
        traceback.print_exc()
        return False
    seats.update(levels)
    contracts[str(deal.result.contract)] += 1
    figures.update(str(bet.figure) for bet in deal.table.bets[1:])
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0)
    args = parser.parse_args()
    if problem := solver_problem():
        sys.exit(problem)
    seats, contracts, figures = Counter(), Counter(), Counter()
    numbers = range(args.first, args.first + args.deals)
    failed = sum(not play(number, seats, contracts, figures) for number in numbers)
    print(f"{args.deals} deals, {failed} failed; seats {dict(seats)}; {dict(contracts)}")
    print(f"figures {dict(figures)}")
    sys.exit(failed > 0)


if __name__ == "__main__":
    main()
