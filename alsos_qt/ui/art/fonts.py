"""The bundled fonts, which make the program look the same on every system."""

from functools import cache

from PySide6.QtGui import QFontDatabase

from alsos_qt.paths import resource

SANS, SERIF, CHALK, SUITS = "Noto Sans", "Vollkorn", "Patrick Hand", "Alsos Suits"
# The serif has the arrows. The suit signs must never come first.
BUNDLED = (SANS, SERIF, "Noto Sans Symbols2", CHALK, SUITS)


@cache
def families(first: str) -> list[str]:
    """A family, and behind it those that have the characters it lacks."""
    _load()
    return list(dict.fromkeys((first, *BUNDLED)))


@cache
def _load() -> None:
    for path in sorted(resource("fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
