"""Móric, who teaches the lessons and looks over the player's shoulder."""

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from ..art import theme
from ..art.portraits import CHARACTERS, Mood, portrait
from .controls import frame, scrolled
from .medallion import Medallion

KIBIC = "moric"
_SHORTEST, _TALLEST = 4, 17  # his portrait, in ems
_SIZE_STEP = 8  # in pixels, so that resizing seldom draws him anew


def mood_after(right: bool) -> Mood:
    return Mood.PLEASED if right else Mood.THINKING


class KibicLine(QWidget):
    """His head, `ems` across, and beside it what he says. More can stand in its `row`."""

    def __init__(self, *said: QWidget, ems: float = 3.6) -> None:
        super().__init__()
        self.face = Medallion(KIBIC, ems=ems)
        self.face.setToolTip(CHARACTERS[KIBIC])
        column = QVBoxLayout()
        column.setSpacing(1)
        for widget in said:
            column.addWidget(widget)
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)
        self.row.setSpacing(theme.em() * 2 // 3)
        self.row.addWidget(self.face)
        self.row.addLayout(column, 1)

    def feel(self, mood: Mood) -> None:
        self.face.mood = mood
        self.face.update()


class KibicNote(QWidget):
    """He stands behind a sheet of paper, and is as tall as it leaves him room to be.

    The paper's `column` scrolls when it must, and its `foot` stays in sight. It is at most
    `widest` ems wide, and lies in the middle, or else at the bottom.
    """

    def __init__(self, widest: float = 40, centred: bool = True) -> None:
        super().__init__()
        self.mood, self._widest, self._centred, self._height = Mood.CALM, widest, centred, 0
        self.paper = frame("paper")
        self.paper.setParent(self)
        self.column, self.foot = QVBoxLayout(content := QWidget()), QVBoxLayout()
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(theme.em() // 2)
        self.area = scrolled(content)
        self.area.setMinimumHeight(1)
        self._around = QVBoxLayout(self.paper)
        self._around.setContentsMargins(*[theme.em() * (3 if centred else 2) // 2] * 4)
        self._around.addWidget(self.area, 1)
        self._around.addLayout(self.foot)
        for watched in (content, self.paper):
            watched.installEventFilter(self)

    def feel(self, mood: Mood) -> None:
        self.mood = mood
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, theme.em() * 20)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.em() * 11)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._lay_paper()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_paper()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._height:
            return
        picture = portrait(KIBIC, self.mood, self._height, self.devicePixelRatioF())
        place = QRectF(0, 0, *picture.deviceIndependentSize().toTuple())
        place.moveCenter(QRectF(self.rect()).center())
        place.moveBottom(self.paper.y() + 4)
        with QPainter(self) as painter:
            painter.drawPixmap(place.topLeft().toPoint(), picture)

    def _lay_paper(self) -> None:
        em, edges = theme.em(), self._around.contentsMargins() + self.paper.contentsMargins()
        width = min(self.width(), round(em * self._widest))
        said = self.column.totalHeightForWidth(width - edges.left() - edges.right())
        foot = self.foot.sizeHint().height() + self._around.spacing() * (not self.foot.isEmpty())
        said = max(said, self.column.totalMinimumSize().height())
        needed = said + foot + edges.top() + edges.bottom() + 2
        height, bar = min(self.height(), needed), Qt.ScrollBarPolicy
        # A bar would narrow the text, and so keep itself needed.
        self.area.setVerticalScrollBarPolicy(
            bar.ScrollBarAsNeeded if needed > height else bar.ScrollBarAlwaysOff
        )
        room = min(self.height() - height, em * _TALLEST)
        self._height = room - room % _SIZE_STEP if room >= em * _SHORTEST else 0
        spare = self.height() - height - self._height
        top = self._height + (spare * 2 // 5 if self._centred else spare)
        self.paper.setGeometry(QRect((self.width() - width) // 2, top, width, height))
        self.update()
