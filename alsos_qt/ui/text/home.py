"""The start screen."""

from collections.abc import Sequence

from .message import Message
from .people import difficulty_name, joined, short_name

PLAY = Message("Home", "Play")
NEW_MATCH = Message("Home", "New match")
TWO = Message("Home", "Two")
THREE = Message("Home", "Three")
PLAYERS = Message("Home", "Players")
OPPONENT = Message("Home", "Opponent")
RULES = Message("Home", "Rules")
TAGLINE = Message("Home", "The card game of Budapest's coffee houses")
EDIT_RULES = Message("Home", "Change the rules…")
LARGER_TEXT = Message("Home", "Larger text")
EVEN_LARGER = Message("Home", "Even larger")
NORMAL_TEXT = Message("Home", "Normal text")

REGULARS = Message("Home", "The regulars' table")
_ONE_WAITS = Message("Home", "{name} is waiting for you")
_TWO_WAIT = Message("Home", "{names} are waiting")
_IN_NEW_MATCH = Message("Home", "New match: {names}")
ROUND_BEGUN = Message("Home", "your duplicate round")

# The three lines of the slate, which read as one phrase.
FOR_TWO = Message("Home", "Alsós for two")
FOR_THREE = Message("Home", "Alsós for three")
_AGAINST_ONE = Message("Home", "against {name} ({difficulty})")
_AGAINST_TWO = Message("Home", "against {names}")
BY_RULES = {
    "house": Message("Home", "by the house rules"),
    "classic": Message("Home", "by the classic rules"),
}


def against(opponents: Sequence[str], levels: Sequence[str]) -> str:
    names = joined([short_name(name) for name in opponents])
    if len(opponents) > 1:
        return _AGAINST_TWO(names=names)
    return _AGAINST_ONE(name=names, difficulty=difficulty_name(levels[0]))


def waiting(opponents: Sequence[str]) -> str:
    names = joined([short_name(name) for name in opponents])
    return _ONE_WAITS(name=names) if len(opponents) == 1 else _TWO_WAIT(names=names)


def in_new_match(opponents: Sequence[str]) -> str:
    return _IN_NEW_MATCH(names=", ".join(map(short_name, opponents)))


def against_names(opponents: Sequence[str]) -> str:
    return _AGAINST_TWO(names=joined([short_name(name) for name in opponents]))
