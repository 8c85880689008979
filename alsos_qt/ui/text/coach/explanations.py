"""What stands around an explanation's reasons: the choice, its rival, and the value's parts."""

from collections.abc import Sequence

from alsos_qt.ai.turns import clash
from alsos_qt.coach.explanation import as_rival
from alsos_qt.coach.hints import Advice, Verdict
from alsos_qt.coach.reasons.chances import Equal
from alsos_qt.coach.value_parts import GAME, KONTRAS, OTHERS, figure_and_seat
from alsos_qt.coach.word_choices import BETTING
from alsos_qt.engine import Action, Verb, View
from alsos_qt.engine.actions import PASS

from ..cards import capital
from ..figures import figure_name
from ..message import Message
from ..phrases import series
from .choices import choice_name, choice_phrase, turn_text
from .ideas import idea_name
from .reasons import reason_text
from .reasons.bets import whose_bet

SHOW_ME = Message("CoachExplanations", "Show me")
SHOW_ME_TIP = Message(
    "CoachExplanations",
    "Plays both choices on the table, with the hidden cards as they typically lie.",
)
LESSON_TIP = Message("CoachExplanations", "Opens the lesson on this idea.")
TOTAL = Message("CoachExplanations", "In all")
_IDEA = Message("CoachExplanations", "Idea: {idea}")
_WHY_NOT = Message("CoachExplanations", "Why not {choice}?")
_WHY_NOT_SILENCE = Message("CoachExplanations", "Why not stay silent?")
_WHY_NOT_PASS = Message("CoachExplanations", "Why not pass?")
_AS_GOOD = Message("CoachExplanations", "As good: {choices}.")
_BETTER = Message("CoachExplanations", "Better: {choices}.")
_UNSAID = Message("CoachExplanations", "It was better to leave {choice} unsaid.")
_ADVISED = Message("CoachExplanations", "Advised")
_PARTS = {
    GAME: Message("CoachExplanations", "The game"),
    KONTRAS: Message("CoachExplanations", "Doublings"),
    OTHERS: Message("CoachExplanations", "Others' figures"),
}
_REST = Message("CoachExplanations", "The rest")
_MOST_EQUALS = 3


def advised_text(advice: Advice, names: Sequence[str] = ()) -> str:
    return turn_text([(action, advice.view.table) for action in advice.turn], names)


def better_text(verdict: Verdict) -> str:
    """What to do in place of a faulted choice."""
    advice, chosen, table = verdict.advice, verdict.chosen, verdict.advice.view.table
    if chosen.verb in BETTING and not any(clash(chosen, word) for word in advice.turn):
        return _UNSAID(choice=choice_phrase(chosen, table))
    return _BETTER(choices=series([choice_phrase(action, table) for action in advice.turn]))


def rival_heading(advice: Advice) -> str:
    """The question that the reasons answer; empty if no choice is worse."""
    if (rival := _rival(advice)) is None:
        return ""
    if rival == PASS:
        return (
            _WHY_NOT_PASS if advice.action.verb in (Verb.TAKE, Verb.BID) else _WHY_NOT_SILENCE
        )()
    return _WHY_NOT(choice=choice_phrase(rival, advice.view.table))


def _rival(advice: Advice) -> Action | None:
    return as_rival(advice.action, advice.rival) if advice.rival else None


def reason_lines(advice: Advice, names: Sequence[str]) -> list[str]:
    return [reason_text(reason, advice.view, names) for reason in advice.reasons]


def equals_text(advice: Advice) -> str:
    """The cards or bids that would do as well, unless the reasons have said so."""
    equals = [each for each in advice.explanation.equals if each.verb not in (*BETTING, Verb.MELD)]
    if not equals or any(isinstance(reason, Equal) for reason in advice.reasons):
        return ""
    named = [choice_phrase(each, advice.view.table) for each in equals[:_MOST_EQUALS]]
    return _AS_GOOD(choices=series(named))


def idea_text(advice: Advice) -> str:
    return _IDEA(idea=idea_name(advice.idea)) if advice.idea else ""


def verdict_lines(verdict: Verdict, names: Sequence[str]) -> list[str]:
    """The whole explanation as plain lines."""
    advice = verdict.advice
    first = better_text(verdict) if advice.rival == verdict.chosen else rival_heading(advice)
    lines = first, *reason_lines(advice, names), equals_text(advice), idea_text(advice)
    return [line for line in lines if line]


def column_titles(advice: Advice) -> tuple[str, str]:
    """Of the advised choice and of its rival."""
    rival, table = _rival(advice), advice.view.table
    assert rival
    first = choice_name(advice.action, table) if len(advice.turn) == 1 else _ADVISED()
    return first, choice_name(rival, table)


def part_name(name: str, view: View, names: Sequence[str]) -> str:
    figure, bet = figure_and_seat(name), view.table.bet(name)
    if figure is None:
        return _PARTS.get(name, _REST)()
    if bet and bet.seat != view.seat:
        return capital(whose_bet(bet, view, names))
    return capital(figure_name(figure[0]))
