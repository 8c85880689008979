"""The review's page: its controls, its graph, and the result taken apart."""

from collections.abc import Sequence
from itertools import takewhile

from alsos_qt.engine import Bet, Table
from alsos_qt.engine.actions import PASS
from alsos_qt.engine.events import Said

from ..bets import bet_title
from ..message import Message
from ..talk import log_line, spoken
from .choices import signed

TITLE = Message("CoachReview", "Review")
CANCEL = Message("CoachReview", "Cancel")
SHOW_ALL_HANDS = Message("CoachReview", "Show all hands")
TRY_AGAIN = Message("CoachReview", "Try again from here")
REVIEWING = Message("CoachReview", "Looking at your decisions…")
MASTER_PLAYING = Message("CoachReview", "Master is playing your cards…")
_STAKES = Message("CoachReview", "Stakes: {bets}")
SECOND_TRY = Message("CoachReview", "A second try. It does not change your score.")

GRAPH_TITLE = Message("CoachReview", "What you could expect at each decision")

FIRST_CARDS = Message("CoachReview", "Your first cards")
FIRST_CARDS_TIP = Message("CoachReview", "What they were worth with the best play.")
MISTAKES = Message("CoachReview", "Your mistakes")
MISTAKES_TIP = Message("CoachReview", "The sum of what your decisions clearly lost.")
LUCK = Message("CoachReview", "Luck")
LUCK_TIP = Message("CoachReview", "How the unseen cards lay, and what the others did.")
RESULT = Message("CoachReview", "Your result")
MASTERS_RESULT = Message("CoachReview", "Master in your place")
_REPLAYS = Message("CoachReview", "in %n replay(s): {results}")


def values_text(values: Sequence[float]) -> str:
    return ", ".join(map(signed, values))


def replays_text(payoffs: Sequence[int]) -> str:
    return _REPLAYS(len(payoffs), results=values_text(payoffs))


def table_caption(bets: Sequence[Bet], table: Table, names: Sequence[str], said: str) -> str:
    """The line under the table: what is at stake, and then what was `said`."""
    stakes = ", ".join(f"{bet_title(bet, table, names)}: {bet.stake}" for bet in bets)
    return " · ".join(filter(None, (_STAKES(bets=stakes) if bets else "", said)))


def last_words(table: Table, seat: int, names: Sequence[str]) -> str:
    """What the others have said since the seat's last move; the table shows only cards."""
    said = [each for each in reversed(table.events) if isinstance(each, Said)]
    since = takewhile(lambda each: each.seat != seat, said)
    words = [each for each in since if each.action != PASS and spoken(each, table)]
    return " ".join(log_line(each, table, names) for each in reversed(words))
