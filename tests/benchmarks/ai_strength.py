"""The matches of `alsos arena`, with every deal kept: `python -m tests.benchmarks.ai_strength DIR`.

Without a match on the command line it plays all that docs/computer.md reports. A stopped run goes
on where it was. `ai_calibration` reads the same folder.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from alsos_qt.ai.arena import arena_deal, entrant, interval, play_duplicate
from alsos_qt.engine import Rules

SEED = 1000  # no level is tuned on these packs
MATCHES = [
    *(("master", "textbook", "house", players, 1000) for players in (2, 3)),
    *(
        (first, second, name, players, packs)
        for first, second, packs in (("master", "club", 500), ("club", "beginner", 1000))
        for name in ("house", "classic")
        for players in (2, 3)
    ),
]


def read_match(path):
    """For each pack, the finished deals by the first player's seat."""
    _, _, name, players, seed = path.stem.split("-")
    rules = Rules.preset(name, int(players))
    for index, line in enumerate(path.read_text().splitlines()):
        start = arena_deal(rules, int(seed), index)
        yield [start.after_all(actions) for actions in json.loads(line)["deals"]]


def play_match(folder, first, second, name, players, packs, seed):
    path = folder / f"{first}-{second}-{name}-{players}-{seed}.jsonl"
    rules, pair = Rules.preset(name, int(players)), [entrant(first, seed), entrant(second, seed)]
    path.touch()
    for index in range(len(path.read_text().splitlines()), int(packs)):
        duplicate, deals = play_duplicate(pair, arena_deal(rules, seed, index))
        played = [list(map(str, deal.actions)) for deal in deals]
        line = {"payoff": duplicate.payoff, "cpu": duplicate.cpu_seconds, "deals": played}
        with path.open("a") as file:
            print(json.dumps(line), file=file)
    return path


def report(path):
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    mean, margin = interval([line["payoff"] for line in lines])
    seconds = sum(sum(line["cpu"]) for line in lines)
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
    parser.add_argument("match", nargs="*", help="A B RULES PLAYERS PACKS")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--bets", action="store_true", help="also report each kind of bet")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    for match in [args.match] if args.match else MATCHES:
        path = play_match(args.folder, *match, args.seed)
        report(path)
        if args.bets:
            report_bets(path)


if __name__ == "__main__":
    main()
