"""What the drills and the rule book call the rules that they follow."""

from alsos_qt.engine import Rules

from ..play.rule_sets import table_titles
from ..preferences import Preferences
from ..text.learn.rule_sets import rules_title


def rules_name(prefs: Preferences, rules: Rules) -> str:
    """Changed rules go by the name of a rule set that has them, if there is one."""
    named = table_titles(prefs).get(rules) if rules.changes else None
    return named or rules_title(rules)
