"""Advice for a turn, and the verdict on a choice. Both see one view and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from threading import Event
from typing import TYPE_CHECKING

from alsos_qt.ai.turns import clash, goes_on
from alsos_qt.engine import Action, View

from .analyser import MASTER, Analyser
from .explaining import as_good, best_turn, explain
from .explanation import Explanation
from .grades import Grade, grade
from .ideas import Idea
from .reasons import CoachReason
from .rivals import falls_short, interchangeable
from .turns import supposing
from .word_choices import BETTING

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Analysis


@dataclass(frozen=True)
class Advice:
    """The best choice in a view, and why it is better than its `rival`."""

    view: View
    analysis: "Analysis"
    explanation: Explanation

    @property
    def action(self) -> Action:
        return self.analysis.options[0].action

    @property
    def turn(self) -> tuple[Action, ...]:
        """The words of the best turn that are still to be said, or else the one best action."""
        return best_turn(self.analysis)

    def adds(self, action: Action) -> bool:
        """Whether it is a word that would be said beside those of the advised turn."""
        words = [word for word in self.turn if word.verb in BETTING]
        beside = action.verb in BETTING and action not in words
        return beside and bool(words) and not any(clash(action, word) for word in words)

    @property
    def reasons(self) -> tuple[CoachReason, ...]:
        return self.explanation.reasons

    @property
    def rival(self) -> Action | None:
        return self.explanation.rival

    @property
    def idea(self) -> Idea | None:
        return self.explanation.idea


@dataclass(frozen=True)
class Verdict:
    advice: Advice
    chosen: Action
    grade: Grade

    @property
    def loss(self) -> float:
        """The payoff thrown away; nothing, unless it stands clear of the noise."""
        return self.advice.analysis.value - self.value if self.grade >= Grade.SLIP else 0.0

    @property
    def value(self) -> float:
        return self.advice.analysis.option(self.chosen).value


def hint(
    view: View, cancel: Event | None = None, analyser: Analyser = MASTER
) -> tuple[Advice, ...]:
    """The best whole turn: each word of it, and then what closes it."""
    view, turn = replace(view, open_hands=None), []
    while True:
        analysis = analyser.careful_look(view, cancel)
        turn.append(advice := Advice(view, analysis, explain(view, analysis)))
        if not goes_on(view.phase, advice.action):
            return tuple(turn)
        view = supposing(view, advice.action)


def judge(
    view: View, chosen: Action, cancel: Event | None = None, analyser: Analyser = MASTER
) -> Verdict:
    """Grades a choice. It is faulted only if a second look finds it worse too."""
    view = replace(view, open_hands=None)
    analysis = analyser.careful_look(view, cancel)
    best = analysis.options[0]
    mark = grade(view, best, analysis.option(chosen))
    if interchangeable(view, best.action, chosen):
        mark = min(mark, Grade.GOOD)
    worse = mark >= Grade.SLIP or falls_short(view, best, analysis.option(chosen))
    if mark >= Grade.SLIP:
        second = analyser.quick_look(view, cancel)
        if second.option(chosen).value >= second.option(best.action).value:
            mark, worse = Grade.GOOD, False
    if worse or chosen in best_turn(analysis):
        explanation = explain(view, analysis, chosen if worse else None)
    else:
        explanation = as_good(analysis, chosen)
    return Verdict(Advice(view, analysis, explanation), chosen, mark)


def worst_of(
    view: View, turn: Sequence[Action], cancel: Event | None = None, analyser: Analyser = MASTER
) -> Verdict | None:
    """The costliest of a turn's actions; None if none of them was a choice."""
    verdicts = []
    for action in turn:
        if len(view.legal_actions()) > 1:
            verdicts.append(judge(view, action, cancel, analyser))
        if goes_on(view.phase, action):
            view = supposing(view, action)
    return max(verdicts, key=lambda verdict: verdict.loss, default=None)
