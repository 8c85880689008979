"""The rules as JSON, and back: with every option, or with those that format 1 has."""

from collections.abc import Iterable
from typing import Any

from alsos_qt.engine import BadRules, Rules
from alsos_qt.engine.rules import SWITCHES

from .faults import Fault, RecordError
from .fields import as_switch, as_whole, bad_value, required

_TABLE_KEYS = ("preset", "players")  # all others are options

# The options of format 1 and their values. Release 1 knows no others, so this never changes.
_SWITCH, _STAKE, _POINTS = range(2), range(1, 101), range(1, 1001)
_FORMAT_1_OF_BOTH = {
    "plain_swap": _SWITCH,
    "kontra_limit": range(6),
    "stake_game": _STAKE,
    "stake_szanzadu": _STAKE,
    "stake_tuletroa": _STAKE,
    "stake_csalad": _STAKE,
    "stake_abszolut": _STAKE,
    "stake_szazas": _STAKE,
    "stake_negyvennegyes": _STAKE,
    "stake_ketszazas": _STAKE,
    "stake_ultimo": _STAKE,
    "stake_osszesadu": _STAKE,
    "stake_volat": _STAKE,
    "stake_betli": _STAKE,
    "points_abszolut": _POINTS,
    "points_abszolut_szanzadu": _POINTS,
    "points_szazas": _POINTS,
    "points_szazas_szanzadu": _POINTS,
    "points_ketszazas": _POINTS,
    "points_ketszazas_szanzadu": _POINTS,
}
_FORMAT_1 = {
    "house": {**_FORMAT_1_OF_BOTH, "bela_always_counts": _SWITCH},
    "classic": {**_FORMAT_1_OF_BOTH, "stake_kassza": _STAKE, "stake_klopitzky": _STAKE},
}


def rules_as_json(rules: Rules) -> dict[str, Any]:
    return {"preset": rules.name, "players": rules.players, **dict(rules.changes)}


def rules_from_json(fields: dict[str, Any]) -> Rules:
    """The rules that `fields` names. Raises RecordError, also for a key that its preset lacks."""
    usual = _usual_rules(fields)
    options = {}
    for key, value in fields.items():
        if key in _TABLE_KEYS or value is None:
            continue
        if key in usual.options:
            options[key] = option_value(key, required(fields, key))
        elif (key, as_switch(value)) != ("bela_always_counts", True):  # `Rules.preset` allows it
            raise RecordError(Fault.UNKNOWN_OPTION, key)
    try:
        return usual.changed(**options)
    except BadRules as error:
        raise bad_value(error.option, error.value) from None


def refuse_stray_options(fields: dict[str, Any], rules: Rules) -> None:
    """Raises RecordError for an option that stands beside "rules", where it would do nothing."""
    if stray := [key for key in fields if key in rules.options]:
        raise RecordError(Fault.OPTION_OUTSIDE_RULES, stray[0])


def option_value(option: str, spelled: object) -> Any:
    """The switch or the number that is meant, if it is one. `Rules` checks it."""
    return (as_switch if option in SWITCHES else as_whole)(spelled)


def format_1_rules_from_json(fields: dict[str, Any]) -> Rules:
    """The rules that release 1 reads in `fields`: it passes over the keys that it does not know."""
    rules = _rules_among(fields, _FORMAT_1[_usual_rules(fields).name])
    if beyond := beyond_format_1(rules):
        error = bad_value(beyond[0], rules.options[beyond[0]])
        error.needs_format_2 = True
        raise error
    return rules


def rules_meant(fields: dict[str, Any]) -> Rules:
    """With every option that `fields` names, passing over its other keys. Raises RecordError."""
    return _rules_among(fields, _usual_rules(fields).options)


def beyond_format_1(rules: Rules) -> list[str]:
    """The changed options that format 1 does not have, or not with that value."""
    known = _FORMAT_1[rules.name]
    return [option for option, value in rules.changes if value not in known.get(option, ())]


def _rules_among(fields: dict[str, Any], options: Iterable[str]) -> Rules:
    return rules_from_json({key: fields[key] for key in (*_TABLE_KEYS, *options) if key in fields})


def _usual_rules(fields: dict[str, Any]) -> Rules:
    name = required(fields, "preset", str).strip().lower()
    try:
        return Rules.preset(name, as_whole(required(fields, "players")))
    except BadRules as error:
        raise bad_value(error.option, error.value) from None
