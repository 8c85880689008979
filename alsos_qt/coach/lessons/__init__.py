"""The course and the rule book, read from resources/lessons."""

from .lesson import CoursePart, Lesson, Step, Text
from .loading import course
from .run import LessonRun, Slip, StepStatus

__all__ = [
    "CoursePart",
    "Lesson",
    "LessonRun",
    "Slip",
    "Step",
    "StepStatus",
    "Text",
    "course",
]
