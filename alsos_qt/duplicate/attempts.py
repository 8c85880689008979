"""An attempt at a round is an ordinary match, whose key tells the round."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from uuid import uuid4

from alsos_qt.engine import Contract, Deal, Length, Match
from alsos_qt.storage.records.format import after_actions
from alsos_qt.storage.repositories.duplicates import PlayedDeals
from alsos_qt.storage.sitting import Sitting

from .codes import BadCode, RoundCode
from .packs import DEALS, margin, round_deal

_KEY = re.compile(r"duplicate-([0-9-]{14})-(first|again)-\w+")


def first_key(code: RoundCode, profile: int) -> str:
    """Always the same, so that its cards stay known as seen in this match alone."""
    return f"duplicate-{code}-first-{profile}"


def practice_key(code: RoundCode) -> str:
    return f"duplicate-{code}-again-{uuid4().hex}"


def code_of(sitting: Sitting) -> RoundCode | None:
    """None for an ordinary match."""
    try:
        return RoundCode.of_any_release(found[1]) if (found := _KEY.match(sitting.key)) else None
    except BadCode:
        return None


def is_first(sitting: Sitting) -> bool:
    return bool((found := _KEY.match(sitting.key)) and found[2] == "first")


def counts(sitting: Sitting) -> bool:
    return is_first(sitting) and not sitting.aided


def round_match(code: RoundCode, deals: Sequence[Deal]) -> Match:
    """A thrown-in deal is one of the six, though a match does not count it as played."""
    thrown_in = sum(deal.table.contract is Contract.THROWN_IN for deal in deals)
    return Match(code.rules, Length(deals=max(DEALS - thrown_in, 1)), tuple(deals))


def with_next_deal(code: RoundCode, match: Match) -> Match:
    """As it is, while a deal is running and after the last."""
    dealt = len(match.deals)
    if dealt >= DEALS or (dealt and not match.deal.result):
        return match
    return replace(match, deals=(*match.deals, round_deal(code, dealt)))


def lines_of(deals: Sequence[Deal]) -> PlayedDeals:
    moves = tuple(",".join(map(str, deal.actions)) for deal in deals)
    return PlayedDeals(moves, tuple(margin(deal) for deal in deals if deal.result))


def replayed(code: RoundCode, places: Iterable[int], lines: PlayedDeals) -> list[Deal] | None:
    """The deals in these places after their stored moves, or None if those are garbled."""
    try:
        deals = [
            after_actions(round_deal(code, place), moves.split(",") if moves else ())
            for place, moves in zip(places, lines.moves, strict=True)
        ]
    except ValueError:
        return None
    sound = all(deal.result for deal in deals[:-1]) and lines_of(deals) == lines
    return deals if sound else None
