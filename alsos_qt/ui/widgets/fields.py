"""Input fields for pages that scroll: the wheel moves the page, never a value."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QSpinBox

from alsos_qt.engine.dealing import HIGHEST_NUMBER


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


def parse_deal_number(text: str) -> int | None:
    """A deal's number, as people write it.

    >>> parse_deal_number(" #12 345 678. "), parse_deal_number("1,234"), parse_deal_number("1.5")
    (12345678, 1234, None)
    """
    found = re.fullmatch(r"\s*#?\s*([0-9]{1,12}|[0-9]{1,3}(?:[\s.,'][0-9]{3}){1,3})\.?\s*", text)
    number = int(re.sub(r"\D", "", found[1])) if found else 0
    return number if 1 <= number <= HIGHEST_NUMBER else None
