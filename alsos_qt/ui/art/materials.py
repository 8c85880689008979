"""What the coffee house is made of: walnut, marble and slate, each painted over any area."""

import random
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QTransform,
)

from alsos_qt.paths import resource

from . import theme

_SMALLEST_VEINS = 0.6  # of their size in the picture of the slab


@cache
def _texture(name: str) -> QPixmap:
    return QPixmap.fromImage(QImage(str(resource("room", f"{name}.jpg"))))


def walnut(area: QRectF) -> QBrush:
    """Its grain runs along the longer side."""
    brush, lie = QBrush(_texture("walnut")), QTransform.fromTranslate(area.left(), area.top())
    brush.setTransform(lie.rotate(90) if area.height() > area.width() else lie)
    return brush


def ramp(start: QPointF, end: QPointF, *colours: QColor | str) -> QLinearGradient:
    """The colours at even steps from `start` to `end`."""
    gradient = QLinearGradient(start, end)
    for place, colour in enumerate(colours):
        gradient.setColorAt(place / (len(colours) - 1), QColor(colour))
    return gradient


def paint_rail(painter: QPainter, area: QRectF) -> None:
    """A polished strip of walnut, with a brass bead two pixels deep along its foot."""
    painter.fillRect(area, walnut(area))
    polish = ramp(area.topLeft(), area.bottomLeft(), "#22ffd9a0", "#00000000", "#50000000")
    painter.fillRect(area, polish)
    bead = QRectF(area.left(), area.bottom() - 2, area.width(), 2)
    shine = theme.DARK_BRASS, theme.BRASS, theme.GOLD, theme.BRASS, theme.DARK_BRASS
    painter.fillRect(bead, ramp(bead.topLeft(), bead.topRight(), *shine))


def paint_marble(painter: QPainter, area: QRectF) -> None:
    """Light enough for ink to be read on it."""
    slab = _texture("marble")
    scale = max(area.width() / slab.width(), area.height() / slab.height(), _SMALLEST_VEINS)
    part = QRectF(QPointF(), area.size() / scale)
    part.moveCenter(QRectF(slab.rect()).center())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(area, slab, part)
    painter.restore()


@cache
def _chalk_dust() -> QImage:
    """The clouds that a sponge leaves, to be stretched over a slate."""
    noise, dust = random.Random(1908), QImage(192, 192, QImage.Format.Format_RGB32)
    dust.fill(theme.SLATE)
    with QPainter(dust) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for across, down, strength in ((4, 5, 0.045), (9, 22, 0.025), (192, 192, 0.02)):
            shades = noise.randbytes(across * down)
            cloud = QImage(shades, across, down, across, QImage.Format.Format_Grayscale8)
            painter.setOpacity(strength)
            painter.drawImage(dust.rect(), cloud)
    return dust


def paint_slate(painter: QPainter, area: QRectF) -> None:
    """A slate in its wooden frame, which is a third of an em wide."""
    edge = theme.em() / 3
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    frame = QPainterPath()
    frame.addRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), edge, edge)
    painter.fillPath(frame, walnut(area))
    painter.fillPath(frame, ramp(area.topLeft(), area.bottomRight(), "#80e0a560", "#40c08040"))
    painter.strokePath(frame, QPen(theme.WALNUT.darker(150)))
    face = area.adjusted(edge, edge, -edge, -edge)
    painter.drawImage(face, _chalk_dust())
    shadow = QRectF(face.left(), face.top(), face.width(), edge)
    painter.fillRect(shadow, ramp(shadow.topLeft(), shadow.bottomLeft(), "#70000000", "#00000000"))
    painter.setPen(QPen(QColor("#15100b")))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(face)
    painter.restore()
