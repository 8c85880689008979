"""The common form of a settings tab."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout

from ..preferences import Preferences, Setting
from .tab import SettingsTab

T = TypeVar("T")


class FormTab(SettingsTab):
    """A tab of choices and switches, each bound to a setting."""

    def __init__(self, prefs: Preferences) -> None:
        super().__init__()
        self.prefs = prefs
        self.form = QFormLayout(self)
        self.form.setVerticalSpacing(10)
        self._savers: list[Callable[[], None]] = []

    def add_choice(self, title: str, setting: Setting[T], options: Mapping[T, str]) -> QComboBox:
        box, values = QComboBox(), list(options)
        box.setObjectName(setting.key)
        box.addItems(list(options.values()))
        box.setCurrentIndex(
            values.index(self.prefs[setting]) if self.prefs[setting] in values else 0
        )
        self.form.addRow(title, box)
        self._savers.append(lambda: self.prefs.__setitem__(setting, values[box.currentIndex()]))
        return box

    def add_switch(self, title: str, setting: Setting[bool]) -> QCheckBox:
        box = QCheckBox(title)
        box.setObjectName(setting.key)
        box.setChecked(self.prefs[setting])
        self.form.addRow(box)
        self._savers.append(lambda: self.prefs.__setitem__(setting, box.isChecked()))
        return box

    def save(self) -> None:
        for save in self._savers:
            save()
