"""The review's pages: the key moments, the summing up, and the result taken apart."""

from collections.abc import Sequence
from itertools import takewhile

from alsos_qt.coach.key_moments import Moment
from alsos_qt.coach.review import Review
from alsos_qt.engine import Bet, Table
from alsos_qt.engine.actions import PASS
from alsos_qt.engine.events import Said

from ..bets import bet_name, stake_text
from ..message import Message, Personal
from ..people import joined
from ..phrases import with_article
from ..talk import log_line, spoken
from .choices import moment_name, signed
from .ideas import idea_maxim, idea_name
from .problems import best_turn_text, shown_loss

TITLE = Message("CoachReview", "Review")
CANCEL = Message("CoachReview", "Cancel")
SHOW_ALL_HANDS = Message("CoachReview", "Show all hands")
REVIEWING = Message("CoachReview", "Looking at your decisions…")
PLAY_ON = Message("CoachReview", "Play on from here")
MATCH_TITLE = Message("CoachReview", "Review of the match")
ALL_DECISIONS = Message("CoachReview", "All decisions")
ENOUGH = Message("CoachReview", "Show what is found so far")
COULD_DO_BETTER = Message("CoachReview", "You could have done better here. Try again.")
NEXT = Message("CoachReview", "Next moment")
SUM_UP = Message("CoachReview", "Sum up")
TO_REMEMBER = Message("CoachReview", "One thing to remember")
KEEP_DOING = Message("CoachReview", "One thing that you did well")
WILL_COME_BACK = Message(
    "CoachReview", "Your costliest mistakes will come back as questions, among the drills."
)
ONCE_MORE = Message("CoachReview", "Once more")
OPEN_LESSON = Message("CoachReview", "Open the lesson")
DONE = Message("CoachReview", "Done")
DEAL = Message("CoachReview", "Deal")
_NUMBERED = Message("CoachReview", "Deal {number}")
_DEAL_LOST = Message("CoachReview", "Deal {number} ({loss} by mistakes)")
_REVIEWING_DEAL = Message("CoachReview", "Looking at deal {number} of {deals}…")
_PLACE = Message("CoachReview", "Key moment {number} of {moments}")
_BETS = Personal(
    Message("CoachReview", "You are playing for {bets}."),
    Message("CoachReview", "{name} is playing for {bets}."),
)
SECOND_TRY = Message("CoachReview", "A second try. It does not change your score.")

GRAPH_TITLE = Message("CoachReview", "What you could expect at each decision")

FIRST_CARDS = Message("CoachReview", "Your first cards")
WHEN_YOU_SAT_DOWN = Message("CoachReview", "Where you began")
FIRST_CARDS_TIP = Message("CoachReview", "What they were worth with the best play.")
MISTAKES = Message("CoachReview", "Your mistakes")
MISTAKES_TIP = Message("CoachReview", "The sum of what your decisions clearly lost.")
LUCK = Message("CoachReview", "Luck")
LUCK_TIP = Message("CoachReview", "How the unseen cards lay, and what the others did.")
RESULT = Message("CoachReview", "Your result")
RESULT_AT_THREE = Message("CoachReview", "Your gain on both")
MASTERS_RESULT = Message("CoachReview", "Teréz in your place")
_REPLAYS = Message("CoachReview", "in %n replay(s): {results}")


def reviewing_text(done: int, deals: int) -> str:
    return _REVIEWING_DEAL(number=done + 1, deals=deals) if deals > 1 else REVIEWING()


def place_text(at: int, moments: int) -> str:
    return _PLACE(number=at + 1, moments=moments) if at < moments else ""


def moment_title(moment: Moment, deal: int | None) -> str:
    """With the number of its `deal`, in a match."""
    name = moment_name(moment.problem.view.table)
    return name if deal is None else f"{_NUMBERED(number=deal)} · {name}"


def total_loss(review: Review) -> float:
    return shown_loss(*(each.verdict for each in review.decisions))


def deal_title(number: int, review: Review | None) -> str:
    if review and review.loss:
        return _DEAL_LOST(number=number, loss=signed(-total_loss(review)))
    return _NUMBERED(number=number)


def lesson_of(moment: Moment) -> tuple[str, str]:
    """A title and a sentence: the moment's idea or, if it has none, what was best there."""
    if idea := moment.advice.idea:
        return idea_name(idea), idea_maxim(idea)
    return moment_title(moment, None), best_turn_text(moment.problem)


def values_text(values: Sequence[float]) -> str:
    return ", ".join(map(signed, values))


def replays_text(payoffs: Sequence[int]) -> str:
    return _REPLAYS(len(payoffs), results=values_text(payoffs))


def table_caption(
    bets: Sequence[Bet], table: Table, viewer: int, names: Sequence[str], said: str
) -> str:
    """The line under the table: who has undertaken what, and then what was `said`."""
    staked: dict[int, list[str]] = {}
    for bet in bets:
        named = f"{with_article(bet_name(bet, table))} ({stake_text(bet.stake)})"
        staked.setdefault(bet.seat, []).append(named)
    lines = (_BETS(seat == viewer, name=names[seat], bets=joined(staked[seat])) for seat in staked)
    return " ".join(filter(None, (*lines, said)))


def last_words(table: Table, seat: int, names: Sequence[str]) -> str:
    """What the others have said since the seat's last move; the table shows only cards."""
    said = [each for each in reversed(table.events) if isinstance(each, Said)]
    since = takewhile(lambda each: each.seat != seat, said)
    words = [each for each in since if each.action != PASS and spoken(each, table)]
    return " ".join(log_line(each, table, names, seat) for each in reversed(words))
