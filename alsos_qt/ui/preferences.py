"""Typed settings, kept by QSettings in the data folder."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

from alsos_qt.languages import language_codes
from alsos_qt.storage.sitting import FIRST_PROFILE

from .folders import data_folder

T = TypeVar("T")
FORMAT = 1


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    """Any JSON value. One of another type, or not among `choices`, reads as the default."""

    key: str
    default: T
    choices: Collection[T] = ()
    shared: bool = False  # by all profiles


class _Languages(Collection[str]):
    """The empty code, and those of the languages whose files are there."""

    def __iter__(self) -> Iterator[str]:
        return iter(("", *language_codes()))

    def __len__(self) -> int:
        return 1 + len(language_codes())

    def __contains__(self, code: object) -> bool:
        return code in ("", *language_codes())


LANGUAGE = Setting("look/language", "", _Languages())  # empty follows the system
HUNGARIAN_NAMES = Setting("look/hungarian_names", False)  # of cards, in any other language
TEXT_SIZE = Setting("look/text_size", 100, (100, 120, 140))
BAIZE = Setting("look/baize", "green", ("green", "blue", "wine", "grey"))
PACK = Setting("look/pack", "tell", ("tell", "large", "own"))
PACK_FOLDER = Setting("look/pack_folder", "", shared=True)  # see packs.is_copy
PACK_SOURCE = Setting("look/pack_source", "", shared=True)  # where the copy was made from
INDICES = Setting("look/indices", True)
GEOMETRY = Setting("look/geometry", "", shared=True)
SORT = Setting("table/sort", "strength", ("strength", "rising", "sequence"))
SPEED = Setting("table/speed", "normal", ("unpaced", "instant", "fast", "normal", "slow"))
AUTO_PLAY = Setting("table/auto_play", False)
ALWAYS_MELD = Setting("table/always_meld", False)
CONFIRM_CARD = Setting("table/confirm_card", False)
REAL_TABLE = Setting("table/real", False)  # nothing counts or remembers for the player
REMARKS_ON = Setting("table/remarks", True)
SHOW_LOG = Setting("table/log", False)
CARD_ORDER = Setting("coach/card_order", False)
REDUCED_MOTION = Setting("look/reduced_motion", False)
MUTED = Setting("table/muted", False)
JUDGE_ALL = Setting("coach/judge_all", False)
RATE_DEALS = Setting("coach/rate_deals", True)
PROFILES: Setting[list[int]] = Setting("profiles/numbers", [], shared=True)


class Preferences(QObject):
    """One profile's settings, and those that all share."""

    changed = Signal(object)  # the Setting

    def __init__(self, parent: QObject | None = None, profile: int = FIRST_PROFILE) -> None:
        super().__init__(parent)
        self.profile = profile
        path = str(data_folder() / "settings.ini")
        self._store = QSettings(path, QSettings.Format.IniFormat, self)

    def __getitem__(self, setting: Setting[T]) -> T:
        try:
            value = json.loads(str(self._store.value(self._key(setting), "")))
        except (ValueError, RecursionError):
            return setting.default
        if type(value) is not type(setting.default):
            return setting.default
        return value if not setting.choices or value in setting.choices else setting.default

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        if value == self[setting]:
            return
        if not self._store.contains("format"):
            self._store.setValue("format", FORMAT)
        self._store.setValue(self._key(setting), json.dumps(value))
        self._store.sync()
        self.changed.emit(setting)

    def forget(self, setting: Setting[T]) -> None:
        """Takes a setting that has no more use out of the file."""
        self._store.remove(self._key(setting))
        self._store.sync()

    def forget_profile(self) -> None:
        """Takes the profile's group out of the file. The first profile has none."""
        self._store.remove(f"profile-{self.profile}")
        self._store.sync()

    def _key(self, setting: Setting[T]) -> str:
        """The first profile's are where they stood before there were profiles."""
        plain = setting.shared or self.profile == FIRST_PROFILE
        return setting.key if plain else f"profile-{self.profile}/{setting.key}"
