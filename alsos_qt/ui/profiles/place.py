"""A place at the family's table: somebody behind it, and a card with their name."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from ..art import theme
from ..art.lettering import CENTRE, write
from ..art.portraits import PORTRAIT_ASPECT, Mood, portrait
from ..art.room import paint_glow
from ..widgets.controls import Button

# In ems.
RIM, CARD = 1.6, 3.2  # from the table's far edge to the card, and the card's height


class FamilyPlace(Button):
    """Its lowest `RIM + CARD` ems lie on the table. Without a `face` it is a free place."""

    def __init__(self, name: str, face: str, run: Callable[[], object]) -> None:
        super().__init__(name, run)
        self.name, self._face = name, face

    def paintEvent(self, event: QPaintEvent) -> None:
        em, lit = theme.em(), self.hasFocus() or self.underMouse()
        edge = self.height() - round(em * (RIM + CARD))
        height = min(edge, round(self.width() / PORTRAIT_ASPECT))
        bust = QRectF(0, edge - height, self.width(), height)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if lit:
                paint_glow(painter, bust, QColor(255, 222, 140, 255))
            if self._face:
                mood = Mood.PLEASED if lit else Mood.CALM
                picture = portrait(self._face, mood, height, self.devicePixelRatioF())
                left = (self.width() - height * PORTRAIT_ASPECT) / 2
                painter.drawPixmap(round(left), edge - height, picture)
            else:
                _paint_plus(painter, bust, lit)
            card = QRectF(em * 0.4, edge + em * RIM, self.width() - em * 0.8, em * CARD - 4)
            self._paint_card(painter, card, lit)

    def _paint_card(self, painter: QPainter, card: QRectF, lit: bool) -> None:
        em = theme.em()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 70))
        painter.drawRoundedRect(card.translated(1, 3), 4, 4)
        paper = theme.BRIGHT_PAPER if lit else theme.PAPER
        painter.setBrush(theme.GOLD if self.hasFocus() else paper)
        painter.setPen(QPen(theme.BRIGHT_PAPER, 3) if self.hasFocus() else Qt.PenStyle.NoPen)
        painter.drawRoundedRect(card, 4, 4)
        painter.setPen(QPen(theme.DARK_BRASS if lit else theme.RULE, 1))
        painter.drawRect(card.adjusted(5, 5, -5, -5))
        font = theme.font(1.5, bold=bool(self._face), serif=True)
        write(
            painter, card.adjusted(em / 2, 0, -em / 2, 0), self.name, font, theme.INK, CENTRE, 0.6
        )


def _paint_plus(painter: QPainter, bust: QRectF, lit: bool) -> None:
    radius, middle = bust.height() * 0.24, bust.center() + QPointF(0, bust.height() * 0.14)
    painter.setBrush(theme.FOCUS_TINT if lit else theme.PAPER)
    for colour, share in ((theme.DARK_BRASS, 0.12), (theme.BRASS, 0.07)):
        painter.setPen(QPen(colour, radius * share))
        painter.drawEllipse(middle, radius, radius)
    painter.setPen(QPen(theme.WALNUT, radius * 0.16, c=Qt.PenCapStyle.RoundCap))
    for arm in (QPointF(radius * 0.45, 0), QPointF(0, radius * 0.45)):
        painter.drawLine(middle - arm, middle + arm)
