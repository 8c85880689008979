"""The star that marks a trump in a hand."""

from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPen, QPixmap

from ...art import theme


@lru_cache(maxsize=4)
def trump_mark(card_height: int) -> QPixmap:
    side = max(8, round(card_height * 0.15))
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    rays = [QLineF.fromPolar(side * (0.165 if k % 2 else 0.39), 90 + 36 * k) for k in range(10)]
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        centre = QPointF(side / 2, side / 2)
        painter.setPen(QPen(theme.BRIGHT_PAPER, side / 16))
        painter.setBrush(theme.INK)  # on a dark seal, or it would be lost in the card's picture
        painter.drawEllipse(centre, side * 0.46, side * 0.46)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.GOLD)
        painter.drawPolygon([ray.p2() + centre for ray in rays])
    return picture
