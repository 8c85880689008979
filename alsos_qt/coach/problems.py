"""A position with hidden hands as a question, and the grade of an answer to it."""

from dataclasses import dataclass
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from alsos_qt.ai.turns import Turn, goes_on
from alsos_qt.engine import Deal, Verb, View
from alsos_qt.engine.actions import PASS

from .analyser import MASTER, Analyser
from .hints import Advice, Verdict, judge
from .stages import Stage
from .turns import supposing

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Analysis


class TurnVerdict(NamedTuple):
    """A turn, and the verdict on the costliest of its actions."""

    turn: Turn
    verdict: Verdict

    @property
    def right(self) -> bool:
        return not self.verdict.loss


@dataclass(frozen=True)
class Problem:
    """`played` is what the player did there in a real deal.

    The `stage` tells whether a first trick asks for its words or for its card.
    """

    position: Deal
    advice: Advice
    stage: Stage
    played: TurnVerdict | None = None

    @property
    def view(self) -> View:
        return self.advice.view

    def gist(self, turn: Turn) -> Turn:
        """The part of a turn that answers the question: its words, or else what closes it."""
        words = tuple(action for action in turn if goes_on(self.view.phase, action))
        if self.stage is Stage.PLAY:
            return turn
        return words or tuple(PASS if each.verb is Verb.PLAY else each for each in turn)

    def is_played(self, turn: Turn) -> bool:
        return bool(self.played and set(self.gist(turn)) == set(self.gist(self.played.turn)))


class Remembering(Analyser):
    """Another analyser's opinion, with each look at a view taken only once."""

    def __init__(self, analyser: Analyser, *known: Advice) -> None:
        super().__init__(analyser.quick, analyser.careful)
        self._analyser = analyser
        self._careful = [(each.view, each.analysis) for each in known]

    def analyse(self, view: View, seed: int, effort: float, cancel: Event | None) -> "Analysis":
        return self._analyser.analyse(view, seed, effort, cancel)

    def careful_look(self, view: View, cancel: Event | None = None) -> "Analysis":
        found = next((analysis for seen, analysis in self._careful if seen == view), None)
        if found is None:
            found = self._analyser.careful_look(view, cancel)
            self._careful.append((view, found))
        return found


def grade_answer(
    problem: Problem, turn: Turn, cancel: Event | None = None, analyser: Analyser = MASTER
) -> TurnVerdict:
    """Grades a turn by the problem's own analysis.

    Only where sound words may have left a good one unsaid does it take another.
    """
    if problem.played and problem.is_played(turn):
        return problem.played
    analyser, view = Remembering(analyser, problem.advice), problem.view
    words = [action for action in turn if goes_on(view.phase, action)]
    verdicts = [
        judge(view, word, cancel, analyser) for word in words if word in view.legal_actions()
    ]
    if not any(each.loss for each in verdicts):
        for word in words:
            view = supposing(view, word)
        closing = turn[-1]
        if problem.stage is not Stage.PLAY and (closing in words or closing.verb is Verb.PLAY):
            # The card is not the question, so the best one stands for saying no more.
            options = analyser.careful_look(view, cancel).options
            closing = next(each.action for each in options if not goes_on(view.phase, each.action))
        if len(view.legal_actions()) > 1:
            verdicts.append(judge(view, closing, cancel, analyser))
    return TurnVerdict(turn, max(verdicts, key=lambda each: (each.loss, each.grade)))
