"""Input fields for pages that scroll: the wheel moves the page, never a value."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QSpinBox


class NumberField(QSpinBox):
    def __init__(self, name: str, allowed: range) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(allowed[0], allowed[-1])
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class ChoiceField(QComboBox):
    def __init__(self, name: str, choices: list[str]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.addItems(choices)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
