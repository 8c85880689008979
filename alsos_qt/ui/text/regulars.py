"""The regulars, their tables, and the player's accounts with them."""

from collections.abc import Sequence

from alsos_qt.storage.repositories.accounts import Account

from .faces import DESCRIPTIONS, NAMED
from .matches import signed
from .message import Message
from .people import REGULAR_NAMES, joined

COMMAND = Message("Regulars", "The regu&lars' table")
TITLE = Message("Regulars", "The regulars")
SHORT_MATCH = Message("Regulars", "Just {deals} deals")
ONE_OPPONENT = Message("Regulars", "One opponent")
TWO_OPPONENTS = Message("Regulars", "Two opponents")
_PLAY_AGAINST = Message("Regulars", "Play against {names}")

# tests/benchmarks/ai_characters.py holds each of these against the regular's play.
HABITS = {
    "novice": Message("Regulars", "Knows no figure and no kontra, and throws his trumps about."),
    "timid": Message("Regulars", "Hardly ever declares, never doubles, and will not lead a trump."),
    "beginner": Message("Regulars", "Seldom declares, and announces only what looks sure."),
    "dreamer": Message(
        "Regulars", "Declares and announces more than anyone, and fails more often too."
    ),
    "doubler": Message("Regulars", "Says kontra more often than anyone in the house."),
    "club": Message("Regulars", "Measures twice: she announces sparingly, and seldom fails."),
    "puller": Message(
        "Regulars", "Charges with his trumps: he leads one at about every other chance."
    ),
    "master": Message(
        "Regulars", "Announces boldly, is mostly right, and in the long run beats everyone."
    ),
}

TABLES = {
    "window": Message("Regulars", "By the window"),
    "stove": Message("Regulars", "By the stove"),
    "mirror": Message("Regulars", "Under the mirror"),
    "back room": Message("Regulars", "The back room"),
}
YOU_SIT = {
    "window": Message("Regulars", "You sit by the window."),
    "stove": Message("Regulars", "You sit by the stove."),
    "mirror": Message("Regulars", "You sit under the mirror."),
    "back room": Message("Regulars", "You sit in the back room."),
}
_GOAL = Message(
    "Regulars", "To move on, beat {name} in %n more matches. Hints and undo are allowed."
)
_UNAIDED_GOAL = Message(
    "Regulars", "To move on, beat {name} in %n more matches, without hints or undo."
)
WHAT_COUNTS = Message(
    "Regulars",
    "A match counts if it is to {target} or more, or of at least {deals} deals. "
    "You may challenge anyone.",
)
TOO_SHORT = Message(
    "Regulars",
    "Your matches are too short to count. In Settings, choose at least {target} units or "
    "{deals} deals.",
)
PASSED = Message("Regulars", "You are past this opponent.")

MOVED_UP = Message("Regulars", "You move up a chair!")
MOVED_TO = {
    "stove": Message("Regulars", "You move to the table by the stove!"),
    "mirror": Message("Regulars", "You move to the table under the mirror!"),
    "back room": Message("Regulars", "The back room is open to you!"),
}
NEXT_WAITS = Message("Regulars", "Next comes {person}.")
PLAY_MOVES_ON = Message(
    "Regulars", "From now on you play against {person}, unless you choose another."
)
TOP_REACHED = Message("Regulars", "The best chair in the house is yours!")
NOBODY_LEFT = Message("Regulars", "Nobody is left above you, and they all want a return match.")

_NOT_MET = Message("Regulars", "You have not played each other yet.")
_ACCOUNT = Message("Regulars", "Your account in units: {units}. Matches: {won} won, {lost} lost.")
_SHORT_ACCOUNT = Message("Regulars", "Account: {units}")
_WINS = Message(
    "Regulars", "The circles are the wins needed to move on: you have {wins} of {wanted}."
)

QUOTED = Message("Regulars", "“{line}”")
SAID = Message("Regulars", "{name}: “{line}”")
REMARKED = Message("Regulars", "{name} remarks: {line}")


def introduced(level: str, face: str) -> str:
    return NAMED(name=REGULAR_NAMES[level], description=DESCRIPTIONS[face]())


def play_against(names: Sequence[str]) -> str:
    return _PLAY_AGAINST(names=joined(names))


def goal(name: str, wins: int, help_allowed: bool) -> str:
    return (_GOAL if help_allowed else _UNAIDED_GOAL)(wins, name=name)


def account_text(account: Account) -> str:
    if not any(account):
        return _NOT_MET()
    return _ACCOUNT(units=signed(account.units), won=account.won, lost=account.lost)


def short_account(account: Account) -> str:
    return _SHORT_ACCOUNT(units=signed(account.units))


def wins_text(wins: int, wanted: int) -> str:
    return _WINS(wins=wins, wanted=wanted)
