"""The open hands as small, clear cards, for those across the table are hard to read."""

from collections.abc import Iterable, Sequence
from itertools import chain

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from alsos_qt.engine import Card, Table, View
from alsos_qt.engine.cards import SUITS, strength

from ..art import theme
from ..art.card_chips import paint_chips
from ..play.side_sheet import SideSheet
from ..text.coach import other_hands as words
from ..text.signs import unsigned
from ..widgets.order_chart import TITLE_LINE, paint_title

_MOST_OTHERS, _IN_A_LINE = 2, 7
_CHIP, _GAP = 2.35, 0.15  # ems


def by_suit(cards: Iterable[Card], table: Table) -> dict[str, list[Card]]:
    """The cards by suit: trumps first, and each suit from its strongest card."""
    trump = table.trump if table.bets else None
    ranked = sorted(cards, key=lambda card: -strength(card, trump, table.plain_order))
    suits = sorted(SUITS, key=lambda suit: (suit != trump, -SUITS.index(suit)))
    return {suit: [card for card in ranked if card[0] == suit] for suit in suits}


def other_hands(view: View, names: Sequence[str]) -> list[tuple[str, dict[str, list[Card]]]]:
    """Each other player's name with their cards by suit. Empty unless the hands are open."""
    return [
        (names[seat], {suit: cards for suit, cards in by_suit(hand, view.table).items() if cards})
        for seat, hand in enumerate(view.open_hands or ())
        if seat != view.seat and hand
    ]


class _HandRow(QWidget):
    """A name over its cards, which wrap."""

    def __init__(self) -> None:
        super().__init__()
        self.name, self.cards = "", tuple[Card, ...]()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_hand(self, name: str, cards: Iterable[Card]) -> None:
        self.name, self.cards = name, tuple(cards)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(theme.em() * (TITLE_LINE + (_CHIP + _GAP) * len(self._lines()))))

    def paintEvent(self, event: QPaintEvent) -> None:
        em = theme.em()
        with QPainter(self) as painter:
            paint_title(painter, self.width(), self.name)
            for place, cards in enumerate(self._lines()):
                top = em * (TITLE_LINE + place * (_CHIP + _GAP))
                paint_chips(painter, QRectF(0, top, self.width(), em * _CHIP), cards, cards)

    def _lines(self) -> list[tuple[Card, ...]]:
        """One line, or two as long as each other."""
        length = len(self.cards) if len(self.cards) <= _IN_A_LINE else (len(self.cards) + 1) // 2
        return [line for line in (self.cards[:length], self.cards[length:]) if line]


class HandsPanel(SideSheet):
    """Each other player's name, over their cards."""

    def __init__(self) -> None:
        super().__init__()
        self.rows = [_HandRow() for _ in range(_MOST_OTHERS)]
        for row in self.rows:
            self.column.addWidget(row)
            row.hide()

    def show_view(self, view: View, names: Sequence[str]) -> None:
        hands = other_hands(view, names)
        self.setAccessibleName(unsigned(words.hands_text(hands)))
        for place, row in enumerate(self.rows):
            row.setVisible(place < len(hands))
        for row, (name, suits) in zip(self.rows, hands, strict=False):
            row.show_hand(name, chain.from_iterable(suits.values()))
        self.setVisible(bool(hands))
        self.refit()
