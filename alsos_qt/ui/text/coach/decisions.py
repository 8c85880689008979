"""The decisions of a reviewed deal: each as a row of the list, and the verdict on it in full."""

from collections.abc import Sequence

from alsos_qt.coach.grades import Grade
from alsos_qt.coach.hints import Verdict
from alsos_qt.coach.review import Decision, Review
from alsos_qt.engine import Action, Deal, Phase, Table
from alsos_qt.engine.actions import PASS
from alsos_qt.engine.events import Said

from ..message import Message
from ..talk import log_line
from .choices import choice_name, choice_phrase, grade_name, moment_name, signed
from .problems import cost_text, shown_loss

_MOST_EVENTS = 5

LIST_TITLE = Message("CoachDecisions", "Your decisions")
WHEN_COLUMN = Message("CoachDecisions", "When")
CHOICE_COLUMN = Message("CoachDecisions", "Your choice")
GRADE_COLUMN = Message("CoachDecisions", "Grade")
TURNING_POINT_TIP = Message("CoachDecisions", "A turning point")
THE_END = Message("CoachDecisions", "The end")

CARDS_AS_THEY_LAY = Message("CoachDecisions", "The table shows how the cards lay before the play.")
HOW_TO_READ = Message(
    "CoachDecisions",
    "Click a line to see it, or step with ← and →. After a line with ▲ or ▼ your "
    "prospects rose or fell most, by luck or by a mistake.",
)
_SUMMARY = Message("CoachDecisions", "You went wrong in {faults} of your {count} decisions.")
_ONLY_ONE_WRONG = Message("CoachDecisions", "You had one decision to make, and went wrong.")
_WELL_PLAYED = Message("CoachDecisions", "Well played: no decision of yours was clearly wrong.")
_NO_DECISIONS = Message("CoachDecisions", "You had nothing to decide.")
_NO_CHOICE = Message("CoachDecisions", "You have no choice here.")
_FOREGONE = Message("CoachDecisions", "The result is fixed by now, so this card is not graded.")
_MASTER_PARTED = Message(
    "CoachDecisions", "{moment}: here Teréz first chose otherwise, {choice} in place of {own}."
)
_MASTER_AGREED = Message(
    "CoachDecisions", "Teréz chose as you did, for as long as the others did the same."
)
_MASTER_PARTED_HERE = Message("CoachDecisions", "In a replay Teréz chose otherwise here: {choice}.")
_GOOD = Message("CoachDecisions", "A good choice: no other is clearly better.")
_NEARLY = Message("CoachDecisions", "A good choice, though another may be a little better.")
_BEST = Message("CoachDecisions", "The best choice.")
_TURNING_POINT = Message(
    "CoachDecisions", "A turning point: your prospects went from {before} to {after} units."
)
_WHAT_FOLLOWED = Message("CoachDecisions", "What followed: {events}")


def when_text(review: Review, place: int) -> str:
    """The moment of a decision, with an arrow if it is a turning point."""
    moment = moment_name(review.decisions[place].position.table)
    return f"{moment} {_arrow(review, place)}" if place in review.turning_points else moment


def grade_text(verdict: Verdict) -> str:
    """The grade, with the loss if there is one."""
    name = grade_name(verdict.grade)
    return f"{name} {signed(-shown_loss(verdict))}" if verdict.loss else name


def summary_text(reviews: Sequence[Review]) -> str:
    return tally_text([each for review in reviews for each in review.decisions])


def tally_text(decisions: Sequence[Decision]) -> str:
    if not decisions:
        return _NO_DECISIONS()
    faults = sum(bool(each.verdict.loss) for each in decisions)
    if len(decisions) == 1 and faults:
        return _ONLY_ONE_WRONG()
    return _SUMMARY(count=len(decisions), faults=faults) if faults else _WELL_PLAYED()


def between_text(review: Review, position: Deal) -> str:
    """Why a position of the deal has no verdict."""
    if position.to_act != review.seat:
        return ""
    if len(position.legal_actions()) == 1:
        return _NO_CHOICE()
    return _FOREGONE() if position.phase is Phase.PLAY else ""


def master_text(review: Review, replays: Sequence[Deal]) -> str:
    """Where master's replays first left the player's line of play."""
    if found := review.parting(replays):
        position, action = found
        table = position.table
        own = choice_phrase(review.deal.actions[len(position.actions)], table)
        return _MASTER_PARTED(
            moment=moment_name(table), choice=choice_phrase(action, table), own=own
        )
    return _MASTER_AGREED()


def masters_choice_text(action: Action, table: Table) -> str:
    return _MASTER_PARTED_HERE(choice=choice_name(action, table))


def verdict_text(verdict: Verdict) -> str:
    if verdict.loss:
        return cost_text(verdict)
    if verdict.advice.rival == verdict.chosen:
        return _NEARLY()
    return _GOOD() if verdict.grade is Grade.GOOD else _BEST()


def turning_point_text(review: Review, place: int, names: Sequence[str]) -> str:
    """How the prospects moved and, unless the decision itself accounts for it, what followed."""
    verdict = review.decisions[place].verdict
    before, after = review.curve[place : place + 2]
    if signed(before) == signed(after):  # luck made up for the mistake
        return f"{_arrow(review, place)} {TURNING_POINT_TIP()}."
    text = f"{_arrow(review, place)} {_TURNING_POINT(before=signed(before), after=signed(after))}"
    if verdict.loss < abs(after - verdict.value) and (events := _events(review, place, names)):
        return f"{text} {_WHAT_FOLLOWED(events=events)}"
    return text


def _events(review: Review, place: int, names: Sequence[str]) -> str:
    """The first few things that happened between a decision and the next."""
    tables = [*(each.position.table for each in review.decisions), review.deal.table]
    earlier, later = tables[place : place + 2]
    events = later.events[len(earlier.events) + 1 :]
    news = [each for each in events if not (isinstance(each, Said) and each.action == PASS)]
    lines = [log_line(each, later, names, review.seat) for each in news]
    return " · ".join(lines[:_MOST_EVENTS] + ["…"] * (len(lines) > _MOST_EVENTS))


def _arrow(review: Review, place: int) -> str:
    before, after = review.curve[place : place + 2]
    return "▲" if after > before and not review.decisions[place].verdict.loss else "▼"
