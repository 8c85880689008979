"""The start screen's suggestion: what is known of the player goes in, and a button comes out."""

from functools import partial
from typing import assert_never

from alsos_qt.coach import what_next as steps
from alsos_qt.coach.course_matches import WEAKEST, CourseMatch
from alsos_qt.coach.ideas import Idea
from alsos_qt.coach.lessons import course
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.sitting import REGULARS

from ..navigation import routes
from ..navigation.host import Host
from ..navigation.suggestion import Suggestion
from ..play.match_setup import OPPONENT_LEVELS
from ..text.learn import what_next as words
from .learner import Learner

_STRONGER = frozenset(REGULARS[REGULARS.index("dreamer") :])  # those who are not called easy


def suggestion(window: Host, learner: Learner) -> Suggestion | None:
    player = _player(window, learner)
    step = steps.what_next(course(), player)
    if step is None:
        return None
    first_visit = isinstance(step, steps.BeginCourse) and not player.deals
    outmatched = not player.deals and window.prefs[OPPONENT_LEVELS[1]] in _STRONGER
    return Suggestion(
        words.reason_text(step),
        words.button_text(step),
        _way(window, step),
        first_visit or isinstance(step, steps.FirstMatch),
        (words.EASY_TABLE(), window.way_to(routes.Regulars())) if outmatched else None,
    )


def play_course_match(window: Host, match: CourseMatch) -> None:
    window.seating.play_against(match.opponent, match.rules, match.length)


def _player(window: Host, learner: Learner) -> steps.PlayerSoFar:
    history, mistakes = window.store.history, window.store.mistakes
    deals, costliest = history.deal_count(steps.MANY_DEALS), mistakes.costliest_idea()
    return steps.PlayerSoFar(
        learner.progress.finished,
        learner.progress.steps.keys(),
        deals,
        deals < steps.FEW_DEALS and bool(history.match_ids(Selection(level=WEAKEST))),
        mistakes.due_count(mistakes.today),
        next((idea for idea in Idea if idea == costliest), None),
        deals < steps.MANY_DEALS
        and any(
            not won.aided and won.levels & _STRONGER for won in window.store.accounts.victories()
        ),
    )


def _way(window: Host, step: steps.NextStep) -> routes.Way:
    match step:
        case steps.BeginCourse(lesson) | steps.TakeLesson(lesson):
            return window.way_to(routes.CourseLesson(lesson))
        case steps.FirstMatch(match):
            return partial(play_course_match, window, match)
        case steps.RetryMistakes():
            return window.way_to(routes.OwnMistakes())
        case steps.PractiseIdea():
            return window.way_to(routes.JudgementDrill(step.drill))
        case _:
            assert_never(step)
