"""All that fixes a round, and the twelve digits that name it.

Two digits are the release, two the table, six the seed and two a check. Digits sound alike in no
language, and the check catches any one wrong digit and any two neighbours that changed places.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from alsos_qt.engine import Rules

# Raise it whenever the rules, the packs or any regular's play change: a test pins the field.
RELEASE = 11
SEEDS = 1_000_000
DIGITS = 12
_DAY_ZERO = date(1910, 1, 1)
_OPPONENTS = ("novice", "timid", "beginner", "dreamer", "doubler", "club", "puller", "master")
_DAILY = "house", 2, "club", True
# Codes hold a place in this list, so a later release may only add to its end.
_TABLES = [*product(("house", "classic"), (2, 3), _OPPONENTS, [False]), _DAILY]

_FIGURE = "[0-9OoIl]"
_GAP = r"[\s.\-\u2010-\u2015\u2212]"
_TO_DIGITS = str.maketrans("OoIl", "0011")
_AS_PRINTED = re.compile(rf"(?<![0-9]){_FIGURE}{{4}}(?:-{_FIGURE}{{4}}){{2}}(?![0-9])")
_IN_FOURS = re.compile(rf"(?<![0-9])(?=({_FIGURE}{{4}}(?:{_GAP}*{_FIGURE}{{4}}){{2}})(?![0-9]))")
_RUN = re.compile(
    rf"(?:(?<![0-9])[0-9]|\b[Il](?={_GAP}*[0-9Il]))(?:{_GAP}*+{_FIGURE}++(?![^\W\d]))*"
)


class CodeFault(Enum):
    NO_CODE = auto()
    WRONG_LENGTH = auto()
    MISTYPED = auto()
    OLDER = auto()  # the release that made it
    NEWER = auto()


class BadCode(ValueError):
    def __init__(self, fault: CodeFault) -> None:
        super().__init__(fault.name)
        self.fault = fault


class _Reading(NamedTuple):
    release: int
    table: int
    seed: int


@dataclass(frozen=True)
class RoundCode:
    """`opponent` is the level of every other seat. A `daily` round's seed counts days."""

    preset: str
    players: int
    opponent: str
    daily: bool
    seed: int
    release: int = RELEASE

    @classmethod
    def of_day(cls, day: date) -> "RoundCode":
        return cls(*_DAILY, (day - _DAY_ZERO).days % SEEDS)

    @classmethod
    def of_any_release(cls, text: str) -> "RoundCode":
        """For a round that was stored. Raises BadCode."""
        release, table, seed = _read(text)
        if table >= len(_TABLES):
            raise BadCode(CodeFault.NEWER if release > RELEASE else CodeFault.MISTYPED)
        return cls(*_TABLES[table], seed, release)

    @classmethod
    def parse(cls, text: str) -> "RoundCode":
        """A round that this release can play, as typed or within a message. Raises BadCode."""
        code = cls.of_any_release(text)
        if fault := code.fault:
            raise BadCode(fault)
        return code

    @property
    def fault(self) -> CodeFault | None:
        """Why this release cannot play it."""
        if self.release == RELEASE:
            return None
        return CodeFault.OLDER if self.release < RELEASE else CodeFault.NEWER

    @property
    def day(self) -> date | None:
        return _DAY_ZERO + timedelta(self.seed) if self.daily else None

    @property
    def rules(self) -> Rules:
        return Rules.preset(self.preset, self.players)

    def __str__(self) -> str:
        table = _TABLES.index((self.preset, self.players, self.opponent, self.daily))
        body = f"{self.release:02}{table:02}{self.seed:06}"
        digits = f"{body}{_check(body):02}"
        return "-".join(digits[start : start + 4] for start in range(0, DIGITS, 4))


def _check(body: str) -> int:
    return 98 - int(body) * 100 % 97


def _read(text: str) -> _Reading:
    fault = CodeFault.NO_CODE
    for found in _candidates(text):
        digits = re.sub(r"\D", "", found.translate(_TO_DIGITS))
        if len(digits) == DIGITS and int(digits[-2:]) == _check(digits[:-2]):
            return _Reading(int(digits[:2]), int(digits[2:4]), int(digits[4:10]))
        if len(digits) == DIGITS:
            fault = CodeFault.MISTYPED
        elif fault is CodeFault.NO_CODE:
            fault = CodeFault.WRONG_LENGTH
    raise BadCode(fault)


def _candidates(text: str) -> Iterator[str]:
    """A code as it is printed shuts out a message's other numbers, which might pass the check."""
    plain = unicodedata.normalize("NFKC", text)
    plain = "".join(each for each in plain if unicodedata.category(each) != "Cf")
    yield from _AS_PRINTED.findall(plain) or (*_IN_FOURS.findall(plain), *_RUN.findall(plain))
