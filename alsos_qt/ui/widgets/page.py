"""The base of all that fills the window."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from alsos_qt.storage.sitting import Occupant, Sitting

from ..art.materials import paint_marble, paint_rail
from ..text import widgets as words
from .controls import Button, label


class Page(QWidget):
    """What the window shows, one at a time. `escape` is what the Escape key does on it."""

    readers_changed = Signal()

    def __init__(self, escape: Callable[[], object] | None = None) -> None:
        super().__init__()
        self._escape = escape

    def close_page(self) -> None:
        """Stops its work, before it is dropped."""

    def readers(self) -> Sequence[Occupant]:
        """Those who share the screen here. The largest of their sizes of text is used."""
        return ()

    def deal_shown(self) -> tuple[Sitting, int] | None:
        """The sitting and the place of a deal that it shows without a match being played."""
        return None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._escape:
            self._escape()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_marble(painter, QRectF(self.rect()))


class Rail(QFrame):
    """The walnut strip along the top of a page. What stands in its `row` is lettered in light."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "rail")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(9, 4, 9, 4)
        self.row.setSpacing(10)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_rail(painter, QRectF(self.rect()))


class TitledPage(Page):
    """A `head` with the way back and a title on a walnut rail, over a `body` on marble."""

    def __init__(self, title: str, back: Callable[[], object]) -> None:
        super().__init__(back)
        self.setAccessibleName(title)
        self.back, self.rail = back_button(back), Rail()
        self.head = self.rail.row
        self.head.addWidget(self.back)
        self.title = label(title, "title", wrap=False)
        self.head.addWidget(self.title)
        self.head.addStretch()
        column, self.body = QVBoxLayout(self), QVBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.rail)
        column.addLayout(self.body, 1)
        self.body.setContentsMargins(9, 7, 9, 9)
        self.body.setSpacing(6)


def back_button(back: Callable[[], object]) -> Button:
    button = Button("← " + words.BACK(), back)
    button.setAccessibleName(words.BACK())
    return button
