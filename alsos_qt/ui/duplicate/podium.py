"""A round's medallists, three at most, on their steps."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ..art import theme
from ..art.lettering import CENTRE, write
from ..art.materials import ramp, walnut
from ..art.portraits import PORTRAIT_ASPECT, Mood, portrait

# By rank: the step's height in widths, and its medal's metal.
_STEPS = {
    1: (1.0, "#ffeaa6", "#d4a032"),
    2: (0.8, "#f4f4f0", "#a5a9ac"),
    3: (0.66, "#eab98a", "#a8662f"),
}
_FROM_THE_LEFT = (1, 0, 2)


class Medallist(NamedTuple):
    rank: int
    name: str
    face: str


class Podium(QWidget):
    """It only adorns the ranking beside it, so a screen reader passes it over."""

    def __init__(self, best: Sequence[Medallist]) -> None:
        super().__init__()
        self.best = best[: len(_STEPS)]
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        width = min((self.width() - 4) / 3, (self.height() - 4) / (1 + 1 / PORTRAIT_ASPECT))
        if width < theme.em() * 2:
            return
        left, floor = (self.width() - 3 * width) / 2, self.height() - 2
        left += width / 2 * (len(self.best) == 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for column, place in enumerate(_FROM_THE_LEFT):
                if place >= len(self.best):
                    continue
                height = width * _STEPS[self.best[place].rank][0]
                step = QRectF(left + column * width, floor - height, width, height)
                self._paint(painter, step, self.best[place])

    def _paint(self, painter: QPainter, step: QRectF, who: Medallist) -> None:
        width, tall = step.width(), round(step.width() / PORTRAIT_ASPECT)
        picture = portrait(who.face, Mood.PLEASED, tall, self.devicePixelRatioF())
        painter.drawPixmap(QPointF(step.left(), step.top() - tall + 1).toPoint(), picture)
        painter.setPen(QPen(theme.BRASS, max(1.5, width / 60)))
        painter.setBrush(walnut(step))
        painter.drawRect(step)
        font = theme.font(bold=True, serif=True)
        font.setPixelSize(round(width * 0.16))
        plate = QRectF(step.left() + 3, step.top() + width * 0.03, width - 6, width * 0.22)
        write(painter, plate, who.name, font, theme.BRIGHT_PAPER, CENTRE, least=0.7)
        medal = QRectF(0, 0, width * 0.33, width * 0.33)
        medal.moveCenter(QPointF(step.center().x(), (plate.bottom() + step.bottom()) / 2))
        painter.setPen(QPen(theme.DARK_BRASS, 1))
        painter.setBrush(ramp(medal.topLeft(), medal.bottomRight(), *_STEPS[who.rank][1:]))
        painter.drawEllipse(medal)
        font.setPixelSize(round(width * 0.22))
        write(painter, medal, str(who.rank), font, theme.INK, CENTRE)
