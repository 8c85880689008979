"""The pictures that moments are made of: a plaque, a fist, a ring of shock and a burst of light."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QRadialGradient

from ...art import theme
from ...art.card_art import suit_icon
from .signs import Sign, paint_plaque

_SKIN, _SHADED_SKIN, _CLOTH = QColor("#f0c9a0"), QColor("#d39c6e"), QColor("#2c2a33")


class Prop(Sign):
    """Drawn about the origin, so that it can be moved, turned and scaled about its centre."""

    def centred(self) -> "Prop":
        self.setOffset(self.pos())
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        return self

    def plaque(self, words: str, scale: float, widest: float) -> "Prop":
        font = theme.font(scale, bold=True, serif=True)
        natural = QFontMetricsF(font).horizontalAdvance(words) + font.pixelSize() * 1.6
        size = max(theme.em(), int(font.pixelSize() * min(1, widest / natural)))
        font.setPixelSize(size)
        width = min(widest, QFontMetricsF(font).horizontalAdvance(words) + size * 1.6)
        area = QRectF(-width / 2, -size * 0.85, width, size * 1.7)
        shown = QFontMetricsF(font).elidedText(words, Qt.TextElideMode.ElideRight, width - size)
        with self._drawing(area, words) as painter:
            paint_plaque(painter, area, polished=True)
            painter.setFont(font)
            painter.setPen(theme.INK)
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, shown)
        return self.centred()

    def burst(self, radius: float) -> "Prop":
        light, colour, rays = QRadialGradient(QPointF(), radius), QColor(theme.GOLD), QPainterPath()
        for stop, alpha in ((0.2, 190), (1, 0)):
            colour.setAlpha(alpha)
            light.setColorAt(stop, colour)
        area = QRectF(-radius, -radius, 2 * radius, 2 * radius)
        for angle in range(0, 360, 20):
            rays.moveTo(0, 0)
            rays.arcTo(area, angle, 10)
        with self._drawing(area, "") as painter:
            painter.fillPath(rays, light)
        return self.centred()

    def shock(self, radius: float) -> "Prop":
        with self._drawing(QRectF(-radius, -radius, 2 * radius, 2 * radius), "") as painter:
            painter.setPen(QPen(theme.CHALK, radius / 22, c=Qt.PenCapStyle.RoundCap))
            for step in range(14):
                way = QPointF(math.cos(step * math.tau / 14), math.sin(step * math.tau / 14))
                painter.drawLine(way * radius * 0.72, way * radius * (0.86 + step % 2 * 0.1))
        return self.centred()

    def suit(self, suit: str, side: int) -> "Prop":
        area = QRectF(-side / 2, -side / 2, side, side)
        with self._drawing(area, "") as painter:
            suit_icon(suit).paint(painter, area.toRect())
        return self.centred()

    def fist(self, size: float) -> "Prop":
        """Seen from above, with the knuckles up the screen and the sleeve down."""
        with self._drawing(
            QRectF(-size * 0.7, -size * 0.55, size * 1.3, size * 1.9), ""
        ) as painter:
            painter.scale(size / 100, size / 100)
            _paint_fist(painter)
        return self.centred()


def _paint_fist(painter: QPainter) -> None:
    painter.setPen(QPen(theme.INK, 2.6, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    thumb = QPainterPath(QPointF(-24, 50))
    thumb.cubicTo(-50, 38, -66, 14, -60, -8)
    thumb.cubicTo(-57, -22, -42, -24, -36, -10)
    painter.setBrush(_SKIN)
    painter.drawPath(thumb)
    hand = QPainterPath(QPointF(-27, 62))
    hand.cubicTo(-28, 40, -44, 24, -43, -24)
    tops = ((-43, -43, -28), (-21, -49, -29), (1, -45, -24), (23, -36, -12))
    for left, top, valley in tops:
        hand.cubicTo(left - 1, top - 3, left + 22, top - 3, left + 22, valley)
    hand.cubicTo(50, 20, 34, 42, 31, 62)
    painter.drawPath(hand)
    for left, _, valley in tops[:3]:
        painter.drawLine(QLineF(left + 22, valley, left + 21.5, valley + 14))
    painter.save()
    painter.setPen(QPen(_SHADED_SKIN, 2.4, c=Qt.PenCapStyle.RoundCap))
    for left, top, _ in tops:
        painter.drawArc(QRectF(left + 5, top + 30, 12, 10), 20 * 16, 140 * 16)
        painter.drawLine(QLineF(left + 11, top + 46, (left + 11) * 0.55, 36))
    painter.restore()
    painter.setBrush(theme.BRIGHT_PAPER)
    painter.drawRoundedRect(QRectF(-34, 54, 72, 26), 4, 4)
    painter.setBrush(theme.BRASS)
    painter.drawEllipse(QPointF(25, 65), 4.5, 4.5)
    sleeve = QPainterPath(QPointF(-40, 75))
    sleeve.lineTo(44, 75)
    sleeve.lineTo(50, 120)
    sleeve.quadTo(2, 138, -46, 120)
    sleeve.closeSubpath()
    painter.setBrush(_CLOTH)
    painter.drawPath(sleeve)
