"""The eight regulars in a row, waiting for the first round."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ..art import theme
from ..art.lettering import CENTRE, write
from ..art.portraits import CHARACTERS, paint_medallion
from ..play.faces import REGULAR_FACES


class FieldFaces(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        em, pitch = theme.em(), self.width() / len(REGULAR_FACES)
        side = round(min(pitch * 0.88, self.height() - em * 2))
        if side < em:
            return
        top = round((self.height() - side - em * 1.8) / 2)
        with QPainter(self) as painter:
            for place, face in enumerate(REGULAR_FACES.values()):
                frame = QRectF(round((place + 0.5) * pitch - side / 2), top, side, side)
                paint_medallion(painter, frame, face)
                name = QRectF(place * pitch, frame.bottom(), pitch, em * 1.8)
                font = theme.font(0.95, bold=True, serif=True)
                write(painter, name, CHARACTERS[face], font, theme.BRIGHT_PAPER, CENTRE)
