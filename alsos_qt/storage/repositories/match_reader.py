"""A sitting from the rows of the database, with every action checked by playing it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from alsos_qt.engine import Deal, Match, Rules

from ..database.connections import Source
from ..records.format import after_actions
from ..sitting import FIRST_PROFILE, GUEST, Computer, Person, Sitting
from .values import (
    GARBLED,
    LARGEST,
    PEOPLE,
    read_length,
    read_levels,
    read_names,
    read_number,
    read_rules,
)


def stored_revision(source: Source, key: str) -> int | None:
    """A number that changes with each save of the match. None if it is not stored."""
    query = f"SELECT CAST(revision AS INTEGER) % {LARGEST} FROM matches WHERE key = ?"
    return next((revision for (revision,) in source.rows(query, [key])), None)


def read_sitting(
    source: Source, key: str, place: int = 0, profile: int = FIRST_PROFILE
) -> Sitting | None:
    """The stored match as the profile sees it, or None if it is not there or cannot be read.

    The `place` of a first try, which is below zero, gives that deal alone.
    """
    terms = "preset, players, options, target, bonus, length, open_handed"
    columns = f"id, {terms}, names, levels, {PEOPLE}"
    for match_id, *match in source.rows(f"SELECT {columns} FROM matches WHERE key = ?", [key]):
        rows = source.rows(
            "SELECT place, number, dealer, pack, actions, aided FROM deals WHERE match = ?"
            f" AND place {'=' if place < 0 else '>='} ? ORDER BY place",
            (match_id, min(place, 0)),
        )
        with suppress(*GARBLED):
            if rows and all(row[0] == due for due, row in enumerate(rows, min(place, 0))):
                seats = source.rows("SELECT seat, profile FROM people WHERE match = ?", [match_id])
                sitting = _seen_by(profile, _sitting(key, match, rows), dict(seats))
                return sitting.only(0) if place < 0 else sitting
    return None


def read_announced(source: Source, result: int, rules: Rules) -> Deal | None:
    """The deal of the result with this id, if it can be read and has an announcement in it."""
    query = (
        "SELECT deals.number, dealer, pack, actions FROM results JOIN deals ON deals.id = deal"
        " WHERE results.id = ? AND instr(actions, 'announce')"
    )
    for row in source.rows(query, [result]):
        with suppress(*GARBLED):
            return read_deal(rules, *row)
    return None


def _seen_by(profile: int, sitting: Sitting, stored: dict[int, Any]) -> Sitting:
    """Its people have their profiles, unless it is all the profile's own."""
    profiles = {
        seat: max(each, GUEST) if type(each) is int else GUEST for seat, each in stored.items()
    }
    if set(profiles.values()) == {profile}:
        return sitting
    seats = tuple(
        Person(each.name, profiles.get(seat, GUEST)) if isinstance(each, Person) else each
        for seat, each in enumerate(sitting.seats)
    )
    own = (seat for seat in sitting.people if profiles.get(seat) == profile)
    return replace(sitting, seats=seats, shown_from=next(own, None))


def read_deal(rules: Rules, number: object, dealer: int, pack: str, actions: str) -> Deal:
    start = replace(Deal.start(rules, pack.split(), dealer), number=read_number(number))
    return after_actions(start, actions.split(",") if actions else ())


def _sitting(key: str, match: Sequence[Any], rows: Sequence[Sequence[Any]]) -> Sitting:
    preset, players, options, target, bonus, length, open_handed, names, levels, people = match
    rules = read_rules(preset, players, options)
    deals = tuple(read_deal(rules, *row[1:-1]) for row in rows)
    if not isinstance(key, str) or not all(deal.result for deal in deals[:-1]):
        raise ValueError(key)
    names, levels = read_names(names, rules.players), read_levels(levels, people, rules.players)
    return Sitting(
        Match(rules, read_length(target, bonus, length), deals),
        tuple(
            Computer(level, name) if level else Person(name)
            for name, level in zip(names, levels, strict=True)
        ),
        frozenset(place for place, row in enumerate(rows) if row[-1]),
        key,
        open_handed=open_handed == 1 and levels.count("") > 1,
    )
