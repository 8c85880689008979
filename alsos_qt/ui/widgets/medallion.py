"""A portrait as a widget."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ..art import theme
from ..art.portraits import Mood, paint_medallion


class Medallion(QWidget):
    """`ems` across. It only adorns a name beside it, so a screen reader passes it over."""

    def __init__(self, face: str, mood: Mood = Mood.CALM, ems: float = 3) -> None:
        super().__init__()
        self.face, self.mood, self._ems = face, mood, ems
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        side = round(theme.em() * self._ems)
        return QSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_medallion(painter, QRectF(self.rect()), self.face, self.mood)
