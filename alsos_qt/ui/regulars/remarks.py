"""When a regular says something. It is read from the public table alone, so it tells no secret."""

from collections.abc import Mapping
from typing import NamedTuple
from zlib import crc32

from alsos_qt.engine import Table
from alsos_qt.engine.cards import total_points

from ..text.message import Message
from ..text.remarks import REMARKS

_RICH_TRICK = 20  # points
_FIRST_TRICK, _QUIET_ENDING = 2, 3  # clear of the talk, and of the settlement
_MUSING_TRICK = 5
_ONE_IN = 4  # of the occasions
_DEALS_BEFORE_A_REPEAT = 20


class Remark(NamedTuple):
    seat: int
    line: Message


class Chatter:
    """Picks one remark a deal at most, and remembers what has been heard lately."""

    def __init__(self) -> None:
        self._deal = 0
        self._heard: dict[Message, int] = {}  # in which deal

    def next_deal(self) -> None:
        self._deal += 1

    def after_trick(self, table: Table, speakers: Mapping[int, str]) -> Remark | None:
        """`speakers` are the regulars' levels by seat."""
        in_play = _FIRST_TRICK <= len(table.tricks) <= table.tricks_in_deal - _QUIET_ENDING
        if not in_play or self._deal in self._heard.values():
            return None
        whim, mood = divmod(crc32(" ".join(table.played).encode()), _ONE_IN)
        fresh = [
            Remark(seat, line)
            for seat, level in speakers.items()
            for line in _fitting(table, seat, level)
            if line not in self._heard or self._deal - self._heard[line] >= _DEALS_BEFORE_A_REPEAT
        ]
        if mood or not fresh:
            return None
        remark = fresh[whim % len(fresh)]
        self._heard[remark.line] = self._deal
        return remark


def _fitting(table: Table, seat: int, level: str) -> tuple[Message, ...]:
    trick, lines = table.tricks[-1], REMARKS[level]
    counted = table.contract and table.contract.counts_points
    if counted and total_points(trick.cards, table.trump) >= _RICH_TRICK:
        if trick.winner == seat:
            return lines.gains
        return () if table.same_side(seat, trick.winner) else lines.losses
    return lines.musings if len(table.tricks) == _MUSING_TRICK else ()
