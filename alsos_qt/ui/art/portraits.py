"""The people of the coffee house, and their pictures."""

from enum import StrEnum, auto

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from alsos_qt.paths import resource

from . import theme

PORTRAIT_ASPECT = 200 / 240
_HEADS_MIDDLE = 0.47  # of the height
# Each face, with the name that its character goes by.
CHARACTERS = {
    "ilonka": "Ilonka",
    "dezso": "Dezső",
    "pista": "Pista",
    "margit": "Margit",
    "jeno": "Jenő",
    "zsiga": "Zsiga",
    "aranka": "Aranka",
    "kalman": "Kálmán",
    "terez": "Teréz",
    "moric": "Móric",
    "bandi": "Bandi",
    "lili": "Lili",
}


class Mood(StrEnum):
    CALM = auto()
    THINKING = auto()
    PLEASED = auto()
    VEXED = auto()


def portrait(face: str, mood: Mood, height: int, ratio: float) -> QPixmap:
    """Head and shoulders on a clear ground, cut off level at the bottom."""
    key, picture = f"portrait/{face}/{mood}/{height}/{ratio}", QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(QSize(round(height * PORTRAIT_ASPECT), height) * ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            QSvgRenderer(str(resource("portraits", f"{face}-{mood}.svg"))).render(painter)
        picture.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, picture)
    return picture


def paint_medallion(painter: QPainter, area: QRectF, face: str, mood: Mood = Mood.CALM) -> None:
    """The head in a round brass frame that fills the square `area`."""
    side, ring = area.height(), QPainterPath()
    ring.addEllipse(area.adjusted(1, 1, -1, -1))
    # A small one comes closer, and gives up the hat for the face.
    height = round(side * (1.6 if side < 40 else 1.42 if side < 72 else 1.25))
    picture = portrait(face, mood, height, painter.device().devicePixelRatioF())
    place = area.center() - QPointF(height * PORTRAIT_ASPECT / 2, height * _HEADS_MIDDLE)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(ring, theme.OLD_PAPER)
    painter.save()
    painter.setClipPath(ring, Qt.ClipOperation.IntersectClip)
    painter.drawPixmap(place.toPoint(), picture)
    painter.restore()
    painter.strokePath(ring, QPen(theme.BRASS, max(1.5, side / 24)))
    painter.restore()
