"""Questions about a position with hidden hands, and what is said of an answer."""

from collections.abc import Sequence
from datetime import date

from alsos_qt.ai.turns import goes_on
from alsos_qt.coach.grades import Grade
from alsos_qt.coach.hints import Verdict
from alsos_qt.coach.problems import Problem, TurnVerdict
from alsos_qt.coach.stages import Stage
from alsos_qt.engine import Action, Phase, Verb

from ..cards import units_text
from ..message import Message
from .choices import choice_name, grade_name, shown_gap

SHOW_ANSWER = Message("CoachProblems", "Show the answer")
PLAYED_TAG = Message("CoachProblems", "You played")
YOURS_TAG = Message("CoachProblems", "Your answer")
BETTER_TAG = Message("CoachProblems", "Better")
BEST_TAG = Message("CoachProblems", "Best")

DEALING = Message("CoachProblems", "Looking for a good question…")
NONE_FOUND = Message("CoachProblems", "Under these rules I found no such question.")
FROM_YOUR_GAME = Message("CoachProblems", "This is from a deal of yours. The suits may be changed.")
PRACTISE_NOW = Message("CoachProblems", "Practise them now")

_SILENCE = Message("CoachProblems", "To say nothing, go back to the cards and play any.")
_LEAD = Message("CoachProblems", "What do you lead?")
_PLAY = Message("CoachProblems", "Which card do you play?")
_DISCARD = Message("CoachProblems", "Which card do you discard?")
_SAY = Message("CoachProblems", "What do you say?")
_RIGHT = Message("CoachProblems", "Right: {choice}.")
_AS_GOOD = Message("CoachProblems", "{choice}: that is about as good as the best.")
_WRONG = Message("CoachProblems", "Your answer: {choice}.")
_SAME_AGAIN = Message("CoachProblems", "{choice}, as in the deal.")
_PLAYED = Message("CoachProblems", "In the deal you chose: {choice}.")
_WELL_CHOSEN = Message("CoachProblems", "Well chosen: {choice}.")
_COST = Message("CoachProblems", "{grade}: on average it costs {loss}.")
_NO_MORE = Message("CoachProblems", "{words}, and nothing more")
_ONCE_MORE = Message("CoachProblems", "There is something better. Try once more.")
_BEST_TURN = Message("CoachProblems", "The best choice: {choice}.")

_NO_MISTAKES = Message(
    "CoachProblems", "Review a deal, and its mistakes will come back here as questions."
)
_ALL_LEARNT = Message("CoachProblems", "No mistake is waiting any more.")
_STILL_DUE = Message("CoachProblems", "You have {count} more for today.")
_TOMORROW = Message("CoachProblems", "Nothing is due now. The next comes back tomorrow.")
_LATER = Message("CoachProblems", "Nothing is due now. The next comes back in {days} days.")


def marked(text: str, right: bool) -> str:
    return f"{'✓' if right else '✗'} {text}"


def question_text(problem: Problem) -> str:
    if problem.view.phase is Phase.DISCARD:
        return _DISCARD()
    if problem.stage is not Stage.PLAY:
        return _SAY()
    return _PLAY() if problem.view.table.trick else _LEAD()


def how_to_answer(problem: Problem) -> str:
    """Empty where the table itself makes that plain."""
    in_trick = problem.view.phase is Phase.FIRST_TRICK and problem.stage is not Stage.PLAY
    return _SILENCE() if in_trick else ""


def shown_loss(*verdicts: Verdict) -> float:
    """The sum of their losses, each as the difference of the values that are shown beside it."""
    faults = (each for each in verdicts if each.loss)
    return sum((shown_gap(each.advice.analysis.value, each.value) for each in faults), 0.0)


def cost_text(verdict: Verdict) -> str:
    return _COST(grade=grade_name(verdict.grade), loss=units_text(shown_loss(verdict)))


def answer_text(problem: Problem, answer: TurnVerdict) -> str:
    choice = _turn_name(problem, answer.turn)
    if answer.right:
        pattern = _RIGHT if answer.verdict.grade is Grade.BEST else _AS_GOOD
        return marked(pattern(choice=choice), True)
    return _faulted(_SAME_AGAIN if answer is problem.played else _WRONG, problem, answer)


def played_text(problem: Problem, played: TurnVerdict) -> str:
    if played.right:
        return marked(_WELL_CHOSEN(choice=_turn_name(problem, played.turn)), True)
    return _faulted(_PLAYED, problem, played)


def try_once_more(problem: Problem, answer: TurnVerdict) -> str:
    pattern = _SAME_AGAIN if answer is problem.played else _WRONG
    return marked(f"{pattern(choice=_turn_name(problem, answer.turn))} {_ONCE_MORE()}", False)


def best_turn_text(problem: Problem) -> str:
    return _BEST_TURN(choice=_turn_name(problem, problem.advice.turn))


def schedule_text(days: Sequence[date], today: date, after_round: bool) -> str:
    """When the mistakes that wait for these days come back."""
    if not days:
        return _ALL_LEARNT() if after_round else _NO_MISTAKES()
    if (wait := (min(days) - today).days) > 0:
        return _TOMORROW() if wait == 1 else _LATER(days=wait)
    return _STILL_DUE(count=sum(day <= today for day in days))


def _faulted(pattern: Message, problem: Problem, fault: TurnVerdict) -> str:
    cost = cost_text(fault.verdict)
    choice, verdict = _turn_name(problem, fault.turn), fault.verdict
    if verdict.advice.view != problem.view and not goes_on(problem.view.phase, verdict.chosen):
        choice = choice if problem.stage is Stage.PLAY else _NO_MORE(words=choice)
    return marked(f"{pattern(choice=choice)} {cost}", False)


def _turn_name(problem: Problem, turn: tuple[Action, ...]) -> str:
    gist = problem.gist(turn)
    cards = [action for action in gist if action.verb is Verb.PLAY]
    return ", ".join(choice_name(action, problem.view.table) for action in cards or gist)
