"""The settings that make the next match."""

import secrets
from collections.abc import Sequence

from alsos_qt.engine import Length, Match, Rules
from alsos_qt.engine.presets import PRESETS
from alsos_qt.storage.sitting import REGULARS, Sitting, against_computers

from ..preferences import Preferences, Setting
from ..text.people import seat_names, with_regulars
from .rule_sets import chosen_rule_set

PLAYERS = Setting("match/players", 2, (2, 3))
PERSONS_SEAT = 0  # in a new match
# Both by place at the table: 0 is the person's own, 1 is on their right, and 2 on their left.
NAMES = tuple(Setting(f"match/name{place}", "") for place in range(3))
OPPONENT_LEVELS = {place: Setting(f"match/level{place}", "club", REGULARS) for place in (1, 2)}
# By preset: [target, bonus, deals], unless it is the usual.
LENGTH: dict[str, Setting[list[int]]] = {name: Setting(f"{name}/length", []) for name in PRESETS}


def chosen_rules(prefs: Preferences) -> Rules:
    return chosen_rule_set(prefs).for_players(prefs[PLAYERS])


def chosen_length(prefs: Preferences, rules: Rules) -> Length:
    values = prefs[LENGTH[rules.name]]
    sound = len(values) == 3 and all(type(value) is int and value >= 0 for value in values)
    return Length(*values) if sound and (values[0] or values[2]) else Length.usual(rules)


def places(person: int, players: int) -> list[int]:
    """Each seat's place at the table, counted from the person's seat."""
    return [(seat - person) % players for seat in range(players)]


def chosen_levels(prefs: Preferences, players: int) -> list[str]:
    """By place, and empty for the person's own."""
    return ["", *(prefs[OPPONENT_LEVELS[place]] for place in range(1, players))]


def chosen_names(prefs: Preferences, players: int) -> tuple[str, ...]:
    """By place, as the next match will show them."""
    typed = [prefs[name] for name in NAMES[:players]]
    return seat_names(typed, 0, chosen_levels(prefs, players))


def known_names(
    prefs: Preferences, stored: Sequence[str], you: int, levels: Sequence[str] = ()
) -> list[str]:
    """A match that was played before the player took a name goes by the present one."""
    names = with_regulars(stored, levels, you)
    names[you] = names[you] or prefs[NAMES[0]]
    return names


def seated(prefs: Preferences, match: Match, seat: int = PERSONS_SEAT) -> Sitting:
    """The match with the person in `seat`, and the chosen names and opponents."""
    around = places(seat, match.rules.players)
    levels = [prefs[OPPONENT_LEVELS[place]] if place else "" for place in around]
    names = [prefs[NAMES[place]] for place in around]
    return Sitting(match, against_computers(seat, names, levels))


def seated_against(level: str, prefs: Preferences, match: Match) -> Sitting:
    """With opponents of this level. A name that was chosen for another level is left out."""
    chosen = seated(prefs, match)
    pairs = zip(chosen.names, chosen.levels, strict=True)
    names = [name if its_level in ("", level) else "" for name, its_level in pairs]
    return Sitting(match, against_computers(PERSONS_SEAT, names, [level] * len(names)))


def new_sitting(prefs: Preferences) -> Sitting:
    rules = chosen_rules(prefs)
    return seated(prefs, Match(rules, chosen_length(prefs, rules)).dealt(secrets.randbelow))
