"""A line of news above the page."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from ..text.shell import notices as words
from ..widgets.controls import Button, label

_NOTICE_MS, _LETTER_MS = 3000, 60
_FLOATING_SHARE = 0.6


class Banner(QFrame):
    done = Signal()
    pressed = Signal()  # its OK

    def __init__(self, text: str) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self._floats = self._painted = False
        self._reading_time = _NOTICE_MS + _LETTER_MS * len(text)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 3, 6, 3)
        row.addWidget(label(text), 1)
        row.addWidget(button := Button(words.OK(), self.pressed.emit))
        self.pressed.connect(self.done)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the focus where it is

    def float_over(self, widget: QWidget) -> None:
        """Floats for as long as it takes to read, without moving what lies under it."""
        self._floats = True
        self.setParent(widget)
        widget.installEventFilter(self)
        self._span(widget)
        self.show()
        QTimer.singleShot(self._reading_time, self, self.done.emit)

    def leave_page(self) -> None:
        """Dismisses passing news that has been seen, so that it does not cover the next page."""
        if self._floats and self._painted:
            self.done.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painted = True
        super().paintEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self._span(watched)
        return False

    def _span(self, widget: QWidget) -> None:
        """On the right, since a page has its way back and its title on the left."""
        self.ensurePolished()
        width = round(widget.width() * _FLOATING_SHARE)
        self.setGeometry(widget.width() - width, 0, width, self.heightForWidth(width))
