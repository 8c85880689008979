"""What a round asks: judgement drills, or the player's own mistakes."""

from collections.abc import Callable
from functools import partial
from random import Random
from threading import Event
from typing import NamedTuple

from alsos_qt.coach.analyser import Analyser
from alsos_qt.coach.judgement import Wanted, find_problem, plan_round
from alsos_qt.coach.judgement_kinds import Judgement, judgements
from alsos_qt.coach.own_mistakes import ask_again
from alsos_qt.coach.problems import Problem
from alsos_qt.coach.rounds import ROUND_LENGTH
from alsos_qt.coach.stages import Stage
from alsos_qt.engine import Rules
from alsos_qt.storage.repositories.mistakes import Mistake, MistakeRepository
from alsos_qt.storage.store import Store

from ..text.coach import problems as words
from ..text.coach.judgement import JUDGEMENTS


class RoundTask(NamedTuple):
    """One question to be. `make` runs in the background; if it finds none, `dropped` is called."""

    make: Callable[[Event], Problem | None]
    question: Callable[[Problem], str]
    answered: Callable[[bool], object]
    dropped: Callable[[], object] = lambda: None


def drill_tasks(
    kind: str | None, rules: Rules, store: Store, analyser: Analyser
) -> list[RoundTask]:
    """Of every kind, unless the rules give occasion for the one that is named."""
    kinds, random = judgements(rules), Random()

    def task(wanted: Wanted) -> RoundTask:
        return RoundTask(
            partial(find_problem, wanted, rules, Random(random.random()), analyser=analyser),
            lambda _: JUDGEMENTS[wanted.kind].question(),
            partial(store.progress.answer, wanted.kind.topic),
        )

    chosen = [Judgement(kind)] if kind and kind in kinds else kinds
    return [task(wanted) for wanted in plan_round(chosen, ROUND_LENGTH, random)]


def mistake_tasks(
    mistakes: MistakeRepository, analyser: Analyser, early: bool = False
) -> list[RoundTask]:
    """Those that are due or, if `early`, the next to be. An early right answer moves nothing."""

    def task(mistake: Mistake) -> RoundTask:
        return RoundTask(
            partial(_recalled, mistake, analyser),
            words.question_text,
            lambda right: None if early and right else mistakes.answer(mistake, right),
            partial(mistakes.retire, mistake),
        )

    chosen = mistakes.waiting() if early else mistakes.due(mistakes.today)
    return [task(mistake) for mistake in chosen[:ROUND_LENGTH]]


def _recalled(mistake: Mistake, analyser: Analyser, cancel: Event) -> Problem | None:
    restored = mistake.restore()
    if restored is None or mistake.stage not in list(Stage):
        return None
    return ask_again(*restored, Stage(mistake.stage), Random(), cancel, analyser)
