"""The commands that open the course, the drills and the rule book."""

from ..message import Message

LESSONS = Message("LearnMenu", "&Lessons")
LEARN = Message("LearnMenu", "Learn")
DRILLS = Message("LearnMenu", "&Drills")
RULE_BOOK = Message("LearnMenu", "&Rule book")
