"""What stands behind each table: the window, the stove, the mirror and the back room's curtain.

Each is drawn in a square of 100, whose foot is the far edge of the table.
"""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen

from ..art import theme
from ..art.materials import ramp, walnut
from ..art.room import paint_glow

_WALLS = {"window": "#7a4a26", "stove": "#6a2f20", "mirror": "#55201f", "back room": "#17281f"}
_PANELLING = 0.24  # of the wall's height
_OUTLINE = QPen(QColor("#1c0f08"), 0.6)


def paint_scenery(painter: QPainter, wall: QRectF, name: str) -> None:
    colour = QColor(_WALLS[name])
    painter.save()
    painter.setClipRect(wall)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(wall, ramp(wall.topLeft(), wall.bottomLeft(), colour.darker(190), colour))
    for stripe in range(12):
        left = wall.left() + wall.width() * (stripe + 0.3) / 12
        band = QRectF(left, wall.top(), wall.width() / 30, wall.height())
        painter.fillRect(band, QColor(255, 200, 110, 14))
    panels = wall.adjusted(0, wall.height() * (1 - _PANELLING), 0, 0)
    painter.fillRect(panels, walnut(panels))
    painter.fillRect(QRectF(panels.topLeft(), panels.topRight() + QPointF(0, 2)), theme.DARK_BRASS)
    height = min(wall.height() - theme.em() * 2.2, wall.width() * 1.3)  # under the sign
    painter.translate(wall.left(), wall.bottom() - height)
    painter.scale(wall.width() / 100, height / 100)
    painter.setPen(_OUTLINE)
    {"window": _window, "stove": _stove, "mirror": _mirror, "back room": _back_room}[name](painter)
    painter.restore()


def _down(top: float, bottom: float, *colours: QColor | str) -> QBrush:
    return QBrush(ramp(QPointF(0, top), QPointF(0, bottom), *colours))


def _arch(area: QRectF, rise: float) -> QPainterPath:
    path = QPainterPath(area.bottomLeft())
    path.arcTo(QRectF(area.left(), area.top(), area.width(), 2 * rise), 180, -180)
    path.lineTo(area.bottomRight())
    path.closeSubpath()
    return path


def _window(painter: QPainter) -> None:
    painter.setBrush(QColor("#2f1b0e"))
    painter.drawPath(_arch(QRectF(9, 4, 82, 80), 24))
    painter.setBrush(_down(7, 80, "#16223f", "#2c3d63", "#7d6672", "#e8ac68"))
    painter.drawPath(_arch(QRectF(12, 7, 76, 74), 22))
    for left, width, top in (
        (12, 13, 60),
        (25, 9, 54),
        (34, 13, 64),
        (47, 16, 57),
        (63, 10, 63),
        (73, 15, 55),
    ):
        painter.fillRect(QRectF(left, top, width, 81 - top), QColor("#2b2c47"))
        painter.fillRect(QRectF(left + width / 2, top + 5, 2, 2.5), theme.GOLD)
    for x, y in ((24, 23), (33, 15), (43, 24), (59, 13), (66, 23), (77, 25), (55, 37)):
        paint_glow(painter, QRectF(x, y, 2.4, 2.4), QColor("#fffbe0"))
    for bar in (QRectF(49, 7, 2, 74), QRectF(12, 29, 76, 2)):
        painter.fillRect(bar, QColor("#2f1b0e"))


def _stove(painter: QPainter) -> None:
    paint_glow(painter, QRectF(-10, 20, 120, 120), QColor(255, 150, 50, 130))
    for row in range(9):
        for column in range(4):
            tile = QRectF(28 + column * 11, 19 + row * 9, 11, 9)
            painter.setBrush(_down(tile.top(), tile.bottom(), "#2f8f86", "#0f5a5a"))
            painter.drawRect(tile)
            paint_glow(painter, tile.adjusted(2, 1.5, -2, -1.5), QColor(220, 240, 170, 120))
    for ledge in (
        QRectF(40, 5, 20, 5),
        QRectF(30, 10, 40, 4),
        QRectF(24, 14, 52, 5),
        QRectF(25, 53, 50, 3),
    ):
        painter.setBrush(_down(ledge.top(), ledge.bottom(), "#f0dfae", "#a98d55"))
        painter.drawRoundedRect(ledge, 1.5, 1.5)
    painter.setBrush(_down(70, 90, "#5a1c08", "#ff9b2e", "#ffe08a"))
    painter.drawPath(_arch(QRectF(43, 70, 14, 18), 6))


def _mirror(painter: QPainter) -> None:
    painter.setBrush(_down(4, 80, theme.GOLD, theme.DARK_BRASS, theme.BRASS))
    painter.drawEllipse(QPointF(50, 6), 5, 4)
    painter.drawPath(_arch(QRectF(19, 6, 62, 70), 20))
    painter.setBrush(_down(10, 72, "#a9a586", "#6d6a52", "#494332"))
    painter.drawPath(glass := _arch(QRectF(23, 10, 54, 62), 17))
    painter.save()
    painter.setClipPath(glass, Qt.ClipOperation.IntersectClip)
    for x, width in ((58, 7), (70, 2.5)):
        painter.setPen(QPen(QColor(255, 255, 240, 45), width))
        painter.drawLine(QPointF(x, 4), QPointF(x - 40, 70))
    painter.restore()
    for x in (9, 91):
        _lamp(painter, QPointF(x, 26), 4, "#fff3c4", "#f0bd55")


def _back_room(painter: QPainter) -> None:
    painter.fillRect(QRectF(49.5, -200, 1, 214), theme.DARK_BRASS)
    paint_glow(painter, QRectF(-5, 5, 110, 110), QColor(255, 200, 100, 150))
    _lamp(painter, QPointF(50, 21), 14, "#4aa565", "#14502c")
    for edge, way in ((0, 1), (100, -1)):
        drape = QPainterPath(QPointF(edge, -200))
        drape.lineTo(edge + way * 27, -200)
        drape.lineTo(edge + way * 27, 0)
        drape.quadTo(edge + way * 25, 40, edge + way * 6, 58)
        drape.quadTo(edge + way * 12, 80, edge + way * 10, 100)
        drape.lineTo(edge, 100)
        folds = ("#4d0d12", "#a01e24") * 4
        painter.setBrush(ramp(QPointF(edge, 0), QPointF(edge + way * 27, 0), *folds))
        painter.drawPath(drape)
        painter.setBrush(theme.BRASS)
        painter.drawRoundedRect(QRectF(edge - 8, 56, 16, 3), 1.5, 1.5)


def _lamp(painter: QPainter, foot: QPointF, reach: float, *colours: str) -> None:
    """A shade over a bulb."""
    paint_glow(painter, QRectF(foot.x() - 18, foot.y() - 16, 36, 36), QColor(255, 200, 90, 190))
    painter.setBrush(QColor("#fff6d0"))
    painter.drawEllipse(foot, 2.4, 2.4)
    painter.setBrush(_down(foot.y() - 9, foot.y(), *colours))
    painter.drawChord(QRectF(foot.x() - reach, foot.y() - 9, 2 * reach, 18), 0, 180 * 16)
