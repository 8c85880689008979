"""The room around the card table."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QRadialGradient
from PySide6.QtSvg import QSvgRenderer

from alsos_qt.paths import resource

from .baize import paint_baize
from .materials import ramp

_LAMP_HEIGHT = 0.36  # down the wall
_LEAST_WALL = 120  # in pixels: a lower band shows only the upper part of the wall


def drawing(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(resource("room", f"{name}.svg")))


def paint_glow(painter: QPainter, area: QRectF, colour: QColor) -> None:
    """An oval of light or shade, which is `colour` in its middle and fades to nothing."""
    glow, fading = QRadialGradient(0, 0, 1), QColor(colour)
    for place, share in ((0, 1), (0.25, 0.62), (0.55, 0.22), (0.8, 0.05), (1, 0)):
        fading.setAlphaF(colour.alphaF() * share)
        glow.setColorAt(place, fading)
    painter.save()
    painter.translate(area.center())
    painter.scale(area.width() / 2, area.height() / 2)
    painter.fillRect(QRectF(-1, -1, 2, 2), glow)
    painter.restore()


def paint_room(
    painter: QPainter, area: QRectF, colour_name: str, rim: float, far_edge: float
) -> None:
    """The lamplit wall down to y = `far_edge`, and from there the table with its rim."""
    wall = QRectF(area.left(), area.top(), area.width(), far_edge - area.top())
    painter.save()
    if wall.height() >= 1:
        _paint_wall(painter, wall)
    paint_baize(painter, area.adjusted(0, wall.height(), 0, 0), colour_name, rim)
    painter.restore()


def paint_cup(painter: QPainter, area: QRectF) -> None:
    """A cup of coffee on its saucer, with its shadow, within the square `area`."""
    side = area.width()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 30))
    for spread in (0.48, 0.465, 0.45):
        middle = area.topLeft() + QPointF(0.52, 0.645) * side
        painter.drawEllipse(middle, side * spread, side * spread * 0.73)
    drawing("cup").render(painter, area.adjusted(0, 0, -side * 0.02, -side * 0.02))
    painter.restore()


def _paint_wall(painter: QPainter, wall: QRectF) -> None:
    """A mirror hangs in its middle."""
    ratio = painter.device().devicePixelRatioF()
    bay = _bay(round(max(wall.height(), _LEAST_WALL) * ratio))
    bay.setDevicePixelRatio(ratio)
    width = bay.width() / ratio
    painter.drawTiledPixmap(wall, bay, QPointF((width - wall.width()) / 2 % width, 0))
    dusk = "#78120904", "#1c120904", "#00120904", "#1c120904", "#78120904"
    painter.fillRect(wall, ramp(wall.topLeft(), wall.topRight(), *dusk))
    depth = "#38120904", "#00120904", "#00120904", "#20120904", "#a0120904"
    painter.fillRect(wall, ramp(wall.topLeft(), wall.bottomLeft(), *depth))


def _bay(height: int) -> QPixmap:
    """From one pair of lamps to the next."""
    wall = drawing("wall")
    size = wall.viewBox().size()
    bay = QPixmap(QSize(round(height * size.width() / size.height()), height))
    bay.fill(Qt.GlobalColor.black)
    with QPainter(bay) as painter:
        wall.render(painter)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Screen)
        for x in (0, bay.width()):
            light = QRectF(0, 0, height * 1.7, height * 1.3)
            light.moveCenter(QPointF(x, height * _LAMP_HEIGHT))
            paint_glow(painter, light, QColor(255, 170, 60, 120))
    return bay
