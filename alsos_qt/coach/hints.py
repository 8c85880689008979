"""Advice for a turn, and the verdict on a choice. Both see one view and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from threading import Event

from alsos_qt.ai.analysis import Analysis, analyse
from alsos_qt.engine import Action, Phase, View
from alsos_qt.engine.actions import PASS

from .grades import Grade, clearly_worse, grade
from .reasons import reasons
from .turns import goes_on, supposing
from .why import Why

# Multiples of the analysis' usual work. Hints and verdicts share the careful look, so they agree.
QUICK, CAREFUL = 1.5, 5.0


@dataclass(frozen=True)
class Advice:
    view: View
    analysis: Analysis
    reasons: tuple[Why, ...]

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
        """Nothing, unless it stands clear of the noise."""
        return self.advice.analysis.value - self.value if self.grade >= Grade.SLIP else 0.0

    @property
    def value(self) -> float:
        return self.advice.analysis.option(self.chosen).value


def quick_look(view: View, cancel: Event | None = None) -> Analysis:
    return analyse(view, seed=1, effort=QUICK, cancel=cancel)


def glance(view: View, cancel: Event | None = None) -> Analysis:
    return analyse(view, seed=1, effort=QUICK / 5, cancel=cancel)


def careful_look(view: View, cancel: Event | None = None) -> Analysis:
    # A first trick with talk in it weighs words and cards together, and takes several looks.
    effort = CAREFUL / 2 if view.phase is Phase.FIRST_TRICK else CAREFUL
    analysis = analyse(view, seed=2, effort=effort, cancel=cancel)
    return _declaring(view, analysis) if view.phase is Phase.MELDS else analysis


def _declaring(view: View, analysis: Analysis) -> Analysis:
    """A lead within the noise is no reason to teach hiding a meld: it counts as a tie."""
    if len(analysis.options) < 2:
        return analysis
    silence, meld, *others = analysis.options
    if silence.action != PASS or clearly_worse(view, silence, meld):
        return analysis
    tied = replace(silence, value=meld.value, error=meld.error)
    return Analysis(meld.value, meld.chances, (replace(meld, error=0), tied, *others))


def hint(view: View, cancel: Event | None = None) -> tuple[Advice, ...]:
    """The best whole turn: each word of it, and then what closes it."""
    view, turn = replace(view, open_hands=None), []
    while True:
        analysis = careful_look(view, cancel)
        turn.append(advice := Advice(view, analysis, tuple(reasons(view, analysis))))
        if not goes_on(view.phase, advice.action):
            return tuple(turn)
        view = supposing(view, advice.action)


def judge(view: View, chosen: Action, cancel: Event | None = None) -> Verdict:
    """A choice is faulted only if a second look, on fresh samples, finds it worse too."""
    view = replace(view, open_hands=None)
    analysis = careful_look(view, cancel)
    best = analysis.options[0]
    mark = grade(view, best, analysis.option(chosen))
    if mark >= Grade.SLIP:
        second = quick_look(view, cancel)
        if second.option(chosen).value >= second.option(best.action).value:
            mark = Grade.GOOD
    why = reasons(view, analysis, chosen if mark >= Grade.SLIP else None)
    return Verdict(Advice(view, analysis, tuple(why)), chosen, mark)


def worst_of(view: View, turn: Sequence[Action], cancel: Event | None = None) -> Verdict | None:
    """The costliest of a turn's actions; None if none of them was a choice."""
    verdicts = []
    for action in turn:
        if len(view.legal_actions()) > 1:
            verdicts.append(judge(view, action, cancel))
        if goes_on(view.phase, action):
            view = supposing(view, action)
    return max(verdicts, key=lambda verdict: verdict.loss, default=None)
