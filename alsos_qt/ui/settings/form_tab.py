"""The common form of a settings tab."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtWidgets import QCheckBox, QComboBox

from ..preferences import Preferences, Setting
from ..widgets.fields import ChoiceField
from .tab import Sections, SettingsTab

T = TypeVar("T")


class FormTab(SettingsTab):
    """A tab of choices and switches, each bound to a setting."""

    def __init__(self, prefs: Preferences) -> None:
        super().__init__()
        self.prefs = prefs
        self.sections = Sections(self)
        self._savers: list[Callable[[], None]] = []

    def add_section(self, title: str, row: int, column: int, columns: int = 1) -> None:
        """What is added from now on stands under this heading."""
        self.form = self.sections.add(title, row, column, columns)

    def add_choice(self, title: str, setting: Setting[T], options: Mapping[T, str]) -> QComboBox:
        box, values = ChoiceField(title, list(options.values())), list(options)
        box.setObjectName(setting.key)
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
