"""A record: a sitting as JSON text, and back. docs/records.md describes the format."""

import json
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from alsos_qt.engine import PACK, Action, BadRules, Deal, IllegalAction, Length, Match, Rules
from alsos_qt.engine.dealing import HIGHEST_NUMBER, numbered_pack

from ..plain_text import clean_name
from ..sitting import LEVELS, Sitting, against_computers
from .faults import Fault, RecordError
from .loose_json import Repeated, json_object

FORMAT = 1
_PERSONS_SEAT = 0  # format 1 has one person, who sits here, and no key to say otherwise
MOST_DEALS = 2000
_LONGEST_MATCH = 10_000
_LONGEST_TEXT = 2000  # of a pack or an action; a real one has under 100 letters
_CARD_OR_RANK = re.compile(r"\b(?:[ztpm][789xuoka]|[ztpmxuoka])\b")
_SPACED_SIGN = re.compile(" ?([:@]) ?")


class Unrecordable(ValueError):
    """The format cannot say who is in the sitting's seats, so its record would be misread."""


def is_recordable(sitting: Sitting) -> bool:
    return sitting.people == (_PERSONS_SEAT,)


def write_record(sitting: Sitting) -> str:
    """The record's text. Raises Unrecordable unless the sitting `is_recordable`."""
    if not is_recordable(sitting):
        raise Unrecordable(f"format {FORMAT} cannot have people in the seats {sitting.people}")
    head = {"format": FORMAT, **sitting_as_json(sitting)}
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
    return between.join(f'"{key}": {_shown(value)}' for key, value in fields.items())


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=lambda _: "?")


def rules_as_json(rules: Rules) -> dict[str, Any]:
    return {"preset": rules.name, "players": rules.players, **dict(rules.changes)}


def parse_record(text: str) -> Sitting:
    """The sitting in a record, with every action checked. Raises RecordError, and nothing else."""
    record = json_object(text)
    if not record.keys() & {"format", "rules", "deals"}:
        raise RecordError(Fault.NOT_A_RECORD)
    version = _whole(_field(record, "format"))
    if type(version) is not int or version < 1:
        raise _bad("format", version)
    if version > FORMAT:
        raise RecordError(Fault.NEWER_FORMAT, version)
    rules = rules_from_json(_field(record, "rules", dict))
    listed = _field(record, "deals", list)
    if len(listed) > MOST_DEALS:
        raise RecordError(Fault.TOO_MANY_DEALS, MOST_DEALS)
    if not listed:
        raise RecordError(Fault.NO_DEALS)
    deals = []
    for count, fields in enumerate(listed, 1):
        try:
            deals.append(_deal(rules, fields))
            if deals[-1].to_act is not None and count < len(listed):
                raise RecordError(Fault.UNFINISHED)
        except RecordError as error:
            error.deal = count
            raise
    return Sitting(
        Match(rules, _length(record.get("match")), tuple(deals)),
        against_computers(
            _PERSONS_SEAT,
            tuple(map(clean_name, _by_seat(record.get("names"), rules))),
            _levels(_by_seat(record.get("levels"), rules)),
        ),
        frozenset(place for place, each in enumerate(listed) if _switch(each.get("aided")) is True),
    )


def rules_from_json(fields: dict[str, Any]) -> Rules:
    """The rules that a record names. Keys that are no option of its preset are passed over."""
    name, players = _field(fields, "preset", str).strip().lower(), _whole(_field(fields, "players"))
    try:
        options = {
            option: (_switch if isinstance(default, bool) else _whole)(_field(fields, option))
            for option, default in Rules.preset(name, players).options.items()
            if fields.get(option) is not None
        }
        return Rules.preset(name, players, **options)
    except BadRules as error:
        raise _bad(error.option, error.value) from None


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


def _deal(rules: Rules, fields: object) -> Deal:
    if not isinstance(fields, dict):
        raise _bad("deals", fields)
    dealer, pack = _whole(_field(fields, "dealer")), _pack(_field(fields, "pack"))
    if type(dealer) is not int or dealer not in range(rules.players):
        raise _bad("dealer", dealer)
    deal = Deal.start(rules, pack, dealer)
    # The pack is the truth: a number that names other cards is dropped.
    number = _whole(fields.get("number"))
    fits = type(number) is int and 0 <= number <= HIGHEST_NUMBER
    if fits and number % rules.players == dealer and numbered_pack(number) == pack:
        deal = replace(deal, number=number)
    return after_actions(deal, _field(fields, "actions", list))


def _pack(value: object) -> tuple[str, ...]:
    if isinstance(value, list) and all(isinstance(card, str) for card in value):
        value = " ".join(value)
    if not isinstance(value, str) or len(value) > _LONGEST_TEXT:
        raise _bad("pack", value)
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
        raise RecordError(Fault.UNKNOWN_ACTION, _shown(text))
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


def _field(fields: dict[str, Any], key: str, kind: type = object) -> Any:
    if key not in fields:
        raise RecordError(Fault.MISSING, key)
    if isinstance(fields[key], Repeated):
        raise RecordError(Fault.REPEATED, key)
    if not isinstance(fields[key], kind):
        raise _bad(key, fields[key])
    return fields[key]


def _bad(key: str, value: object) -> RecordError:
    return RecordError(Fault.BAD_VALUE, key, _shown(value))


def _whole(value: Any) -> Any:
    """2 for 2.0 and for "2"; anything else as it is."""
    if isinstance(value, str) and re.fullmatch(r"[0-9]{1,12}", value.strip()):
        return int(value.strip())
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _switch(value: Any) -> Any:
    spelled = str(value).strip().lower() if isinstance(value, str | int) else ""
    return {"true": True, "1": True, "false": False, "0": False}.get(spelled, value)


# The keys below are optional, and another program may use their names for something else.


def _length(fields: object) -> Length:
    if isinstance(fields, dict):
        numbers = [_whole(fields.get(key, 0)) for key in Length._fields]
        if all(type(each) is int and 0 <= each <= _LONGEST_MATCH for each in numbers):
            return Length(*numbers)
    return Length()


def _by_seat(value: object, rules: Rules) -> list[str]:
    if isinstance(value, list) and len(value) == rules.players:
        return [each if isinstance(each, str) else "" for each in value]
    return [""] * rules.players


def _levels(given: list[str]) -> tuple[str, ...]:
    levels = [level.strip().lower() for level in given]
    return tuple(
        level if level in LEVELS and seat != _PERSONS_SEAT else ""
        for seat, level in enumerate(levels)
    )
