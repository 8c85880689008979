"""The people of the coffee house, and their pictures."""

from collections.abc import Collection
from enum import StrEnum, auto

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPixmap, QPixmapCache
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
    "vince": "Vince",
    "rozal": "Rozál",
    "bandi": "Bandi",
    "lili": "Lili",
}
PEOPLES_FACES = ("bandi", "lili", "vince", "rozal")  # no regular has these
_PHOTOGRAPH = "/photograph"
# In a medallion: the colour behind the head, and how far down the portrait its middle is.
_MOUNTS = {
    "ilonka": ("#9cc4b8", 0.46),
    "dezso": ("#9db4c8", 0.46),
    "pista": ("#6f9fb5", 0.49),
    "margit": ("#8f8cb8", 0.47),
    "jeno": ("#a8604a", 0.45),
    "zsiga": ("#d9b866", 0.46),
    "aranka": ("#b5566b", 0.46),
    "kalman": ("#62855f", 0.47),
    "terez": ("#80588c", 0.45),
    "moric": ("#4f7a78", 0.46),
    "vince": ("#d9b866", 0.46),
    "rozal": ("#5f8f7a", 0.49),
    "bandi": ("#b5c48c", 0.45),
    "lili": ("#5f86b5", 0.54),
}


class Mood(StrEnum):
    CALM = auto()
    THINKING = auto()
    PLEASED = auto()
    VEXED = auto()


def apart_from(others: Collection[str], face: str) -> str:
    """A person's face among `others`. If it is one of theirs, it is an old brown photograph."""
    return face + _PHOTOGRAPH if face in others else face


def portrait(face: str, mood: Mood, height: int, ratio: float) -> QPixmap:
    """Head and shoulders on a clear ground, cut off level at the bottom."""
    key, picture = f"portrait/{face}/{mood}/{height}/{ratio}", QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(QSize(round(height * PORTRAIT_ASPECT), height) * ratio)
        picture.fill(Qt.GlobalColor.transparent)
        sitter = face.removesuffix(_PHOTOGRAPH)
        with QPainter(picture) as painter:
            QSvgRenderer(str(resource("portraits", f"{sitter}-{mood}.svg"))).render(painter)
        if sitter != face:
            picture = _in_sepia(picture)
        picture.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, picture)
    return picture


def _in_sepia(picture: QPixmap) -> QPixmap:
    toned = QPixmap(picture)
    with QPainter(toned) as painter:
        painter.drawImage(0, 0, picture.toImage().convertToFormat(QImage.Format.Format_Grayscale8))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        painter.fillRect(toned.rect(), QColor("#ffdfae"))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.drawPixmap(0, 0, picture)
    return toned


def paint_medallion(painter: QPainter, area: QRectF, face: str, mood: Mood = Mood.CALM) -> None:
    """The head in a round brass frame that fills the square `area`."""
    side, ring = area.height(), QPainterPath()
    rim = max(2.0, side / 20)
    ring.addEllipse(area.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2))
    # A small one comes closer, and gives up the hat for the face.
    height = round(side * (1.6 if side < 40 else 1.45 if side < 64 else 1.28))
    picture = portrait(face, mood, height, painter.device().devicePixelRatioF())
    ground, middle = _MOUNTS[face.removesuffix(_PHOTOGRAPH)]
    place = area.center() - QPointF(height * PORTRAIT_ASPECT / 2, height * middle)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(ring, theme.BRIGHT_PAPER if face.endswith(_PHOTOGRAPH) else QColor(ground))
    painter.save()
    painter.setClipPath(ring, Qt.ClipOperation.IntersectClip)
    painter.drawPixmap(place.toPoint(), picture)
    painter.restore()
    painter.strokePath(ring, QPen(theme.DARK_BRASS, rim))
    painter.strokePath(ring, QPen(theme.BRASS, rim * 0.6))
    painter.restore()
