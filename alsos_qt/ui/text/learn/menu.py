"""The commands that open the course, the drills and the rule book."""

from ..message import Message

LESSONS = Message("Learning", "&Lessons")
LEARN = Message("Learning", "Learn")
DRILLS = Message("Learning", "&Drills")
RULE_BOOK = Message("Learning", "&Rule book")
