"""The star that marks a trump in a hand."""

from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPen, QPixmap

from ...art import theme


@lru_cache(maxsize=4)
def trump_mark(card_height: int) -> QPixmap:
    side = max(8, round(card_height * 0.135))
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    rays = [QLineF.fromPolar(side * (0.21 if k % 2 else 0.46), 90 + 36 * k) for k in range(10)]
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(theme.INK, side / 17, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(theme.GOLD)
        painter.drawPolygon([ray.p2() + QPointF(side / 2, side * 0.53) for ray in rays])
    return picture
