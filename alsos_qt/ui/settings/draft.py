"""Settings as the dialog shows them, before OK keeps them."""

from typing import Any, cast

from PySide6.QtCore import Signal

from ..play.match_setup import NAMES
from ..preferences import Preferences, Setting, T


class Draft(Preferences):
    terms_kept = Signal()  # something was kept that only a new match can follow

    def __init__(self, prefs: Preferences) -> None:
        super().__init__()
        self._prefs = prefs
        self._values: dict[Setting[Any], object] = {}

    def __getitem__(self, setting: Setting[T]) -> T:
        return cast(T, self._values.get(setting, self._prefs[setting]))

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        if value != self[setting]:
            self._values[setting] = value
            self.changed.emit(setting)

    def keep(self) -> None:
        changes = {key: value for key, value in self._values.items() if value != self._prefs[key]}
        for setting, value in changes.items():
            self._prefs[setting] = value
        if changes.keys() - NAMES:
            self.terms_kept.emit()
