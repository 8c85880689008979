"""The course and the rule book, read from resources/lessons."""

from .lesson import Lesson, Part, Step, Text
from .loading import course
from .run import LessonRun, Slip, Stage

__all__ = ["Lesson", "LessonRun", "Part", "Slip", "Stage", "Step", "Text", "course"]
