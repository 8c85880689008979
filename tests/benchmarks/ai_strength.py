"""The matches of `alsos arena`, with every deal kept: `python -m tests.benchmarks.ai_strength DIR`.

A match is `A B RULES PLAYERS PACKS`. A and B may be the players of `entrants`, and RULES may be
`mixed`: other options of the first release for each pack. A stopped run goes on where it was.
`ai_calibration` reads the same folder.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from random import Random
from time import process_time

from alsos_qt.ai.training.self_play import varied_rules
from alsos_qt.arena import arena_deal, interval
from alsos_qt.engine import Rules
from tests.benchmarks.entrants import played, policy, release_options

SEED = 3000  # no level is tuned on these packs


def first_position(name, players, seed, index):
    if name != "mixed":
        return arena_deal(Rules.preset(name, players), seed, index)
    varied = varied_rules(Random(f"mixed {seed} {index}"), players)
    known = release_options(varied.name, players)
    options = {option: value for option, value in varied.changes if option in known}
    options = {k: v for k, v in options.items() if v or not k.startswith("stake_")}
    return arena_deal(Rules.preset(varied.name, players, **options), seed, index)


def read_match(path):
    """For each pack, the finished deals by the first player's seat."""
    *_, name, players, seed = path.stem.split("_")
    for index, line in enumerate(path.read_text().splitlines()):
        start = first_position(name, int(players), int(seed), index)
        yield [start.after_all(actions) for actions in json.loads(line)["deals"]]


def play_match(folder, first, second, name, players, packs, seed):
    path = folder / f"{first}_{second}_{name}_{players}_{seed}.jsonl"
    one, other, seats = policy(first, seed), policy(second, seed), range(int(players))
    path.touch()
    for index in range(len(path.read_text().splitlines()), int(packs)):
        began, start = process_time(), first_position(name, int(players), seed, index)
        deals = [played(start, [one if s == seat else other for s in seats]) for seat in seats]
        line = {
            "payoff": sum(deal.result.payoff(seat) for seat, deal in enumerate(deals)) / len(deals),
            "cpu": process_time() - began,
            "deals": [list(map(str, deal.actions)) for deal in deals],
        }
        with path.open("a") as file:
            print(json.dumps(line), file=file)
    return path


def report(path):
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    mean, margin = interval([line["payoff"] for line in lines])
    seconds = sum(line["cpu"] for line in lines)
    print(f"{path.stem}: {mean:+.2f} ± {margin:.2f}, {len(lines)} packs, {seconds:.0f} s of CPU")


def report_bets(path):
    """Where the first player's payoff comes from, and how each side's bets fare."""
    said, made, paid, plays = Counter(), Counter(), Counter(), 0
    for deals in read_match(path):
        for seat, deal in enumerate(deals):
            table = deal.table
            plays += 1
            for bet, outcome in zip(table.bets, deal.result.bets, strict=True):
                key = bet.id.partition("@")[0], bet.seat == seat
                units = table.players - 1 if seat == table.declarer else 1
                won = outcome.made == table.same_side(seat, bet.seat)
                said[key] += 1
                made[key] += outcome.made
                paid[key[0]] += outcome.stake * units * (1 if won else -1)
    for figure in sorted(paid):
        sides = (f"{made[figure, own]:5} of {said[figure, own]:5}" for own in (True, False))
        print(f"  {figure:14} {paid[figure] / plays:+.2f} a deal; made", " against ".join(sides))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("match", nargs=5, help="A B RULES PLAYERS PACKS")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--bets", action="store_true", help="also report each kind of bet")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    path = play_match(args.folder, *args.match, args.seed)
    report(path)
    if args.bets:
        report_bets(path)


if __name__ == "__main__":
    main()
