"""A row of cards as a widget, for dialogs and pages away from the table."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QRectF, QSize
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from alsos_qt.engine import Card

from ..art import theme
from ..art.card_art import ASPECT, CORNER, CardArt, veil
from ..text.cards import card_list, card_title
from ..text.signs import unsigned


class CardRow(QWidget):
    """Cards side by side, to look at.

    `lines` is a card's height in lines of text. Cards overlap when room is short.
    The first card lies on `backs` face-down ones.
    """

    def __init__(
        self, art: CardArt, cards: Sequence[Card] = (), lines: float = 7, backs: int = 0
    ) -> None:
        super().__init__()
        self._art = art
        self._lines, self._backs = lines, backs
        self.shaded: Collection[Card] = ()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set_cards(cards)

    def set_cards(self, cards: Sequence[Card], lit: Collection[Card] = ()) -> None:
        self.cards = tuple(cards)
        self._lit = lit
        self.setAccessibleName(unsigned(card_list(cards)))
        self.updateGeometry()
        self.update()

    def shade(self, cards: Collection[Card]) -> None:
        self.shaded = cards
        self.update()

    def set_art(self, art: CardArt) -> None:
        self._art = art
        self.update()

    def set_lines(self, lines: float) -> None:
        self._lines = lines
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        height = round(theme.em() * self._lines)
        width = height * ASPECT * 1.08 * len(self.cards) + self._peep() * self._backs
        return QSize(round(width) + 6, height + 6)

    def card_rects(self) -> list[QRectF]:
        height = round(theme.em() * self._lines)
        width, gaps = round(height * ASPECT), max(len(self.cards) - 1, 1)
        backs = self._peep() * self._backs
        step = min(width * 1.08, (self.width() - 6 - width - backs) / gaps)
        left = (self.width() + backs - width - step * (len(self.cards) - 1)) / 2
        return [QRectF(round(left + i * step), 3, width, height) for i in range(len(self.cards))]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for card, rect in self._drawn():
                face = self._art.face(card, round(rect.height() * self.devicePixelRatioF()))
                painter.drawPixmap(rect, face, QRectF(face.rect()))
                if card in self.shaded:
                    shade = veil(face.height())
                    painter.drawPixmap(rect, shade, QRectF(shade.rect()))
                lit = card in self._lit
                painter.setPen(QPen(theme.BRASS if lit else theme.FADED_INK, 4 if lit else 1))
                painter.drawRoundedRect(rect, rect.height() * CORNER, rect.height() * CORNER)

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ToolTip or not isinstance(event, QHelpEvent):
            return super().event(event)
        placed = zip(self.cards, self.card_rects(), strict=True)
        under = [card for card, rect in placed if rect.contains(event.pos())]
        QToolTip.showText(event.globalPos(), card_title(under[-1]) if under else "", self)
        return True

    def _peep(self) -> int:
        """How much shows of a face-down card."""
        return round(theme.em() * self._lines * 0.09)

    def _drawn(self) -> list[tuple[Card | None, QRectF]]:
        rects = self.card_rects()
        backs = (rects[0].translated(-n * self._peep(), 0) for n in range(self._backs, 0, -1))
        return [*((None, rect) for rect in backs), *zip(self.cards, rects, strict=True)]
