"""The coffee house's four tables, and how far a player has worked up among them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from alsos_qt.storage.repositories.accounts import Victory
from alsos_qt.storage.sitting import REGULARS


class HouseTable(NamedTuple):
    """`wins` take a player past one of its regulars. Those with help count if it is `lenient`."""

    name: str
    levels: tuple[str, ...]
    wins: int
    lenient: bool


HOUSE = (
    HouseTable("window", REGULARS[0:2], 1, lenient=True),
    HouseTable("stove", REGULARS[2:4], 2, lenient=True),
    HouseTable("mirror", REGULARS[4:6], 2, lenient=False),
    HouseTable("back room", REGULARS[6:8], 3, lenient=False),
)


def table_of(level: str) -> HouseTable:
    return next(table for table in HOUSE if level in table.levels)


class Ascent(NamedTuple):
    """How many regulars a player has `passed`, and by level the `wins` that count."""

    passed: int
    wins: Counter[str]

    @property
    def rival(self) -> str | None:
        """The next to be beaten, if anybody is left."""
        return REGULARS[self.passed] if self.passed < len(REGULARS) else None

    @property
    def table(self) -> HouseTable:
        return table_of(self.rival or REGULARS[-1])

    @property
    def wins_wanted(self) -> int:
        return self.table.wins - self.wins[self.rival] if self.rival else 0


def ascent_by(victories: Iterable[Victory]) -> Ascent:
    """Getting past a regular takes a player past all the weaker ones too."""
    wins = Counter(
        level
        for victory in victories
        for level in victory.levels
        if table_of(level).lenient or not victory.aided
    )
    beaten = (n for n, level in enumerate(REGULARS, 1) if wins[level] >= table_of(level).wins)
    return Ascent(max(beaten, default=0), wins)
