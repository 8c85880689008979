"""A cloth, a slate and a strip of paper to lay other widgets on."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from ..art import theme
from ..art.baize import paint_baize
from ..art.kept_picture import KeptPicture
from ..art.materials import paint_slate
from ..preferences import BAIZE, Preferences
from .controls import frame

# Ink is lost on both, so right, doubtful and wrong have their own chalks.
GREEN_CHALK, YELLOW_CHALK, RED_CHALK = QColor("#a9eab0"), QColor("#ffd98a"), QColor("#ffa194")


def faint_chalk(alpha: int) -> QColor:
    colour = QColor(theme.CHALK)
    colour.setAlpha(alpha)
    return colour


def on_paper(*widgets: QWidget) -> QFrame:
    column, em = QVBoxLayout(paper := frame("paper")), theme.em()
    column.setContentsMargins(em, em * 2 // 3, em, em * 2 // 3)
    for widget in widgets:
        column.addWidget(widget)
    return paper


class _Surface(QFrame):
    """Painted once for each size, for what lies on it is painted again at every hover."""

    def __init__(self, content: QWidget | None, margin: float) -> None:
        super().__init__()
        self._picture = KeptPicture()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(*[round(theme.em() * margin)] * 4)
        if content:
            self.column.addWidget(content)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._picture.draw(painter, self.rect(), self._paint, self._colour())

    def _colour(self) -> str:
        return ""

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError


class Cloth(_Surface):
    """The player's baize, in its walnut rim."""

    def __init__(self, prefs: Preferences, content: QWidget | None = None) -> None:
        super().__init__(content, 1.1)
        self._prefs = prefs

    def _colour(self) -> str:
        return self._prefs[BAIZE]

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        paint_baize(painter, area, self._colour(), theme.em() * 0.6)


class SlateBoard(_Surface):
    def __init__(self, content: QWidget | None = None) -> None:
        super().__init__(content, 0.6)

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        paint_slate(painter, area)


def chalk_for(units: int) -> QColor:
    """The colour in which a gain, a loss or neither is written."""
    return GREEN_CHALK if units > 0 else RED_CHALK if units else theme.CHALK
