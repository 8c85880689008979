"""The opponents' hands and the talon, laid face up on a piece of baize."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QVBoxLayout, QWidget

from alsos_qt.engine import Card

from ...art import theme
from ...art.baize import paint_baize
from ...art.card_art import ASPECT, CardArt
from ...text.cards import card_list, unsigned
from ...text.play import settlement as text
from ...widgets.card_row import CardRow
from ...widgets.controls import label
from ...widgets.medallion import Medallion
from ..models.company import Company
from ..models.hidden_cards import HiddenCards

_LEAST_SHOWN = 0.6  # of a card that the next one overlaps
_LARGE_ENOUGH = 6.2  # ems of height, beyond which overlapping is not worth it
_CAPTION = 5.0  # ems that an owner takes beside the cards


class Inlay(QWidget):
    """A piece of baize on a sheet, for cards to lie on."""

    def __init__(self, baize: str) -> None:
        super().__init__()
        self._baize = baize

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_baize(painter, QRectF(self.rect()), self._baize, 3)


class TurnedUp(Inlay):
    """The hands above, the talon and the discards below. The `lit` cards are framed."""

    def __init__(
        self, cards: HiddenCards, company: Company, art: CardArt, baize: str, lit: Collection[Card]
    ) -> None:
        super().__init__(baize)
        self._art, self._lit = art, lit
        self.rows: list[CardRow] = []
        self._hands = list(cards.hands.values())
        self._above, below, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        column.setContentsMargins(10, 7, 10, 7)
        column.setSpacing(0)
        column.addLayout(self._above)
        column.addLayout(below)
        for seat, hand in cards.hands.items():
            name, line = company.names[seat], QHBoxLayout()
            self._above.addLayout(line)
            told = text.HELD(name=name, cards=card_list(hand))
            self._lay(line, hand, company.short_names[seat], company.faces[seat], told)
        told = text.IN_THE_TALON(cards=card_list(cards.talon))
        self._lay(below, cards.talon, text.TALON(), "", told)
        for seat, away in cards.discards.items():
            yours, name = seat == company.viewer, company.names[seat]
            told = text.DISCARDED(yours, name=name, cards=card_list(away))
            self._lay(below, away, text.DISCARDS(yours), company.faces[seat], told)

    def arrange(self, stacked: bool, width: int) -> tuple[int, float]:
        """Lays two hands one above the other, or side by side.

        Returns the number of rows, and the greatest height in ems at which every card is legible.
        """
        way = QBoxLayout.Direction
        self._above.setDirection(way.TopToBottom if stacked else way.LeftToRight)
        abreast = 1 if stacked else len(self._hands)
        ems = width / theme.em() / abreast - _CAPTION - 2
        count = len(self._hands[0])
        most = ems / (ASPECT * 1.04 * count)
        if most < _LARGE_ENOUGH:
            most = min(_LARGE_ENOUGH, ems / (ASPECT * (1 + _LEAST_SHOWN * (count - 1))))
        return len(self._hands) // abreast + 1, most

    def set_lines(self, lines: float) -> None:
        for row in self.rows:
            row.set_lines(lines)
            row.setMaximumWidth(row.sizeHint().width())

    def _lay(
        self, line: QHBoxLayout, cards: Sequence[Card], caption: str, face: str, told: str
    ) -> None:
        owner, row, name = QVBoxLayout(), CardRow(self._art), label(caption, "gilt", wrap=False)
        name.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        owner.addStrut(round(theme.em() * (_CAPTION - 0.6)))  # so that the rows line up
        owner.setSpacing(1)
        owner.addStretch(1)
        if face:
            owner.addWidget(Medallion(face, ems=2.4), 0, Qt.AlignmentFlag.AlignHCenter)
        owner.addWidget(name)
        owner.addStretch(1)
        row.set_cards(cards, self._lit)
        row.setAccessibleName(unsigned(told))
        self.rows.append(row)
        line.setSpacing(4)
        if not line.count():
            line.addStretch(1)
        line.addLayout(owner)
        line.addWidget(row, 100 * len(cards))
        line.addStretch(1)
