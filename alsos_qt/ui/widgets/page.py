"""The base of all that fills the window."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from alsos_qt.storage.sitting import Sitting

from ..text import widgets as words
from .controls import Button, label


class Page(QWidget):
    """What the window shows, one at a time. `escape` is what the Escape key does on it."""

    def __init__(self, escape: Callable[[], object] | None = None) -> None:
        super().__init__()
        self._escape = escape

    def close_page(self) -> None:
        """Stops its work, before it is dropped."""

    def deal_shown(self) -> tuple[Sitting, int] | None:
        """The sitting and the place of a deal that it shows without a match being played."""
        return None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._escape:
            self._escape()
        else:
            super().keyPressEvent(event)


class TitledPage(Page):
    """A `head` with the way back and a title, over a `body`."""

    def __init__(self, title: str, back: Callable[[], object]) -> None:
        super().__init__(back)
        self.setAccessibleName(title)
        self.back = back_button(back)
        self.head = QHBoxLayout()
        self.head.setSpacing(10)
        self.head.addWidget(self.back)
        self.head.addWidget(label(title, "title", wrap=False))
        self.head.addStretch()
        self.body = QVBoxLayout(self)
        self.body.addLayout(self.head)


def back_button(back: Callable[[], object]) -> Button:
    button = Button("← " + words.BACK(), back)
    button.setAccessibleName(words.BACK())
    return button
