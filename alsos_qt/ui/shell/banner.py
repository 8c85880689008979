"""A line of news, which covers nothing."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenuBar, QVBoxLayout

from ..text.shell import notices as words
from ..widgets.controls import Button, label

_NOTICE_MS, _LETTER_MS = 3000, 60
_GAP = 12  # after the last menu


class Banner(QFrame):
    """It has a row of its own at the top of the `column`, above the page."""

    done = Signal()
    uncovered = Signal()  # it goes, and a click that is on its way must not land on the page

    def __init__(self, text: str, column: QVBoxLayout) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self._column, self._passes, self._painted = column, False, False
        self._text = label(text)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 1, 4, 1)
        row.addWidget(self._text, 1)
        row.addWidget(button := Button(words.OK(), self.uncovered.emit))
        self.uncovered.connect(self.done)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the focus where it is
        column.insertWidget(0, self)

    def pass_by(self, bar: QMenuBar) -> None:
        """Stays until it can have been read: beside the menus if it fits, so that nothing moves."""
        self._passes = True
        bar.installEventFilter(self)
        self._find_room(bar)
        QTimer.singleShot(_NOTICE_MS + _LETTER_MS * len(self._text.text()), self, self._expire)

    def leave_page(self) -> None:
        """Dismisses passing news that has been seen, for it is not about the next page."""
        if self._passes and self._painted:
            self.done.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painted = True
        super().paintEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        resized = event.type() == QEvent.Type.Resize
        if resized and isinstance(watched, QMenuBar) and not self.isHidden():
            self._find_room(watched)
        return False

    def _expire(self) -> None:
        moves_the_page = self._column.indexOf(self) >= 0
        (self.uncovered if moves_the_page else self.done).emit()

    def _find_room(self, bar: QMenuBar) -> None:
        self._text.setWordWrap(False)
        self.ensurePolished()
        menus = max((bar.actionGeometry(each).right() for each in bar.actions()), default=0)
        width, one_line = self.sizeHint().width(), "\n" not in self._text.text()
        if one_line and not bar.isNativeMenuBar() and menus + _GAP + width <= bar.width():
            self._column.removeWidget(self)
            self.setParent(bar.parentWidget())
            self.setGeometry(bar.x() + bar.width() - width, bar.y(), width, bar.height())
        else:
            self._text.setWordWrap(True)
            self._column.insertWidget(0, self)
        self.show()
