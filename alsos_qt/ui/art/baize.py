"""The cloth and its walnut rim."""

import random
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
)

from . import theme
from .materials import walnut


@cache
def _nap() -> QPixmap:
    size, noise = 128, random.Random(1910)
    shades = noise.randbytes(size * size)
    image = QImage(shades, size, size, size, QImage.Format.Format_Alpha8)
    return QPixmap.fromImage(image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))


def paint_baize(painter: QPainter, area: QRectF, colour_name: str, rim: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    colour = QColor(theme.BAIZES[colour_name])
    lamp = QRadialGradient(area.center(), max(area.width(), area.height()) * 0.68)
    lamp.setColorAt(0, colour.lighter(128))
    lamp.setColorAt(0.55, colour)
    lamp.setColorAt(1, colour.darker(175))
    painter.fillRect(area, lamp)
    painter.setOpacity(0.09)
    painter.drawTiledPixmap(area, _nap(), QPointF())
    painter.setOpacity(1)

    cloth = area.adjusted(rim, rim, -rim, -rim)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for width in (0.5, 1.0, 1.7):
        painter.setPen(QPen(QColor(0, 0, 0, 28), rim * width))
        painter.drawRoundedRect(cloth, rim * 1.6, rim * 1.6)
    border = QPainterPath()
    border.addRect(area)
    border.addRoundedRect(cloth, rim * 1.6, rim * 1.6)
    painter.fillPath(border, walnut(area))
    painter.setPen(QPen(theme.BRASS.darker(125), max(1.0, rim * 0.12)))
    painter.drawRoundedRect(cloth, rim * 1.6, rim * 1.6)
