"""Settings as the dialog shows them, before OK keeps them."""

from typing import Any, cast

from ..preferences import Preferences, Setting, T


class Draft(Preferences):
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
        for setting, value in self._values.items():
            self._prefs[setting] = value
