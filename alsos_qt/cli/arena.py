"""`alsos arena A B`: a duplicate match on all cores."""

import argparse
import json
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial

from alsos_qt.ai import needs_solver, solver_problem
from alsos_qt.arena import ENTRANTS, Duplicate, interval, play_numbered, thinking_times
from alsos_qt.console import INTERRUPTED, on_interrupt, show_progress
from alsos_qt.engine import Rules
from alsos_qt.engine.presets import PRESETS

from .options import BadOption, table_words, with_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    names = ", ".join(ENTRANTS)
    parser.add_argument("first", metavar="A", choices=ENTRANTS, help=f"who is measured: {names}")
    parser.add_argument("second", metavar="B", choices=ENTRANTS, help="who takes the other seats")
    parser.add_argument("--players", type=int, choices=(2, 3), default=2)
    parser.add_argument("--rules", choices=tuple(PRESETS), default="house")
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="changes a rule, as in stake_uhu=5 or betli_bid=true; give it once for each",
    )
    parser.add_argument("--deals", type=_at_least(2), default=200, help="packs (default: 200)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=_at_least(1), help="processes (default: one a core)")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def _at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} up")
        return int(text)

    return whole_number


def run(args: argparse.Namespace) -> int:
    names = (args.first, args.second)
    if any(map(needs_solver, names)) and (problem := solver_problem()):
        print(f"alsos arena: nobody above beginner can play: {problem}", file=sys.stderr)
        return 2
    try:
        rules = with_options(Rules.preset(args.rules, args.players), args.option)
    except BadOption as error:
        print(f"alsos arena: argument --option: {error}", file=sys.stderr)
        return 2
    duplicates: list[Duplicate] = []
    try:
        with closing(_play(partial(play_numbered, names, rules, args.seed), args)) as played:
            for duplicate in played:
                duplicates.append(duplicate)
                show_progress(len(duplicates) / args.deals, f"{len(duplicates)}/{args.deals}")
    except KeyboardInterrupt:
        print("\nalsos arena: interrupted", file=sys.stderr)
        if len(duplicates) > 1:
            _report(args, rules, duplicates)
        return INTERRUPTED
    _report(args, rules, duplicates)
    return 0


def _play(
    play: Callable[[int], Duplicate], args: argparse.Namespace
) -> Generator[Duplicate, None, None]:
    jobs = min(args.jobs or os.cpu_count() or 1, args.deals)
    if jobs == 1:
        yield from map(play, range(args.deals))
        return
    with on_interrupt(signal.SIG_IGN):  # the workers inherit it, for the time that they start up
        pool = multiprocessing.get_context("spawn").Pool(jobs, _leave_interrupts_to_parent)
    with pool:
        yield from pool.imap(play, range(args.deals))


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _report(args: argparse.Namespace, rules: Rules, duplicates: list[Duplicate]) -> None:
    mean, margin = interval([duplicate.payoff for duplicate in duplicates])
    times = [
        thinking_times(seconds for duplicate in duplicates for seconds in duplicate.seconds[side])
        for side in range(2)
    ]
    if args.json:
        result = {
            "a": args.first,
            "b": args.second,
            "rules": args.rules,
            "players": args.players,
            "options": dict(rules.changes),
            "deals": len(duplicates),
            "seed": args.seed,
            "payoff": mean,
            "interval": [mean - margin, mean + margin],
            "seconds": {"a": times[0], "b": times[1]},
        }
        print(json.dumps(result))
        return
    print(
        f"{args.first} against {args.second}, {args.rules} rules, "
        f"{', '.join(table_words(rules))}, {len(duplicates)} duplicate deals, seed {args.seed}\n"
        f"payoff a deal: {mean:+.2f}, 95% interval {mean - margin:+.2f} to {mean + margin:+.2f}"
    )
    for name, time in zip((args.first, args.second), times, strict=True):
        print(
            f"{name} thinks {time['mean']:.3f} s a decision; "
            f"95% within {time['p95']:.3f} s, longest {time['max']:.3f} s"
        )
