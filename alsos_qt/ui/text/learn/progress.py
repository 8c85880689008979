"""Why the learner's progress cannot be read or kept."""

from ..message import Message

DAMAGED = Message(
    "LearnProgress",
    "Your progress in the lessons could not be read, so it starts afresh. "
    "The damaged file was kept as {file}.",
)
UNSAVED = Message(
    "LearnProgress", "Your progress cannot be saved in {file}. It is kept until you quit."
)
FROM_NEWER_VERSION = Message(
    "LearnProgress",
    "Your progress was saved by a newer Alsós and is left untouched. "
    "What you learn now is kept until you quit.",
)
