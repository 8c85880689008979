"""What the player is told when a record cannot be read, or a match cannot be saved."""

from alsos_qt.storage.database.trouble import Trouble
from alsos_qt.storage.records.faults import Fault, RecordError

from .language import translate
from .message import Message
from .reasons import refusal_text

_TOO_DEEP = Message("Faults", "It is nested deeper than the limit of %n levels.")


def trouble_text(trouble: Trouble) -> str:
    cause = {
        Trouble.DISK_FULL: translate("Faults", "The disk is full."),
        Trouble.UNWRITABLE: translate("Faults", "The folder for saved games cannot be written."),
        Trouble.SECOND_COPY: translate("Faults", "Alsós is already open in another window."),
        Trouble.NEWER_DATA: translate(
            "Faults", "Your saved games are from a newer Alsós, and are left untouched."
        ),
        Trouble.DAMAGED: translate("Faults", "The file of saved games is damaged."),
        Trouble.REFUSED: translate(
            "Faults", "A fault in the program keeps a match from being saved."
        ),
    }[trouble]
    return cause + " " + translate("Faults", "You can play, but the game is not being saved.")


def fault_text(error: RecordError) -> str:
    cause = _cause(error)
    if error.reason and error.table:
        cause += f" {refusal_text(error.reason, error.table, error.refused)}"
    if error.needs_format_2:
        cause += " " + translate("Faults", 'For its options the record needs "format": 2.')
    if error.action:
        pattern = translate("Faults", "Deal {deal}, action {action}: {cause}")
    else:
        pattern = translate("Faults", "Deal {deal}: {cause}") if error.deal else "{cause}"
    return pattern.format(deal=error.deal, action=error.action, cause=cause)


def _cause(error: RecordError) -> str:
    if error.fault is Fault.TOO_DEEP:
        return _TOO_DEEP(int(error.what))
    return {
        Fault.NO_FILE: translate("Faults", "There is no such file."),
        Fault.UNREADABLE: translate("Faults", "The system refused to read it ({what})."),
        Fault.EMPTY: translate("Faults", "It is empty."),
        Fault.TOO_LARGE: translate("Faults", "It is larger than the limit of {what} MB."),
        Fault.TOO_MANY_DEALS: translate("Faults", "It has more deals than the limit of {what}."),
        Fault.NOT_A_RECORD: translate("Faults", "It is not an Alsós record."),
        Fault.NOT_A_RULE_SET: translate("Faults", "It is not an Alsós rule set."),
        Fault.RULE_SET_FOR_RECORD: translate("Faults", "It is a rule set, not a match."),
        Fault.RECORD_FOR_RULE_SET: translate(
            "Faults", "It is the record of a match, not a rule set. Game → Open record opens it."
        ),
        Fault.OPTION_OUTSIDE_RULES: translate(
            "Faults", "The option “{what}” must stand inside the entry “rules”."
        ),
        Fault.CUT_SHORT: translate("Faults", "It is cut short: the end is missing."),
        Fault.BAD_JSON: translate("Faults", "Its text is garbled at line {what}, column {value}."),
        Fault.SEVERAL_RECORDS: translate("Faults", "It holds more than one record."),
        Fault.NEWER_FORMAT: translate("Faults", "It needs a newer Alsós (format {what})."),
        Fault.MISSING: translate("Faults", "The entry “{what}” is missing."),
        Fault.REPEATED: translate("Faults", "The entry “{what}” has two different values."),
        Fault.BAD_VALUE: translate("Faults", "The entry “{what}” cannot be {value}."),
        Fault.UNKNOWN_OPTION: translate("Faults", "Its rule set has no option “{what}”."),
        Fault.NO_DEALS: translate("Faults", "It has no deals."),
        Fault.UNKNOWN_CARD: translate("Faults", "The pack holds “{what}”, which is not a card."),
        Fault.CARD_TWICE: translate("Faults", "The pack holds a card twice: {what}."),
        Fault.CARDS_MISSING: translate("Faults", "Missing from the pack: {what}."),
        Fault.UNKNOWN_ACTION: translate("Faults", "“{what}” is not an action."),
        Fault.ILLEGAL_ACTION: translate("Faults", "“{what}” is against the rules here."),
        Fault.UNFINISHED: translate("Faults", "It is unfinished, yet another deal follows."),
    }[error.fault].format(what=error.what, value=error.value)
