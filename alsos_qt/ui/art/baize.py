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
    shades = noise.randbytes(size * size).translate(bytes(each // 11 for each in range(256)))
    image = QImage(shades, size, size, size, QImage.Format.Format_Alpha8)
    return QPixmap.fromImage(image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))


def _lamplight(colour: QColor) -> QImage:
    """Small, for stretching a picture is far quicker than a gradient over the whole table."""
    light, lamp = QImage(256, 256, QImage.Format.Format_RGB32), QRadialGradient(128, 112, 196)
    for place, bright, warm in (
        (0, 128, 14),
        (0.2, 123, 11),
        (0.5, 99, 3),
        (0.8, 64, 0),
        (1, 46, 0),
    ):
        shade = colour.lighter(bright)
        shade.setRed(shade.red() + warm)
        lamp.setColorAt(place, shade)
    with QPainter(light) as painter:
        painter.fillRect(light.rect(), lamp)
    return light


def paint_baize(painter: QPainter, area: QRectF, colour_name: str, rim: float) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(area, _lamplight(QColor(theme.BAIZES[colour_name])))
    painter.restore()
    painter.drawTiledPixmap(area, _nap(), QPointF())

    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    cloth, corner = area.adjusted(rim, rim, -rim, -rim), rim * 1.6
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for width in (0.5, 1.0, 1.7):
        painter.setPen(QPen(QColor(0, 0, 0, 28), rim * width))
        painter.drawRoundedRect(cloth, corner, corner)
    border = QPainterPath()
    border.addRect(area)
    border.addRoundedRect(cloth, corner, corner)
    painter.fillPath(border, walnut(area))
    side = QRectF(area.left(), cloth.top() + corner, rim, cloth.height() - 2 * corner)
    for board in (side, side.translated(area.width() - rim, 0)):
        painter.fillRect(board, walnut(board))
    painter.fillPath(border, QColor(214, 140, 70, 34))
    crest = rim * 0.45  # where the polished edge catches the lamp
    for width in (0.5, 0.18):
        painter.setPen(QPen(QColor(255, 214, 150, 26), rim * width))
        painter.drawRoundedRect(area.adjusted(crest, crest, -crest, -crest), corner, corner)
    painter.setPen(QPen(theme.BRASS.darker(125), max(1.0, rim * 0.12)))
    painter.drawRoundedRect(cloth, corner, corner)
