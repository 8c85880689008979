"""Advice for a turn, and the verdict on a choice. Both see one view and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from threading import Event
from typing import TYPE_CHECKING

from alsos_qt.ai.turns import goes_on
from alsos_qt.engine import Action, View

from .analyser import MASTER, Analyser
from .explaining import explain
from .grades import Grade, grade
from .reasons import CoachReason
from .turns import supposing

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Analysis


@dataclass(frozen=True)
class Advice:
    view: View
    analysis: "Analysis"
    reasons: tuple[CoachReason, ...]

    @property
    def action(self) -> Action:
        return self.analysis.options[0].action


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
        turn.append(advice := Advice(view, analysis, tuple(explain(view, analysis))))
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
    if mark >= Grade.SLIP:
        second = analyser.quick_look(view, cancel)
        if second.option(chosen).value >= second.option(best.action).value:
            mark = Grade.GOOD
    reasons = explain(view, analysis, chosen if mark >= Grade.SLIP else None)
    return Verdict(Advice(view, analysis, tuple(reasons)), chosen, mark)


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
