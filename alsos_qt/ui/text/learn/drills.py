"""The list of drills, and the page around a drill's questions."""

from collections.abc import Sequence
from typing import NamedTuple

from alsos_qt.coach.drills import Topic
from alsos_qt.engine import Rules

from ..cards import bela_name
from ..message import Message
from ..phrases import quoted_phrase, series
from ..rule_changes import differences_text


class TopicWords(NamedTuple):
    title: Message
    about: Message


TOPICS = {
    Topic.NAME: TopicWords(
        Message("LearnDrills", "Name the card"), Message("LearnDrills", "Know all 32 at a glance.")
    ),
    Topic.PLAYABLE: TopicWords(
        Message("LearnDrills", "Which cards may I play?"),
        Message("LearnDrills", "Follow suit, or else trump."),
    ),
    Topic.TRICK: TopicWords(
        Message("LearnDrills", "Who takes the trick?"),
        Message("LearnDrills", "The order of trumps and of plain suits."),
    ),
    Topic.COUNT: TopicWords(
        Message("LearnDrills", "Count the points"),
        Message("LearnDrills", "What a few tricks are worth."),
    ),
    Topic.MELDS: TopicWords(
        Message("LearnDrills", "Find the melds"),
        Message("LearnDrills", "Sequences, vannak and the {bela}."),
    ),
    Topic.CONTEST: TopicWords(
        Message("LearnDrills", "Whose melds stand?"),
        Message("LearnDrills", "Which meld beats which."),
    ),
    Topic.EXCHANGE: TopicWords(
        Message("LearnDrills", "May I exchange?"),
        Message("LearnDrills", "The key, the indicator and the top card."),
    ),
    Topic.FIGURE: TopicWords(
        Message("LearnDrills", "Was the figure made?"),
        Message("LearnDrills", "What each figure asks for."),
    ),
    Topic.SETTLE: TopicWords(
        Message("LearnDrills", "Settle this deal"),
        Message("LearnDrills", "Stakes, doublings, and who scores them."),
    ),
}

TITLE = Message("LearnDrills", "Drills")
LESSONS = Message("LearnDrills", "Lessons")
MIXED = Message("LearnDrills", "A bit of everything")
INTRODUCTION = Message(
    "LearnDrills",
    "Ten questions make a round. Pick a drill, or leave it to me: what you miss, I ask more often.",
)
QUICK_QUESTIONS = Message("LearnDrills", "Do you know the rules?")
PUZZLES = Message("LearnDrills", "Endgame puzzles")
ABOUT_PUZZLES = Message("LearnDrills", "Find the one card that wins.")
RULES_FOLLOWED = Message("LearnDrills", "The questions follow your rules: {rules}.")
_DIFFERENCES = Message("LearnDrills", "What differs from the usual rules: {differences}.")

RULES = Message("LearnDrills", "Rules")
CHECK = Message("LearnDrills", "Check")
_TO_PRACTISE = Message("LearnDrills", "These will come back more often: {topics}")
MISSED = Message("LearnDrills", "missed")
_RIGHT = Message("LearnDrills", "Right.")
_NOT_QUITE = Message("LearnDrills", "Not quite.")


def about(topic: Topic, rules: Rules) -> str:
    return TOPICS[topic].about(bela=bela_name(rules))


def differences_note(rules: Rules) -> str:
    """Empty under the usual rules."""
    differences = differences_text(rules)
    return differences and _DIFFERENCES(differences=differences)


def missed_note(missed: Sequence[Topic]) -> str:
    """Empty if nothing was missed."""
    titles = [quoted_phrase(TOPICS[topic].title()) for topic in missed]
    return _TO_PRACTISE(topics=series(titles)) if titles else ""


def verdict_text(correct: bool) -> str:
    return f"✓ {_RIGHT()}" if correct else f"✗ {_NOT_QUITE()}"
