"""A few cards on the baize, as the button that opens a lesson, a drill or a practice deal."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPen

from alsos_qt.engine import Card

from ..art import theme
from ..art.card_art import ASPECT, CardArt, halo, shadow
from ..text.signs import unsigned
from .controls import Button, plain_tip
from .surfaces import faint_chalk

DONE = "✓"
FAN_WIDTH, FAN_HEIGHT = 1.2, 1.16  # of a card's height
_PAD = 6
_WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
_SIZE_STEP = 48  # pictures are drawn in few sizes, and large enough to stay sharp when turned


class EntryTile(Button):
    """A fan of cards over a title. Its `standing` is pinned to the fan, and a `lit` one glows.

    The line `about` it is written under the title if `fit` says so, and is its tooltip too.
    """

    def __init__(
        self,
        art: CardArt,
        cards: Sequence[Card],
        title: str,
        about: str,
        standing: str,
        run: Callable[[], object],
    ) -> None:
        super().__init__("", run)
        self._art, self._cards, self._title, self._about = art, cards, title, about
        self.standing, self.lit = standing, False
        self._card_height, self._tells = 0, False
        self.setAccessibleName(unsigned(title))
        self.setAccessibleDescription(unsigned(f"{about} {standing}"))
        self.setToolTip(plain_tip(about))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def words_size(self, width: int, tells: bool) -> QSize:
        """What its words take in a tile so wide. It is wider if a word cannot be broken."""
        room = QRect(0, 0, width - 2 * _PAD, 9999)
        boxes = [
            QFontMetrics(font).boundingRect(room, _WRAPPED, text)
            for text, font, _ in self._lines(tells)
        ]
        width, height = max(box.width() for box in boxes), sum(box.height() for box in boxes)
        return QSize(width + 2 * _PAD, height + 2 * _PAD)

    def fit(self, card_height: int, tells: bool) -> None:
        self._card_height, self._tells = card_height, tells
        self.update()

    def fan_centre(self) -> QPointF:
        return QPointF(self.width() / 2, _PAD + self._card_height * FAN_HEIGHT / 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing
            )
            if self.hasFocus() or self.underMouse():
                painter.setPen(QPen(theme.GOLD, 2) if self.hasFocus() else Qt.PenStyle.NoPen)
                painter.setBrush(QColor(0, 0, 0, 50))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)
            self._paint_fan(painter)
            area = QRectF(self.rect()).adjusted(_PAD, 0, -_PAD, 0)
            area.setTop(_PAD + self._card_height * FAN_HEIGHT)
            for text, font, colour in self._lines(self._tells):
                painter.setFont(font)
                painter.setPen(colour)
                area.setTop(painter.drawText(area, _WRAPPED, text).bottom())
            if self.standing:
                self._paint_standing(painter)

    def _lines(self, tells: bool) -> list[tuple[str, QFont, QColor]]:
        colour = theme.GOLD if self.lit else theme.BRIGHT_PAPER
        title = self._title, theme.font(1.05, bold=True, serif=True), colour
        return [title, (self._about, theme.font(0.9), faint_chalk(225))] if tells else [title]

    def _paint_fan(self, painter: QPainter) -> None:
        height, count = self._card_height, len(self._cards)
        pixels = _SIZE_STEP * ceil(height * self.devicePixelRatioF() * 1.3 / _SIZE_STEP)
        card = QRectF(-height * ASPECT / 2, -height / 2, height * ASPECT, height)
        blot = halo(pixels, theme.GOLD, edge=0.015) if self.lit else shadow(pixels)
        around = QRectF(0, 0, blot.width() * height / pixels, blot.height() * height / pixels)
        around.moveCenter(QPointF())
        reach = height * (0.19 if count < 3 else 0.25)
        for place, each in enumerate(self._cards):
            side = 2 * place / (count - 1) - 1 if count > 1 else 0
            face = self._art.face(each, pixels)
            painter.save()
            painter.translate(self.fan_centre() + QPointF(side * reach, 0))
            painter.rotate(side * (10 if self.underMouse() else 7))
            painter.drawPixmap(around, blot, QRectF(blot.rect()))
            painter.drawPixmap(card, face, QRectF(face.rect()))
            painter.restore()

    def _paint_standing(self, painter: QPainter) -> None:
        done, em = self.standing == DONE, min(theme.em(), self._card_height / 5)
        scale = em / theme.em()
        painter.setFont(theme.font(1.2 * scale, bold=True) if done else theme.chalk_font(scale))
        width = 0 if done else painter.fontMetrics().horizontalAdvance(self.standing) + em
        tag = QRectF(0, 0, max(width, em * 1.9), em * (1.9 if done else 1.6))
        tag.moveBottomRight(self.fan_centre() + QPointF(0.6, 0.55) * self._card_height)
        tag.moveLeft(max(tag.left(), 1))
        painter.setPen(QPen(theme.DARK_BRASS if done else theme.BRASS, 1.5))
        painter.setBrush(theme.GOLD if done else theme.SLATE)
        corner = tag.height() / 2 if done else em / 5
        painter.drawRoundedRect(tag, corner, corner)
        painter.setPen(theme.INK if done else theme.CHALK)
        painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, self.standing)
