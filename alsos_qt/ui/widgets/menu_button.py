"""A button that drops a menu of the less usual actions."""

from PySide6.QtGui import QMouseEvent, QShowEvent
from PySide6.QtWidgets import QMenu

from . import input_gate
from .controls import Button


class _PatientMenu(QMenu):
    """The second half of the double click that opened it does not close it."""

    _opened = 0.0

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._opened = input_gate.now()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        inside = self.rect().contains(event.position().toPoint())
        if inside or input_gate.now() - self._opened >= input_gate.REPEAT:
            super().mousePressEvent(event)


class MenuButton(Button):
    """`choices` is its menu."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.choices = _PatientMenu(self)
        self.setMenu(self.choices)
