"""The one thing that the start screen suggests, from the player's lessons, deals and mistakes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .course_matches import CourseMatch, match_after
from .ideas import Idea, lessons_for
from .lessons.lesson import CoursePart, Lesson

FEW_DEALS = 10  # with fewer, the first match is still worth offering
MANY_DEALS = 50  # whoever has played so many needs no lesson on the rules
_RULE_PARTS = (CoursePart.BASICS, CoursePart.FIGURES)
_OPTIONAL_PARTS = (CoursePart.CLASSIC, CoursePart.EXTRA)
_DRILLED = {
    "take": (
        *(Idea.VALUE_HAND, Idea.BID_FOR_FIGURES, Idea.BID_TO_STOP, Idea.WAIT_TO_BID),
        Idea.SZANZADU,
    ),
    "figures": (Idea.POINT_FIGURES, Idea.ANNOUNCE, Idea.LEAVE_UNSAID, Idea.ULTIMO_TRUMPS),
    "kontra": (Idea.DOUBLE, Idea.HOLD_KONTRA),
    "lead": (
        *(Idea.DRAW_TRUMPS, Idea.FORCE_RUFF, Idea.KEEP_TRUMPS, Idea.GUARD_SEVEN),
        *(Idea.BREAK_ULTIMO, Idea.CASH_WINNERS, Idea.HOLD_BACK, Idea.WAIT_TO_CATCH, Idea.DRIVE_OUT),
    ),
}


class PlayerSoFar(NamedTuple):
    finished: Collection[str] = ()  # lessons
    begun: Collection[str] = ()
    deals: int = 0  # finished; there is no need to count past MANY_DEALS
    met_weakest: bool = False
    due: int = 0  # own mistakes that wait as questions
    costliest: Idea | None = None
    proven: bool = False  # has beaten one of the stronger regulars without help


@dataclass(frozen=True)
class BeginCourse:
    lesson: Lesson


@dataclass(frozen=True)
class TakeLesson:
    """`idea` is set if the lesson is suggested because mistakes of that kind cost most.

    It `skips` the lessons on the rules for one who has shown that they can play.
    """

    lesson: Lesson
    idea: Idea | None = None
    skips: bool = False


@dataclass(frozen=True)
class FirstMatch:
    match: CourseMatch


@dataclass(frozen=True)
class RetryMistakes:
    count: int


@dataclass(frozen=True)
class PractiseIdea:
    idea: Idea

    @property
    def drill(self) -> str | None:
        """The kind of judgement drill that bears on it, or None for a mixed one."""
        return next((kind for kind, ideas in _DRILLED.items() if self.idea in ideas), None)


NextStep = BeginCourse | TakeLesson | FirstMatch | RetryMistakes | PractiseIdea


def what_next(course: Sequence[Lesson], player: PlayerSoFar) -> NextStep | None:
    """None if there is nothing in particular to do but play."""
    rule_lesson = _next_rule_lesson(course, player)
    untouched = not (player.finished or player.begun)
    if rule_lesson and rule_lesson.part is CoursePart.BASICS and not (untouched and player.due):
        return BeginCourse(rule_lesson) if untouched else TakeLesson(rule_lesson)
    last = [each for each in course if each.part is CoursePart.BASICS][-1]
    if last.name in player.finished and player.deals < FEW_DEALS and not player.met_weakest:
        return FirstMatch(match_after(last, course, player.finished))
    if player.due:
        return RetryMistakes(player.due)
    if rule_lesson:
        return TakeLesson(rule_lesson)
    waiting = [each for each in course if each.name not in player.finished]
    if idea := player.costliest:
        teaching = (each for each in waiting if each.name in lessons_for(idea))
        lesson = next(teaching, None)
        return TakeLesson(lesson, idea) if lesson else PractiseIdea(idea)
    further = [each for each in waiting if each.part not in _RULE_PARTS + _OPTIONAL_PARTS]
    further.sort(key=lambda each: each.name not in player.begun)
    return TakeLesson(further[0], skips=not player.finished) if further else None


def _next_rule_lesson(course: Sequence[Lesson], player: PlayerSoFar) -> Lesson | None:
    """It follows the furthest finished one: what was skipped was skipped on purpose."""
    if player.deals >= MANY_DEALS:
        return None
    lessons = [each for each in course if each.part in _RULE_PARTS]
    if done := [place for place, each in enumerate(lessons) if each.name in player.finished]:
        return next(iter(lessons[done[-1] + 1 :]), None)
    if player.proven:
        return None
    return next((each for each in lessons if each.name in player.begun), lessons[0])
