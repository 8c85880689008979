"""`alsos replay`: checks a record and prints each settlement."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from typing import TextIO

from alsos_qt.engine import Deal, Result, Rules
from alsos_qt.storage.plain_text import one_line
from alsos_qt.storage.records.faults import RecordError
from alsos_qt.storage.records.files import read_record
from alsos_qt.storage.sitting import Sitting

from .options import table_words


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="an .alsos record")
    parser.add_argument("--json", action="store_true", help="print only the scores, as JSON")


def run(args: Namespace) -> int:
    try:
        sitting = read_record(args.file)
    except RecordError as error:
        _print(f"alsos: {one_line(str(args.file))}: {error}", sys.stderr)
        return 2
    if args.json:
        scores = [deal.result.scores for deal in sitting.match.deals if deal.result]
        _print(json.dumps({"scores": scores}), sys.stdout)
    else:
        _print("\n".join(_report(sitting)), sys.stdout)
    return 0


def _print(text: str, stream: TextIO) -> None:
    # A Windows console, or a pipe in the C locale, lacks some letters of names and paths.
    encoding = getattr(stream, "encoding", None) or "utf-8"
    print(text.encode(encoding, errors="replace").decode(encoding), file=stream)


def _report(sitting: Sitting) -> Iterator[str]:
    match = sitting.match
    names = [name or f"seat {seat}" for seat, name in enumerate(sitting.names)]
    yield ", ".join([f"{match.rules.name.title()} rules", *table_words(match.rules)])
    for count, deal in enumerate(match.deals, 1):
        number = "" if deal.number is None else f" (number {deal.number})"
        yield f"\nDeal {count}{number}: {_headline(deal, names)}"
        if deal.result and any(deal.result.scores):
            yield from (f"  {line}" for line in _settlement(deal.result, deal.rules, names))
    yield f"\nTotal: {_by_seat(match.standing.totals, names)}"
    if match.over:
        winners = " and ".join(names[seat] for seat in match.standing.winners)
        bonus = f" (the total includes the bonus of {match.standing.bonus})"
        yield f"Won by {winners}{'' if match.length.deals else bonus}"


def _headline(deal: Deal, names: Sequence[str]) -> str:
    if deal.to_act is not None:
        return f"unfinished after {len(deal.actions)} actions; {names[deal.to_act]} is to act"
    contract, declarer = deal.table.contract, deal.table.declarer
    played = f"trumps {contract}" if deal.table.trump else str(contract)
    return played if declarer is None else f"{played}, declared by {names[declarer]}"


def _settlement(result: Result, rules: Rules, names: Sequence[str]) -> Iterator[str]:
    if result.folded:
        yield "ended by a fold"
    elif result.contract.counts_points:
        yield f"trick points: {_by_seat(result.trick_points, names)}"
        melds = result.meld_points
        if any(melds):
            yield f"melds: {_by_seat(melds, names)}"
        if rules.defenders_pool and rules.players > 2:
            points = enumerate(map(sum, zip(result.trick_points, melds, strict=True)))
            pooled = rules.points_to_beat(each for seat, each in points if seat != result.declarer)
            yield f"the defenders together: {pooled}"
    else:
        yield f"tricks: {_by_seat(result.tricks, names)}"
    for bet in result.bets:
        verdict = "made" if bet.made else "lost"
        yield f"{bet.bet.figure} by {names[bet.bet.seat]}: {verdict}, stake {bet.stake}"
    yield f"score: {_by_seat(result.scores, names)}"


def _by_seat(numbers: Sequence[int], names: Sequence[str]) -> str:
    return ", ".join(f"{name}: {number}" for name, number in zip(names, numbers, strict=True))
