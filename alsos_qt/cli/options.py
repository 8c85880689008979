"""The rules' options as the commands read and print them: NAME=VALUE."""

from collections.abc import Iterable
from difflib import get_close_matches

from alsos_qt.engine import BadRules, Rules
from alsos_qt.engine.rules import SWITCHES, option_range
from alsos_qt.storage.records.fields import as_json
from alsos_qt.storage.records.rules import option_value


class BadOption(ValueError):
    """Its text is one line that names the fault."""


def table_words(rules: Rules) -> list[str]:
    """The number of players, and each option that differs from the preset.

    >>> table_words(Rules.preset("house", 3, betli_bid=True))
    ['3 players', 'betli_bid=true']
    """
    changes = (f"{option}={as_json(value)}" for option, value in rules.changes)
    return [f"{rules.players} players", *changes]


def with_options(rules: Rules, texts: Iterable[str]) -> Rules:
    """The rules with each NAME=VALUE set. Raises BadOption."""
    given: dict[str, int] = {}
    for text in texts:
        name, sign, spelled = (part.strip() for part in text.lower().partition("="))
        if not sign:
            raise BadOption(f"{text!r} is not NAME=VALUE")
        if name not in rules.options:
            raise BadOption(_unknown(name, rules))
        value = option_value(name, spelled)
        try:
            rules = rules.changed(**{name: value})
        except BadRules:
            raise BadOption(f"{name} is {_values(name)}, not {spelled!r}") from None
        if given.setdefault(name, value) != value:
            raise BadOption(f"{name} is given twice, with different values")
    return rules


def _unknown(name: str, rules: Rules) -> str:
    near = get_close_matches(name, list(rules.options), n=1, cutoff=0.8)
    guess = f"; did you mean {near[0]}?" if near else ""
    return f"the {rules.name} rules have no option {name!r}{guess}"


def _values(name: str) -> str:
    values = option_range(name)
    whole = f"a whole number from {values[0]} to {values[-1]}"
    return "true or false" if name in SWITCHES else whole
