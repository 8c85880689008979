"""Whether the player can see the main window, so that play waits while they cannot."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

_Type = QEvent.Type


class Cover(QObject):
    """Tells when the window is minimised, or another of the program's is in front of it."""

    changed = Signal(bool)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._front: QWidget | None = None
        self._blocked = self.covered = False
        window.installEventFilter(self)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusWindowChanged.connect(self._follow_focus)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if watched is self._window and kind in (_Type.WindowBlocked, _Type.WindowUnblocked):
            self._blocked = kind == _Type.WindowBlocked
            self._update()
        elif kind in (_Type.WindowStateChange, _Type.Hide):
            self._update()
        return False

    def _follow_focus(self) -> None:
        """A visit to another program changes nothing."""
        if active := QApplication.activeWindow():
            self._front = active if active.parentWidget() else None
            active.installEventFilter(self)
            self._update()

    def _update(self) -> None:
        front = self._front
        behind = front is not None and isValid(front) and front.isVisible()
        covered = behind or self._blocked or self._window.isMinimized()
        if covered != self.covered:
            self.covered = covered
            self.changed.emit(covered)
