"""The few decisions of a deal or a match that mattered, and the one thing to learn from them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from alsos_qt.ai.turns import goes_on
from alsos_qt.engine import Verb

from .grades import Grade, clearly_worse
from .hints import Advice
from .judgement import is_tempting
from .problems import Problem, TurnVerdict
from .review import Decision, Review
from .stages import Stage

OF_A_DEAL, OF_A_MATCH = 3, 5
_TRIFLE = 0.1  # of the weightiest moment: beside it, less than this did not matter


class Moment(NamedTuple):
    """A turn of the `deal`th review. `weight` is what it lost or, if it was right, gained."""

    deal: int
    problem: Problem
    played: TurnVerdict
    weight: float

    @property
    def advice(self) -> Advice:
        return self.played.verdict.advice


def key_moments(reviews: Sequence[Review]) -> list[Moment]:
    """The costliest turns or, with no fault, those that gained most; in the order of play."""
    every = [each for place, review in enumerate(reviews) for each in _moments(review, place)]
    moments = [each for each in every if not each.played.right] or every
    most = OF_A_DEAL if len(reviews) == 1 else OF_A_MATCH
    ranked = sorted(range(len(moments)), key=lambda place: -moments[place].weight)[:most]
    least = _TRIFLE * moments[ranked[0]].weight if ranked else 0
    return [moments[place] for place in sorted(ranked) if moments[place].weight > least]


def to_remember(moments: Sequence[Moment]) -> Moment | None:
    """The weightiest moment of the idea that weighed most."""
    named = [each for each in moments if each.advice.idea] or moments
    totals: dict[object, float] = defaultdict(float)
    for each in named:
        totals[each.advice.idea] += each.weight
    return max(named, key=lambda each: (totals[each.advice.idea], each.weight), default=None)


def faults(review: Review) -> list[tuple[Moment, bool]]:
    """Each turn that lost something, and whether it is worth asking again."""
    found = [each for each in _moments(review, 0) if not each.played.right]
    worst = max((each.weight for each in found), default=0)
    return [
        (each, each.played.verdict.grade >= Grade.MISTAKE or each.weight == worst) for each in found
    ]


def _moments(review: Review, place: int) -> Iterator[Moment]:
    """The words of a turn are one moment, and the card that ends a first trick's is another."""
    actions, phases = review.deal.actions, [each.phase for each in review.deal.positions()]
    turns: dict[int, list[Decision]] = defaultdict(list)
    for decision in review.decisions:
        start = len(decision.position.actions)
        while decision.stage is not Stage.PLAY and start > review.start:
            if not goes_on(phases[start - 1], actions[start - 1]):
                break
            start -= 1
        turns[start].append(decision)
    for decisions in turns.values():
        first, worst = decisions[0], max(decisions, key=lambda each: each.verdict.loss)
        start = end = len(first.position.actions)
        while goes_on(phases[end], actions[end]):
            end += 1
        played = TurnVerdict(actions[start : end + 1], worst.verdict)
        loss = sum(each.verdict.loss for each in decisions)
        gain = (
            _gain(first.verdict.advice) if first.verdict.chosen in first.verdict.advice.turn else 0
        )
        problem = Problem(first.position, first.verdict.advice, worst.stage, played)
        yield Moment(place, problem, played, loss or gain)


def _gain(advice: Advice) -> float:
    """What the best choice brings over its rival, if that is clearly worse and may tempt."""
    if advice.rival is None or advice.action.verb is Verb.MELD:  # melds come ready ticked
        return 0
    best, rival = advice.analysis.options[0], advice.analysis.option(advice.rival)
    telling = clearly_worse(advice.view, best, rival) and is_tempting(advice.view, rival)
    return (best.value - rival.value) * telling
