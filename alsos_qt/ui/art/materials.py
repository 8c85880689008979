"""What the coffee house is made of: walnut, marble and slate, each painted over any area."""

import random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPen

from . import theme


def walnut(area: QRectF) -> QBrush:
    grain, noise = QLinearGradient(area.topLeft(), area.bottomRight()), random.Random(1930)
    for stop in range(41):
        grain.setColorAt(stop / 40, theme.WALNUT.lighter(noise.randint(105, 160)))
    return QBrush(grain)


def paint_marble(painter: QPainter, area: QRectF) -> None:
    """Light enough for ink to be read on it."""
    painter.fillRect(area, theme.MARBLE)


def paint_slate(painter: QPainter, area: QRectF) -> None:
    """A slate in its wooden frame, which is a third of an em wide."""
    edge = theme.em() / 3
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    frame = QPainterPath()
    frame.addRoundedRect(area, edge, edge)
    painter.fillPath(frame, walnut(area))
    face = area.adjusted(edge, edge, -edge, -edge)
    painter.fillRect(face, theme.SLATE)
    painter.setClipRect(face, Qt.ClipOperation.IntersectClip)
    noise = random.Random(1908)
    painter.setPen(QPen(QColor(255, 255, 255, 5), edge * 5, c=Qt.PenCapStyle.RoundCap))
    for _ in range(14):  # what the sponge has left
        start = face.topLeft() + QPointF(
            noise.random() * face.width(), noise.random() * face.height()
        )
        painter.drawLine(start, start + QPointF(face.width() * 0.3, -edge * 3))
    painter.restore()
