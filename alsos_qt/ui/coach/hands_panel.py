"""The open hands in words, for the cards across the table are small."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from alsos_qt.engine import Card, Table, View
from alsos_qt.engine.cards import SUITS, strength

from ..art import theme
from ..art.card_art import suit_icon
from ..text.cards import ranks_text, suit_title
from ..text.coach import other_hands as words
from ..text.signs import unsigned
from ..widgets.controls import label

_MOST_OTHERS = 2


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


class HandsPanel(QWidget):
    """Each other player's name, over a line of ranks for each suit that they hold."""

    def __init__(self) -> None:
        super().__init__()
        self._rows = [(QLabel(), label()) for _ in range(_MOST_OTHERS * len(SUITS))]
        self._names = [label(role="strong") for _ in range(_MOST_OTHERS)]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 2, 0, 2)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        for place, (icon, ranks) in enumerate(self._rows):
            if place % len(SUITS) == 0:
                grid.addWidget(self._names[place // len(SUITS)], grid.rowCount(), 0, 1, 2)
            grid.addWidget(icon, row := grid.rowCount(), 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(ranks, row, 1)
        self._hide_all()

    def show_view(self, view: View, names: Sequence[str]) -> None:
        hands = other_hands(view, names)
        self.setAccessibleName(unsigned(words.hands_text(hands)))
        self._hide_all()
        side = round(theme.em() * 1.3)
        for place, (name, suits) in enumerate(hands):
            self._names[place].setText(name)
            self._names[place].show()
            for (icon, ranks), suit in zip(self._rows[place * len(SUITS) :], suits, strict=False):
                icon.setPixmap(suit_icon(suit).pixmap(side, side))
                icon.setToolTip(suit_title(suit))
                ranks.setText(ranks_text(suits[suit]))
                icon.show()
                ranks.show()

    def _hide_all(self) -> None:
        for each in (*self._names, *(widget for row in self._rows for widget in row)):
            each.hide()
