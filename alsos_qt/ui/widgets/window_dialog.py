"""A dialog in a window of its own, no larger than the main window."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from ..art import theme
from .input_gate import InputGate

_Button = QDialogButtonBox.StandardButton


class WindowDialog(QDialog):
    """A dialog in its own window. `ems` is the size that it would like, in lines of text."""

    def __init__(
        self, parent: QWidget, title: str, content: QWidget, ems: QSize, asks: bool = False
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel if asks else _Button.Close)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addWidget(content, 1)
        column.addWidget(self.buttons)
        self.resize((ems * theme.em()).boundedTo(parent.size() - QSize(30, 40)))
        self._gate = InputGate(self)  # so that a double click ticks a box once

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._gate.watch()
