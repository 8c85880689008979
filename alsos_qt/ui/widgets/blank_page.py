"""What a page shows while it has nothing to list or to count."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from ..art import theme
from ..art.room import paint_cup
from .controls import label


class _Cup(QWidget):
    def sizeHint(self) -> QSize:
        return QSize(1, 1) * 9 * theme.em()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_cup(painter, QRectF(self.rect()))


class BlankPage(QWidget):
    """A cup of coffee on the bare table, over a title and a sentence."""

    def __init__(self, title: str, text: str) -> None:
        super().__init__()
        self.setAccessibleName(f"{title}. {text}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        column = QVBoxLayout(self)
        column.addStretch(2)
        column.addWidget(_Cup(), 0, Qt.AlignmentFlag.AlignHCenter)
        for line in (label(title, "title"), label(text, "note")):
            line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            column.addWidget(line)
        column.addStretch(3)
