"""Which rules a drill or the rule book follows."""

from alsos_qt.engine import Rules

from ..message import Message
from ..people import preset_name

_PLAIN = Message("LearnRuleSets", "{preset} rules, %n players")
_CHANGED = Message("LearnRuleSets", "{preset} rules with changes, %n players")


def rules_title(rules: Rules) -> str:
    return (_CHANGED if rules.changes else _PLAIN)(rules.players, preset=preset_name(rules.name))
