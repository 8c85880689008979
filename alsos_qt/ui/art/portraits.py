"""The people of the coffee house, and their pictures."""

from enum import StrEnum, auto

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from alsos_qt.paths import resource

from . import theme

PORTRAIT_ASPECT = 200 / 240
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
    picture = portrait(face, mood, round(side * 1.3), painter.device().devicePixelRatioF())
    place = QRectF(area.topLeft(), picture.deviceIndependentSize())
    place.translate((side - place.width()) / 2, -side * 0.04)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(ring, theme.OLD_PAPER)
    painter.save()
    painter.setClipPath(ring, Qt.ClipOperation.IntersectClip)
    painter.drawPixmap(place.topLeft(), picture)
    painter.restore()
    painter.strokePath(ring, QPen(theme.BRASS, max(1.5, side / 24)))
    painter.restore()
