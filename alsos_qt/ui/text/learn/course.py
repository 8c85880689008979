"""The list of lessons."""

from collections.abc import Sequence

from alsos_qt.coach.lessons import CoursePart, Lesson, course

from ..language import language, named
from ..message import Message

TITLE = Message("LearnCourse", "Lessons")
DRILLS = Message("LearnCourse", "Drills")
RULE_BOOK = Message("LearnCourse", "Rule book")
START = Message("LearnCourse", "Start the first lesson")
_GO_ON = Message("LearnCourse", "Go on with lesson {number}")
WELCOME = Message("LearnCourse", "Sit down, I am Móric.")
WE_BEGIN = Message(
    "LearnCourse", "I will teach you with cards in your hand. We begin with the pack."
)
ALL_DONE = Message("LearnCourse", "I have taught you all I know.")
KEEP_IN_PRACTICE = Message("LearnCourse", "The rest comes with practice.")
_FINISHED = Message("LearnCourse", "{finished} of {lessons} finished")
PART_NAMES = {
    CoursePart.BASICS: Message("LearnCourse", "First steps"),
    CoursePart.FIGURES: Message("LearnCourse", "Figures and kontra"),
    CoursePart.STRATEGY: Message("LearnCourse", "Playing well"),
    CoursePart.CLASSIC: Message("LearnCourse", "The classic rules"),
    CoursePart.EXTRA: Message("LearnCourse", "Extra figures"),
}
PART_HEADINGS = {
    CoursePart.BASICS: Message("LearnCourse", "First steps: all you need for your first game"),
    CoursePart.FIGURES: Message("LearnCourse", "Figures, kontra and three players"),
    CoursePart.STRATEGY: Message("LearnCourse", "Playing well"),
    CoursePart.CLASSIC: Message("LearnCourse", "What the classic rules change"),
    CoursePart.EXTRA: Message("LearnCourse", "Extra figures, if you switch them on"),
}


def lesson_title(lesson: Lesson) -> str:
    return f"{_number(lesson)}. {named(lesson.title[language()])}"


def lesson_about(lesson: Lesson) -> str:
    return named(lesson.about[language()])


def go_on_with(lesson: Lesson) -> str:
    return _GO_ON(number=_number(lesson))


def part_standing(finished: Sequence[bool]) -> str:
    return _FINISHED(finished=sum(finished), lessons=len(finished))


def _number(lesson: Lesson) -> int:
    return course().index(lesson) + 1
