"""A record: a sitting as JSON text, and back. docs/records.md describes the format."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import Any

from alsos_qt.engine import PACK, Action, Deal, IllegalAction, Length, Match, Rules
from alsos_qt.engine.dealing import HIGHEST_NUMBER, numbered_pack

from ..plain_text import clean_name
from ..sitting import GUEST, REGULARS, Computer, Occupant, Person, Sitting
from .faults import Fault, RecordError
from .fields import as_json, as_switch, as_whole, bad_value, required
from .loose_json import json_object
from .rules import (
    beyond_format_1,
    format_1_rules_from_json,
    refuse_stray_options,
    rules_as_json,
    rules_meant,
)

NEWEST_FORMAT = 3
RULE_SET_KEY = "rule_set"
_USUAL_PEOPLE = (0,)  # before format 3 a record has one person, and no key to say otherwise
MOST_DEALS = 2000
_LONGEST_MATCH = 10_000
_LONGEST_TEXT = 2000  # of a pack or an action; a real one has under 100 letters
_CARD_OR_RANK = re.compile(r"\b(?:[ztpm][789xuoka]|[ztpmxuoka])\b")
_SPACED_SIGN = re.compile(" ?([:@]) ?")


class Unrecordable(ValueError):
    """No person sits at the table, so the record could be shown from no seat."""


def is_recordable(sitting: Sitting) -> bool:
    return bool(sitting.people)


def format_needed(sitting: Sitting) -> int:
    """The oldest format that can say all of it, so that as many releases as possible read it."""
    if sitting.people != _USUAL_PEOPLE:
        return 3
    return 2 if beyond_format_1(sitting.match.rules) else 1


def write_record(sitting: Sitting) -> str:
    """The record's text. Raises Unrecordable unless the sitting `is_recordable`."""
    if not is_recordable(sitting):
        raise Unrecordable("a record needs a person in one of its seats")
    head = {"format": format_needed(sitting), **sitting_as_json(sitting)}
    deals = ["  {" + _members(fields, ",\n   ") + "}" for fields in head.pop("deals")]
    return "{" + _members(head, ",\n ") + ',\n "deals": [\n' + ",\n".join(deals) + "]}\n"


def sitting_as_json(sitting: Sitting) -> dict[str, Any]:
    """Every key of a record but `format`."""
    match = sitting.match
    return {
        "rules": rules_as_json(match.rules),
        "match": match.length._asdict(),
        "names": sitting.names,
        "levels": sitting.levels,
        **({} if sitting.people == _USUAL_PEOPLE else {"people": sitting.people}),
        **({"open_handed": True} if sitting.open_handed else {}),
        "deals": [
            {
                **({} if deal.number is None else {"number": deal.number}),
                **({"aided": True} if place in sitting.aided else {}),
                "dealer": deal.dealer,
                "pack": " ".join(deal.pack),
                "actions": [str(action) for action in deal.actions],
            }
            for place, deal in enumerate(match.deals)
        ],
    }


def _members(fields: dict[str, Any], between: str) -> str:
    return between.join(f'"{key}": {as_json(value)}' for key, value in fields.items())


def is_rule_set(fields: dict[str, Any]) -> bool:
    return RULE_SET_KEY in fields and "deals" not in fields


def format_of(fields: dict[str, Any]) -> int:
    """The format that a file names. Raises RecordError unless this release reads it."""
    version = as_whole(required(fields, "format"))
    if type(version) is not int or version < 1:
        raise bad_value("format", version)
    if version > NEWEST_FORMAT:
        raise RecordError(Fault.NEWER_FORMAT, version)
    return version


def parse_record(text: str) -> Sitting:
    """The sitting in a record, with every action checked. Raises RecordError, and nothing else."""
    record = json_object(text)
    if not record.keys() & {"format", "rules", "deals"}:
        raise RecordError(Fault.NOT_A_RECORD)
    if is_rule_set(record):
        raise RecordError(Fault.RULE_SET_FOR_RECORD)
    version = format_of(record)
    named = required(record, "rules", dict)
    rules = (format_1_rules_from_json if version == 1 else rules_meant)(named)
    if version > 1:
        refuse_stray_options(record, rules)
    people = _people(required(record, "people", list), rules) if version > 2 else _USUAL_PEOPLE
    listed = required(record, "deals", list)
    if len(listed) > MOST_DEALS:
        raise RecordError(Fault.TOO_MANY_DEALS, MOST_DEALS)
    if not listed:
        raise RecordError(Fault.NO_DEALS)
    try:
        deals = _deals(rules, listed)
    except RecordError as error:
        error.needs_format_2 = version == 1 and _format_2_gets_past(error, named, listed)
        raise
    return Sitting(
        Match(rules, _length(record.get("match")), deals),
        _seats(record, rules, people),
        frozenset(
            place for place, each in enumerate(listed) if as_switch(each.get("aided")) is True
        ),
        open_handed=len(people) > 1 and as_switch(record.get("open_handed")) is True,
    )


def after_actions(deal: Deal, actions: Sequence[object]) -> Deal:
    """The deal after actions given as text. Raises RecordError at the first bad one."""
    for count, text in enumerate(actions, 1):
        try:
            deal = deal.after(_action(text))
        except IllegalAction as refusal:
            error = RecordError(Fault.ILLEGAL_ACTION, refusal.action, reason=refusal.reason)
            error.action, error.table = count, deal.table
            raise error from None
        except RecordError as unknown:
            unknown.action = count
            raise
    return deal


def _people(listed: list[object], rules: Rules) -> tuple[int, ...]:
    seats = [as_whole(each) for each in listed]
    if not seats or not all(type(each) is int and each in range(rules.players) for each in seats):
        raise bad_value("people", listed)
    return tuple(sorted(set(seats)))


def _deals(rules: Rules, listed: list[object]) -> tuple[Deal, ...]:
    deals = []
    for count, fields in enumerate(listed, 1):
        try:
            deals.append(_deal(rules, fields))
            if deals[-1].to_act is not None and count < len(listed):
                raise RecordError(Fault.UNFINISHED)
        except RecordError as error:
            error.deal = count
            raise
    return tuple(deals)


def _format_2_gets_past(error: RecordError, named: dict[str, Any], listed: list[object]) -> bool:
    """Whether the fault is gone once the options that format 1 passes over are obeyed."""
    try:
        _deals(rules_meant(named), listed[: error.deal + 1])
    except RecordError as other:
        return (other.deal, other.action or inf) > (error.deal, error.action or inf)
    return True


def _deal(rules: Rules, fields: object) -> Deal:
    if not isinstance(fields, dict):
        raise bad_value("deals", fields)
    dealer, pack = as_whole(required(fields, "dealer")), _pack(required(fields, "pack"))
    if type(dealer) is not int or dealer not in range(rules.players):
        raise bad_value("dealer", dealer)
    deal = Deal.start(rules, pack, dealer)
    # The pack is the truth: a number that names other cards is dropped.
    number = as_whole(fields.get("number"))
    fits = type(number) is int and 0 <= number <= HIGHEST_NUMBER
    if fits and number % rules.players == dealer and numbered_pack(number) == pack:
        deal = replace(deal, number=number)
    return after_actions(deal, required(fields, "actions", list))


def _pack(value: object) -> tuple[str, ...]:
    if isinstance(value, list) and all(isinstance(card, str) for card in value):
        value = " ".join(value)
    if not isinstance(value, str) or len(value) > _LONGEST_TEXT:
        raise bad_value("pack", value)
    cards = value.upper().replace(",", " ").split()
    for place, card in enumerate(cards):
        if card not in PACK:
            raise RecordError(Fault.UNKNOWN_CARD, card)
        if card in cards[:place]:
            raise RecordError(Fault.CARD_TWICE, card)
    if len(cards) < len(PACK):
        raise RecordError(Fault.CARDS_MISSING, " ".join(card for card in PACK if card not in cards))
    return tuple(cards)


def _action(text: object) -> Action:
    if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
        raise RecordError(Fault.UNKNOWN_ACTION, as_json(text))
    try:
        return Action.parse(text)
    except ValueError:
        letters = unicodedata.normalize("NFKD", text.lower())
    plain = " ".join("".join(each for each in letters if not unicodedata.combining(each)).split())
    plain = _CARD_OR_RANK.sub(lambda name: name[0].upper(), _SPACED_SIGN.sub(r"\1", plain))
    try:
        return Action.parse(plain)
    except ValueError:
        raise RecordError(Fault.UNKNOWN_ACTION, text) from None


# The keys below are optional, and another program may use their names for something else.


def _length(fields: object) -> Length:
    if isinstance(fields, dict):
        numbers = [as_whole(fields.get(key, 0)) for key in Length._fields]
        if all(type(each) is int and 0 <= each <= _LONGEST_MATCH for each in numbers):
            return Length(*numbers)
    return Length()


def _by_seat(value: object, rules: Rules) -> list[str]:
    if isinstance(value, list) and len(value) == rules.players:
        return [each if isinstance(each, str) else "" for each in value]
    return [""] * rules.players


def _seats(record: dict[str, Any], rules: Rules, people: Sequence[int]) -> tuple[Occupant, ...]:
    """A lone person is whoever opens the record. Several are guests, for it names no profile."""
    names = map(clean_name, _by_seat(record.get("names"), rules))
    levels = (level.strip().lower() for level in _by_seat(record.get("levels"), rules))
    return tuple(
        Person(name, GUEST if len(people) > 1 else None)
        if seat in people
        else Computer(level if level in REGULARS else "", name)
        for seat, (name, level) in enumerate(zip(names, levels, strict=True))
    )
