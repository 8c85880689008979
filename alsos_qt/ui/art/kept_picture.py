"""A picture that is painted once, for a widget that is repainted often."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from . import theme


class KeptPicture:
    def __init__(self) -> None:
        self._picture = QPixmap()
        self._key: object = None

    def draw(
        self,
        painter: QPainter,
        area: QRect,
        paint: Callable[[QPainter, QRectF], object],
        looks: object = None,
    ) -> None:
        """Calls `paint` only if the size, the screen, the text's size or `looks` has changed."""
        ratio = painter.device().devicePixelRatioF()
        if (key := (area.size(), ratio, theme.em(), looks)) != self._key:
            self._picture, self._key = QPixmap(area.size() * ratio), key
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as onto:
                paint(onto, QRectF(QPointF(), area.size()))
        painter.drawPixmap(area.topLeft(), self._picture)
