"""A named rule set as a small file, and back. docs/records.md describes it."""

import json
from typing import Any, NamedTuple

from alsos_qt.engine import Rules

from .plain_text import clean_name
from .records.faults import Fault, RecordError
from .records.fields import bad_value, required
from .records.format import RULE_SET_KEY, format_of, is_rule_set, parse_record
from .records.loose_json import json_object
from .records.rules import refuse_stray_options, rules_from_json
from .sitting import Sitting

_FORMAT = 2  # a record's, so that a release which lacks an option says that it is too old
LONGEST_TITLE = 40


class NamedRules(NamedTuple):
    name: str
    rules: Rules  # the number of players is no part of a rule set


def clean_title(name: str) -> str:
    return clean_name(name, LONGEST_TITLE)


def write_rule_set(named: NamedRules) -> str:
    rules = {"preset": named.rules.name, **dict(named.rules.changes)}
    fields = {"format": _FORMAT, RULE_SET_KEY: named.name, "rules": rules}
    return json.dumps(fields, ensure_ascii=False, indent=1) + "\n"


def parse_rule_set(text: str) -> NamedRules:
    """Raises RecordError, and nothing else."""
    fields = json_object(text)
    if "deals" in fields:
        raise RecordError(Fault.RECORD_FOR_RULE_SET)
    if not fields.keys() & {RULE_SET_KEY, "rules"}:
        raise RecordError(Fault.NOT_A_RULE_SET)
    return _named_rules(fields)


def parse_either(text: str) -> Sitting | NamedRules:
    """A record or a rule set, for both come in files of one kind. Raises RecordError."""
    fields = json_object(text)
    rules = fields.get("rules")
    unnamed = "deals" not in fields and isinstance(rules, dict) and "players" not in rules
    return _named_rules(fields) if is_rule_set(fields) or unnamed else parse_record(text)


def _named_rules(fields: dict[str, Any]) -> NamedRules:
    format_of(fields)
    if not (name := clean_title(required(fields, RULE_SET_KEY, str))):
        raise bad_value(RULE_SET_KEY, fields[RULE_SET_KEY])
    rules = rules_from_json({**required(fields, "rules", dict), "players": 3})
    refuse_stray_options(fields, rules)
    return NamedRules(name, rules)
