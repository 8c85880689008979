"""The list of lessons."""

from alsos_qt.coach.lessons import CoursePart, Lesson, course

from ..language import language
from ..message import Message

TITLE = Message("Course", "Lessons")
START_SCREEN = Message("Course", "Start screen")
DRILLS = Message("CoursePage", "Drills")
RULE_BOOK = Message("CoursePage", "Rule book")
START = Message("CoursePage", "Start the first lesson")
_GO_ON = Message("CoursePage", "Go on with lesson {number}")
PART_HEADINGS = {
    CoursePart.BASICS: Message("CoursePage", "First steps: all you need for your first game"),
    CoursePart.FIGURES: Message("CoursePage", "Figures, kontra and three players"),
    CoursePart.CLASSIC: Message("CoursePage", "What the classic rules change"),
}


def lesson_title(lesson: Lesson) -> str:
    return f"{_number(lesson)}. {lesson.title[language()]}"


def lesson_about(lesson: Lesson) -> str:
    return lesson.about[language()]


def go_on_with(lesson: Lesson) -> str:
    return _GO_ON(number=_number(lesson))


def _number(lesson: Lesson) -> int:
    return course().index(lesson) + 1
