"""Where the places and the pack lie while a deal is set up."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize

from alsos_qt.coach.arranging import Slot, SlotKind, slots
from alsos_qt.coach.learner import LEARNER
from alsos_qt.engine import PACK, Card

from ..art.card_art import ASPECT

_EDGE = 4  # what a card's button adds to its width and its height
_APART = {SlotKind.FIRST: 0.9, SlotKind.PACKET: 0.35, SlotKind.INDICATOR: 0.9, SlotKind.TOP: 0}
_TALON_PLACE = 2.1  # in cards, for its caption's sake
_PACK_COLUMNS, _SUIT = 16, 8
_SUIT_GAP = 0.35  # in cards, as `_APART` is


class PlacePlan(NamedTuple):
    """No two of its rectangles meet. A caption is kept under the first place of its group."""

    places: dict[Slot, QRect]
    captions: dict[Slot, QRect]
    pack: dict[Card, QRect]
    pack_caption: QRect


def place_plan(size: QSize, players: int, line: int) -> PlacePlan:
    """The opponents, then you and the talon, then the pack. `line` is a caption's height."""
    groups = [list(each) for _, each in groupby(slots(players), lambda slot: slot[:2])]
    theirs = [each for each in groups if each[0].seat != LEARNER]
    yours = sorted((each for each in groups if each not in theirs), key=lambda e: e[0].kind.value)
    tallest = (size.height() - 3 * line) // 4
    pack = _card_size(size.width() / (_PACK_COLUMNS + _SUIT_GAP), tallest)
    rows = [(row, _card_size(size.width() / _length(row), tallest)) for row in (theirs, yours)]
    spare = size.height() - 3 * line - 2 * pack.height() - sum(card.height() for _, card in rows)
    places, captions, top = {}, {}, spare // 6
    for row, card in rows:
        left = int(size.width() - _length(row) * card.width()) // 2
        for group in row:
            left += int(_APART[group[0].kind] * card.width()) * (group is not row[0])
            width = int(_width(group) * card.width())
            captions[group[0]] = QRect(left, top, width, line)
            first = left + (width - len(group) * card.width()) // 2
            for slot in group:
                places[slot] = QRect(first + slot.place * card.width(), top + line, *card.toTuple())
            left += width
        top += line + card.height() + spare // 3
    gap, cards = int(_SUIT_GAP * pack.width()), {}
    left = (size.width() - _PACK_COLUMNS * pack.width() - gap) // 2
    for place, each in enumerate(PACK):
        down, across = divmod(place, _PACK_COLUMNS)
        x = left + across * pack.width() + gap * (across // _SUIT)
        cards[each] = QRect(x, top + line + down * pack.height(), *pack.toTuple())
    return PlacePlan(places, captions, cards, QRect(0, top, size.width(), line))


def _card_size(widest: float, tallest: int) -> QSize:
    width = max(_EDGE + 1, int(min(widest, (tallest - _EDGE) * ASPECT + _EDGE)))
    return QSize(width, int((width - _EDGE) / ASPECT) + _EDGE)


def _width(group: Sequence[Slot]) -> float:
    return _TALON_PLACE if group[0].kind in (SlotKind.INDICATOR, SlotKind.TOP) else len(group)


def _length(row: Sequence[Sequence[Slot]]) -> float:
    return sum(map(_width, row)) + sum(_APART[group[0].kind] for group in row[1:])
