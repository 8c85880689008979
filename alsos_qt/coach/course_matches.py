"""The short matches that follow the parts of the course, with only what has been taught."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from alsos_qt.ai import REGULARS
from alsos_qt.engine import Figure, Length, Rules

from .lessons.lesson import KONTRA, CoursePart, Lesson

WEAKEST = REGULARS[0]
LENGTH = Length(deals=4)  # each player deals twice


class CourseMatch(NamedTuple):
    rules: Rules
    opponent: str
    length: Length = LENGTH


def match_after(lesson: Lesson, course: Sequence[Lesson], finished: Collection[str]) -> CourseMatch:
    """For two, under the rules of the lesson's last deal.

    Figures and kontra are off unless a lesson up to this one, or a finished one, teaches them.
    """
    known = [
        each
        for place, each in enumerate(course)
        if place <= course.index(lesson) or each.name in finished
    ]
    taught = {word for each in known for word in each.teaches}
    rules = replace([step.deal for step in lesson.steps if step.deal][-1].rules, players=2)
    unknown = [each for each in rules.figures if each is not Figure.GAME and each not in taught]
    off = [f"stake_{figure}" for figure in unknown] + ["kontra_limit"] * (KONTRA not in taught)
    # The weakest says no figure and no kontra, so later parts would have nothing to defend against.
    opponent = WEAKEST if lesson.part is CoursePart.BASICS else "beginner"
    return CourseMatch(rules.changed(**dict.fromkeys(off, 0)), opponent)
