"""The hint beside the table, and the list of choices under any advice."""

from alsos_qt.engine import Action, Table

from ..message import Message
from .choices import choice_name, percent

TITLE = Message("CoachHints", "Hint")
DO_IT = Message("CoachHints", "Do it")
CLOSE = Message("CoachHints", "Close")
THINKING = Message("CoachHints", "Let me think…")
HANDS_NOT_LOOKED_AT = Message("CoachHints", "I have not looked at the other hands.")

VALUE_COLUMN = Message("CoachHints", "value")
ALSO = Message("CoachHints", "Also: {choice}")
_WITH_CHANCE = Message("CoachHints", "{choice} ({chance} to make it)")
WHOLE_TURN = Message("CoachHints", "All of these")


def choice_heading(action: Action, table: Table) -> str:
    """Stands over the reasons for this choice."""
    return f"{choice_name(action, table)}:"


def option_name(action: Action, table: Table, chance: float | None) -> str:
    """A choice in the list, with its chance of success if it has one."""
    name = choice_name(action, table)
    return name if chance is None else _WITH_CHANCE(choice=name, chance=percent(chance))
