"""Checks on single stored values, any of which may be garbled in a file that is otherwise sound."""

import json
from contextlib import suppress
from functools import lru_cache

from alsos_qt.engine import Length, Rules

from ..plain_text import clean_name
from ..records.rules import rules_from_json
from ..sitting import REGULARS

# What reading a garbled value can raise.
GARBLED = (ValueError, TypeError, AttributeError, RecursionError)
LARGEST = 10**9  # no count or score in a sound row is further from zero
LATEST = 32 * 10**9  # nor is any time later: every system can show the years up to 3000

# The seats that hold a person, in a query on `matches`, for `read_levels`.
PEOPLE = "(SELECT group_concat(seat) FROM people WHERE people.match = matches.id)"


def read_whole(value: object, least: int = 0) -> int:
    if type(value) is not int or not least <= value <= LARGEST:
        raise ValueError(value)
    return value


def read_length(*values: object) -> Length:
    return Length(*map(read_whole, values))


@lru_cache
def read_rules(preset: str, players: int, options: str) -> Rules:
    """Refuses a later release's option: the match must not go on, and be saved, without it."""
    return rules_from_json({**json.loads(options), "preset": preset, "players": players})


@lru_cache
def read_levels(text: str, people: str, players: int) -> tuple[str, ...]:
    """The levels by seat, once it is sure that those of the `people`, and no others, are empty."""
    levels, seats = tuple(json.loads(text)), sorted(map(int, people.split(",")))
    others = [seat for seat, level in enumerate(levels) if level not in REGULARS]
    if len(levels) != players or others != seats or any(levels[seat] != "" for seat in seats):
        raise ValueError(text)
    return levels


# A match can do without these, so a garbled one reads as absent.


@lru_cache
def read_names(text: str, players: int) -> tuple[str, ...]:
    with suppress(*GARBLED):
        if isinstance(names := json.loads(text), list) and len(names) == players:
            return tuple(name if name.isprintable() else clean_name(name) for name in names)
    return ("",) * players


def read_number(value: object) -> int | None:
    return value if type(value) is int and 0 <= value <= LARGEST else None


def read_time(value: object) -> float:
    return value if isinstance(value, int | float) and 0 < value <= LATEST else 0
