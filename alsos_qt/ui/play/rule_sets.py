"""The rule sets to choose from: the presets, two examples, and those that the player named."""

import secrets
from contextlib import suppress
from functools import cache
from itertools import count
from typing import NamedTuple

from alsos_qt.engine import BadRules, Rules
from alsos_qt.engine.presets import CLASSIC, HOUSE, PRESETS
from alsos_qt.storage.rule_set_file import LONGEST_TITLE, NamedRules, clean_title

from ..preferences import Preferences, Setting
from ..text.matches import players_text
from ..text.rule_sets import changed_name, shipped_name

# By key: the preset, and the options that differ from it.
_SHIPPED: dict[str, tuple[str, dict[str, int]]] = {
    **{name: (name, {}) for name in PRESETS},
    "literal": (
        HOUSE.name,
        {
            "tuletroa_ace": True,
            "declarer_first": True,
            "trump_meld_wins": True,
            "points_ketszazas": 100,
        },
    ),
    "coffee_house": (
        CLASSIC.name,
        {f"stake_{each}": CLASSIC.usual_stake(each) for each in CLASSIC.figures if each.row.extra},
    ),
}

RULE_SET = Setting("match/preset", HOUSE.name)  # the key of the one that new matches use
# By key: [name, preset]. The rules are the whole family's, and only the choice is one's own.
OWN_RULE_SETS: Setting[dict[str, list[str]]] = Setting("match/rule_sets", {}, shared=True)


@cache
def options_setting(key: str) -> Setting[dict[str, int]]:
    """The options in which a rule set differs from its preset."""
    return Setting(f"{key}/options", _SHIPPED[key][1] if key in _SHIPPED else {}, shared=True)


class RuleSet(NamedTuple):
    key: str
    name: str
    rules: Rules  # for three players, with whom every option matters

    @property
    def is_own(self) -> bool:
        return self.key not in _SHIPPED

    @property
    def is_changed(self) -> bool:
        """Whether it is one of the program's own, and no longer as it came."""
        return not self.is_own and dict(self.rules.changes) != _SHIPPED[self.key][1]

    @property
    def title(self) -> str:
        return changed_name(self.name) if self.is_changed else self.name

    def for_players(self, players: int) -> Rules:
        return Rules(self.rules.name, players, self.rules.changes)


def rule_sets(prefs: Preferences) -> list[RuleSet]:
    heads = {key: (shipped_name(key), preset) for key, (preset, _) in _SHIPPED.items()}
    for key, head in prefs[OWN_RULE_SETS].items():
        match head:
            case [str(name), str(preset)] if preset in PRESETS and key not in _SHIPPED:
                heads[key] = clean_title(name), preset
    return [RuleSet(key, name, _rules(prefs, key, preset)) for key, (name, preset) in heads.items()]


def _rules(prefs: Preferences, key: str, preset: str) -> Rules:
    setting = options_setting(key)
    with suppress(BadRules, TypeError):
        return Rules.preset(preset, 3, **prefs[setting])
    return Rules.preset(preset, 3, **setting.default)


def find_rule_set(prefs: Preferences, key: str) -> RuleSet:
    """The one with this key, or the default if there is none."""
    offered = rule_sets(prefs)
    return next((each for each in offered if each.key == key), offered[0])


def chosen_rule_set(prefs: Preferences) -> RuleSet:
    return find_rule_set(prefs, prefs[RULE_SET])


def table_titles(prefs: Preferences) -> dict[Rules, str]:
    """Each rule set for two and for three players. Of those with equal rules, the chosen one."""
    titles: dict[Rules, str] = {}
    for each in rule_sets(prefs):
        for players in (2, 3):
            if (rules := each.for_players(players)) not in titles or each.key == prefs[RULE_SET]:
                titles[rules] = f"{each.title}, {players_text(players)}"
    return titles


def name_of(prefs: Preferences, rules: Rules) -> str:
    """The name that these very rules have, the chosen one's before any other; else empty."""
    for each in (chosen_rule_set(prefs), *rule_sets(prefs)):
        if not each.is_changed and each.for_players(rules.players) == rules:
            return each.name
    return ""


def is_name_taken(prefs: Preferences, name: str) -> bool:
    return any(each.name.casefold() == name.casefold() for each in rule_sets(prefs))


def add_rule_set(prefs: Preferences, named: NamedRules) -> str:
    """Keeps a rule set, and returns its key. A name that is taken gets a number."""
    offered = rule_sets(prefs)
    for name in (_numbered(named.name, number) for number in count(1)):
        for each in offered:
            if each.name == name and each.for_players(named.rules.players) == named.rules:
                return each.key
        if not is_name_taken(prefs, name):
            break
    key = f"rules_{secrets.token_hex(4)}"
    prefs[options_setting(key)] = dict(named.rules.changes)
    prefs[OWN_RULE_SETS] = {**prefs[OWN_RULE_SETS], key: [name, named.rules.name]}
    return key


def _numbered(name: str, number: int) -> str:
    ending = f" ({number})" if number > 1 else ""
    return name[: LONGEST_TITLE - len(ending)].rstrip() + ending


def delete_rule_set(prefs: Preferences, doomed: RuleSet) -> None:
    """Forgets one of the player's own. If it was the chosen one, its preset takes its place."""
    if prefs[RULE_SET] == doomed.key:
        prefs[RULE_SET] = doomed.rules.name
    own = prefs[OWN_RULE_SETS]
    prefs[OWN_RULE_SETS] = {key: head for key, head in own.items() if key != doomed.key}
    prefs.forget(options_setting(doomed.key))
