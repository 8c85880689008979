"""What a choice looks like: its cards, a suit's sign or a number in chalk, and whose it is."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from alsos_qt.engine import Card
from alsos_qt.engine.cards import SUITS

from ...art import theme
from ...art.card_art import ASPECT, CORNER, CardArt, suit_icon
from ...art.card_chips import chips_width, paint_chips
from ...art.portraits import paint_medallion

_LEAST_CARD = 3.2  # ems; a smaller card is a chip
_SIGN = 0.62  # of the height, beside whole cards
_FACE, _CHALK = 2.8, 4.0  # their greatest heights, in ems


@dataclass(frozen=True)
class TilePicture:
    """`missing` cards are pale, and `lost` ones struck out. `no_suit` strikes out all four.

    A `face` is that of the owner, and stands small beside the rest.
    """

    cards: Sequence[Card] = ()
    missing: Collection[Card] = ()
    lost: Collection[Card] = ()
    suit: str = ""
    no_suit: bool = False
    face: str = ""
    chalk: str = ""
    art: CardArt | None = None

    def width(self, height: float) -> float:
        """What it would like. In less, cards overlap and chips shrink."""
        if self.face:
            return _face_side(height) * 1.1 + replace(self, face="").width(height)
        if self._whole_cards(height):
            return height * (ASPECT * 1.06 * len(self.cards) + (_SIGN + 0.1) * bool(self.suit))
        if self.suit or self.no_suit:
            return min(height, theme.em() * 3.6)
        if self.chalk:
            return min(height, theme.em() * _CHALK) * 1.25
        return chips_width(len(self.cards), height)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        """In the middle of `area`."""
        height = area.height()
        spare = max(0.0, area.width() - self.width(height)) / 2
        area = area.adjusted(spare, 0, -spare, 0)
        if self.face:
            side = min(_face_side(height), area.width() * 0.36)
            face = QRectF(area.left(), area.center().y() - side / 2, side, side)
            paint_medallion(painter, face, self.face)
            replace(self, face="").paint(painter, area.adjusted(side * 1.1, 0, 0, 0))
        elif self._whole_cards(height):
            if self.suit:
                sign = QRectF(area.left(), 0, height * _SIGN, height * _SIGN)
                sign.moveTop(area.center().y() - sign.height() / 2)
                suit_icon(self.suit).paint(painter, sign.toRect())
                area.setLeft(sign.right() + height * 0.05)
            self._paint_cards(painter, area)
        elif self.suit:
            side = min(height, area.width(), theme.em() * 3)
            suit_icon(self.suit).paint(painter, _square(area, side).toRect())
        elif self.no_suit:
            _paint_no_suit(painter, _square(area, min(height, area.width())))
        elif self.chalk:
            rim = (height - 0.84 * min(height, theme.em() * _CHALK)) / 2
            self._paint_chalk(painter, area.adjusted(0, rim, 0, -rim))
        else:
            held = [card for card in self.cards if card not in self.missing]
            paint_chips(painter, area, self.cards, held, self.lost)

    def _whole_cards(self, height: float) -> bool:
        return bool(self.art and self.cards) and height >= _LEAST_CARD * theme.em()

    def _paint_cards(self, painter: QPainter, area: QRectF) -> None:
        assert self.art
        height = round(area.height())
        width, corner = round(height * ASPECT), height * CORNER
        step = min(width * 1.06, (area.width() - width) / max(len(self.cards) - 1, 1))
        wash = QColor(theme.BRIGHT_PAPER)
        wash.setAlpha(185)
        for place, card in enumerate(self.cards):
            rect = QRectF(round(area.left() + place * step), round(area.top()), width, height)
            face = self.art.face(card, round(height * painter.device().devicePixelRatioF()))
            painter.drawPixmap(rect, face, QRectF(face.rect()))
            missing = card in self.missing
            line = Qt.PenStyle.DashLine if missing else Qt.PenStyle.SolidLine
            painter.setPen(QPen(theme.FADED_INK, 1, line))
            painter.setBrush(wash if missing else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(rect, corner, corner)
            if card in self.lost:
                painter.setPen(QPen(theme.LOST, height / 22, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(rect.bottomLeft(), rect.topRight())

    def _paint_chalk(self, painter: QPainter, area: QRectF) -> None:
        painter.setPen(QPen(theme.WALNUT.lighter(190), max(1.5, area.height() / 16)))
        painter.setBrush(theme.SLATE)
        painter.drawRoundedRect(area, area.height() / 10, area.height() / 10)
        font = theme.chalk_font(0.55 * area.height() / theme.em())
        fit = 0.8 * area.width() / QFontMetricsF(font).horizontalAdvance(self.chalk)
        font.setPixelSize(max(1, round(font.pixelSize() * min(1, fit))))
        painter.setFont(font)
        painter.setPen(theme.CHALK)
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, self.chalk)


def _face_side(height: float) -> float:
    return min(height * 0.8, theme.em() * _FACE)


def _square(area: QRectF, side: float) -> QRectF:
    square = QRectF(0, 0, side, side)
    square.moveCenter(area.center())
    return square


def _paint_no_suit(painter: QPainter, area: QRectF) -> None:
    half = area.height() / 2
    for place, suit in enumerate(SUITS):
        sign = QRectF(area.left() + place % 2 * half, area.top() + place // 2 * half, half, half)
        suit_icon(suit).paint(painter, sign.toRect())
    painter.setPen(QPen(theme.INK, half / 9, c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(area.bottomLeft(), area.topRight())
