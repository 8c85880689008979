"""Settings as the dialog shows them, before OK keeps them."""

from typing import Any, cast

from PySide6.QtCore import Signal

from ..play.faces import FACES
from ..play.match_setup import NAMES
from ..preferences import Preferences, Setting, T


class Draft(Preferences):
    terms_kept = Signal()  # something was kept that only a new match can follow

    def __init__(self, prefs: Preferences) -> None:
        super().__init__(profile=prefs.profile)
        self.stored = prefs
        self._values: dict[Setting[Any], object] = {}
        self._kept_early = False
        prefs.changed.connect(self.changed)

    def __getitem__(self, setting: Setting[T]) -> T:
        return cast(T, self._values.get(setting, self.stored[setting]))

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        if value != self[setting]:
            self._values[setting] = value
            self.changed.emit(setting)

    def forget(self, setting: Setting[T]) -> None:
        """Drops its own value, so that the stored one shows again."""
        if self._values.pop(setting, None) is not None:
            self.changed.emit(setting)

    def keep_now(self, setting: Setting[T], value: T) -> None:
        """Stores a value whatever the dialog's answer will be."""
        self._kept_early |= value != self.stored[setting]
        self.stored[setting] = value
        self.forget(setting)

    def keep(self) -> None:
        changes = {key: value for key, value in self._values.items() if value != self.stored[key]}
        for setting, value in changes.items():
            self.stored[setting] = value
        if self._kept_early or changes.keys() - {*NAMES, *FACES}:
            self.terms_kept.emit()
