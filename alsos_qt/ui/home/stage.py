"""Where things are on the coffee house's front, which is drawn 1600 by 900."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QTransform

WIDTH, HEIGHT, GROUND = 1600, 900, 800
STREET = QRectF(-400, 0, 2400, HEIGHT)  # all that resources/room/front.svg shows
SIGN = QRectF(610, 72, 380, 134)
RIBBON = QRectF(566, 210, 468, 39)
DOOR_GLASS = QRectF(640, 316, 320, 268)
DOOR_PANEL = QRectF(630, 616, 340, 176)
# Each window from its transom down to the table in it.
LEFT_WINDOW, RIGHT_WINDOW = QRectF(84, 366, 452, 200), QRectF(1064, 366, 452, 200)
AWNINGS = QRectF(90, 246, 440, 42), QRectF(1070, 246, 440, 42)
LEFT_FRONT = QRectF(64, 244, 492, 388)  # from the awning down to the sill
LANTERNS = QPointF(579, 356), QPointF(1021, 356)

_SKY_SHARE = 0.7  # of the height that a tall window has to spare


class Staging:
    """The front as large as a window allows, with more sky or more street around it."""

    def __init__(self, size: QSize) -> None:
        self.size = size
        self.scale = max(min(size.width() / WIDTH, size.height() / HEIGHT), 0.01)
        left = (size.width() - WIDTH * self.scale) / 2
        top = (size.height() - HEIGHT * self.scale) * _SKY_SHARE
        self.transform = QTransform(self.scale, 0, 0, self.scale, round(left), round(top))

    def place(self, area: QRectF) -> QRect:
        """In the window's pixels."""
        return self.transform.mapRect(area).toRect()

    def level(self, y: float) -> int:
        return round(self.transform.map(QPointF(0, y)).y())
