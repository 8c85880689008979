"""The curtain, and what else is said only where several people share the screen."""

from collections.abc import Sequence

from alsos_qt.engine import Phase, Table, Verb
from alsos_qt.engine.events import Event, PickedUp, Said, TrickWon

from ..message import Message
from ..talk import NOBODY, PICKING_UP, log_line

TURN_OF = Message("PlayCurtain", "{name}, it is your turn")
LOOK_AWAY = Message("PlayCurtain", "Everybody else, please look away.")
ONE_LOOKS_AWAY = Message("PlayCurtain", "{name}, please look away.")
SHOW_MY_CARDS = Message("PlayCurtain", "Show my cards")
TAKEN_BY = Message("PlayCurtain", "{name} took the trick")
ON_THE_TABLE = Message("PlayCurtain", "On the table")
DRAW_COMMAND = Message("PlayCurtain", "Hide m&y cards")
CANNOT_SWAP = Message(
    "PlayCurtain", "You cannot swap. You are asked all the same, so that nobody can tell."
)
NO_MELD = Message("PlayCurtain", "You have no meld to declare.")

_ADDRESSED = Message("PlayCurtain", "{name}, {prompt}")
_TURN_IN = Message("PlayCurtain", "{name}, your turn: {round}")

_MOST_LINES = 4


def addressed(name: str, prompt: str, table: Table) -> str:
    """The prompt, said to one of several. Before the cards are played it is the round's name."""
    words = prompt[:1].lower() + prompt[1:]
    if table.phase in (Phase.FIRST_TRICK, Phase.PLAY):
        return _ADDRESSED(name=name, prompt=words)
    return _TURN_IN(name=name, round=words)


def look_away(others: Sequence[str]) -> str:
    return ONE_LOOKS_AWAY(name=others[0]) if len(others) == 1 else LOOK_AWAY()


def news_lines(news: Sequence[Event], table: Table, names: Sequence[str]) -> list[str]:
    """The latest words. Where they are too many, the passes go first."""
    events = [each for each in news if _is_worded(each)]
    while len(events) > _MOST_LINES:
        passes = (at for at, each in enumerate(events) if _verb(each) is Verb.PASS)
        del events[next(passes, 0)]
    return [log_line(each, table, names, NOBODY) for each in events]


def _verb(event: Event) -> Verb | None:
    return event.action.verb if isinstance(event, Said) else None


def _is_worded(event: Event) -> bool:
    if isinstance(event, Said) and event.phase in PICKING_UP and _verb(event) is Verb.PASS:
        return False
    return _verb(event) is not Verb.PLAY and not isinstance(event, TrickWon | PickedUp)
