"""What lies or is stamped on a ticket: the coin of its stake, its kontras and its verdict."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPainter, QPen

from ...art import theme
from ...art.lettering import CENTRE, write

_TICK = (((0.1, 0.55), (0.38, 0.82), (0.9, 0.15)),)
_CROSS = (((0.18, 0.18), (0.82, 0.82)), ((0.82, 0.18), (0.18, 0.82)))


def paint_coin(painter: QPainter, area: QRectF, stake: int) -> None:
    """Brass, with the stake struck on it; the higher the stake, the more coins lie under it."""
    side, edge = area.height(), theme.BRASS.darker(190)
    shine = QLinearGradient(area.topLeft(), area.bottomRight())
    shine.setColorAt(0, theme.GOLD.lighter(120))
    shine.setColorAt(1, theme.BRASS)
    under = (stake > 1) + (stake > 7)
    for depth in range(under, -1, -1):
        painter.setPen(QPen(edge, 1))
        painter.setBrush(theme.BRASS.darker(112) if depth else shine)
        painter.drawEllipse(area.translated(0, depth * side * 0.07))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(theme.BRASS.darker(125), 0.7))
    rim = side * 0.1
    painter.drawEllipse(area.adjusted(rim, rim, -rim, -rim))
    font = theme.font(min(side * 0.64 / theme.em(), 1.15), bold=True)
    write(painter, area.adjusted(rim, 0, -rim, 0), str(stake), font, theme.INK, CENTRE, least=0.3)


def paint_stamps(painter: QPainter, area: QRectF, kontras: Sequence[str]) -> None:
    """A red stamp for each kontra. Those that the last leaves no room for shrink to seals."""
    font, gap = theme.font(0.78, bold=True), theme.em() * 0.25
    stamps = [
        (word, QFontMetricsF(font).horizontalAdvance(word) + 2 * gap)
        for word in map(str.upper, kontras)
    ]
    left = area.left()
    if sum(width + gap for _, width in stamps) > area.width():
        left += seals_width(len(kontras) - 1, area.height()) + gap
        paint_seals(painter, area, kontras[:-1])
        stamps = stamps[-1:]
    for place, (word, width) in enumerate(stamps):
        box = QRectF(0, -area.height() / 2, min(width, area.right() - left), area.height())
        painter.save()
        painter.translate(left, area.center().y() + (-1 if place % 2 else 1))
        painter.rotate(1.5 if place % 2 else -2.5)
        painter.setPen(QPen(theme.LOST, theme.em() / 11))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, 2, 2)
        write(painter, box, word, font, theme.LOST, CENTRE, least=0.7)
        painter.restore()
        left += width + gap


def seals_width(count: int, height: float) -> float:
    return height * (1 + _seal_step(count) * (count - 1)) if count else 0


def _seal_step(count: int) -> float:
    """Of a seal's width: the more there are, the more they overlap."""
    return 0.85 if count < 3 else 1.2 / (count - 1)


def paint_seals(painter: QPainter, area: QRectF, kontras: Sequence[str]) -> None:
    """From the left, a round seal for each kontra, with its initial."""
    side = area.height()
    for place, word in enumerate(kontras):
        seal = QRectF(area.left() + place * side * _seal_step(len(kontras)), area.top(), side, side)
        painter.setPen(QPen(theme.BRIGHT_PAPER, 1))
        painter.setBrush(theme.LOST)
        painter.drawEllipse(seal)
        font = theme.font(side * 0.7 / theme.em(), bold=True)
        write(painter, seal, word[0].upper(), font, theme.BRIGHT_PAPER, CENTRE)


def verdict_colour(made: bool) -> QColor:
    return theme.WON if made else theme.LOST


def paint_verdict(painter: QPainter, area: QRectF, made: bool) -> None:
    """A tick or a cross in the square `area`."""
    side = area.height()
    pen = QPen(verdict_colour(made), side / 5.5)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    for stroke in _TICK if made else _CROSS:
        painter.drawPolyline([area.topLeft() + QPointF(x, y) * side for x, y in stroke])
