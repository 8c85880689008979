"""Why a record cannot be read."""

from enum import Enum

from alsos_qt.engine import Action, Reason, Table

from ..plain_text import one_line

_LONGEST_QUOTE = 60


class Fault(Enum):
    """What is wrong with a record. Each value is the command line's wording of it."""

    NO_FILE = "there is no such file"
    UNREADABLE = "the file cannot be read ({what})"
    EMPTY = "it is empty"
    TOO_LARGE = "it is larger than the limit of {what} MB"
    TOO_DEEP = "it is nested deeper than the limit of {what} levels"
    TOO_MANY_DEALS = "it has more deals than the limit of {what}"
    NOT_A_RECORD = "it is not an Alsós record"
    NOT_A_RULE_SET = "it is not an Alsós rule set"
    RULE_SET_FOR_RECORD = "it is a rule set, not the record of a match"
    RECORD_FOR_RULE_SET = "it is the record of a match, not a rule set"
    OPTION_OUTSIDE_RULES = 'the option "{what}" stands outside "rules"'
    CUT_SHORT = "it is cut short: the end is missing"
    BAD_JSON = "it is not valid JSON at line {what}, column {value}"
    SEVERAL_RECORDS = "it holds more than one record"
    NEWER_FORMAT = "it is in format {what}, which needs a newer version of Alsós"
    MISSING = '"{what}" is missing'
    REPEATED = '"{what}" is given twice, with different values'
    BAD_VALUE = '"{what}" cannot be {value}'
    UNKNOWN_OPTION = 'its rule set has no option "{what}"'
    NO_DEALS = "it has no deals"
    UNKNOWN_CARD = 'the pack holds "{what}", which is not a card'
    CARD_TWICE = "the pack holds {what} twice"
    CARDS_MISSING = "the pack lacks {what}"
    UNKNOWN_ACTION = '"{what}" is not an action'
    ILLEGAL_ACTION = '"{what}" is against the rules here ({reason})'
    UNFINISHED = "it is unfinished, yet another deal follows"


def _quoted(value: object) -> str:
    text = str(value)
    return one_line(text[:_LONGEST_QUOTE]) + ("…" if len(text) > _LONGEST_QUOTE else "")


class RecordError(ValueError):
    """A fault and its place. `deal` and `action` count from 1, or are 0 if it lies elsewhere."""

    def __init__(
        self, fault: Fault, what: object = "", value: object = "", reason: Reason | None = None
    ) -> None:
        super().__init__(fault)
        self.fault, self.reason = fault, reason
        self.what, self.value = _quoted(what), _quoted(value)
        self.deal = self.action = 0
        self.refused = what if isinstance(what, Action) else None
        self.table: Table | None = None  # the position in which an action was refused
        self.needs_format_2 = False  # the record says format 1, and that is what causes the fault

    def __str__(self) -> str:
        reason = self.reason.name.lower().replace("_", " ") if self.reason else ""
        cause = self.fault.value.format(what=self.what, value=self.value, reason=reason)
        if self.needs_format_2:
            cause += '; for its options the record needs "format": 2'
        if self.action:
            return f"deal {self.deal}, action {self.action}: {cause}"
        return f"deal {self.deal}: {cause}" if self.deal else cause
