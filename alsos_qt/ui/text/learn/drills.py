"""The list of drills, and the page around a drill's questions."""

from typing import NamedTuple

from alsos_qt.coach.drills import Topic

from ..message import Message


class TopicWords(NamedTuple):
    title: Message
    about: Message


TOPICS = {
    Topic.NAME: TopicWords(
        Message("Drills", "Name the card"), Message("Drills", "Know all 32 at a glance.")
    ),
    Topic.PLAYABLE: TopicWords(
        Message("Drills", "Which cards may I play?"),
        Message("Drills", "Follow suit, or else trump."),
    ),
    Topic.TRICK: TopicWords(
        Message("Drills", "Who takes the trick?"),
        Message("Drills", "The order of trumps and of plain suits."),
    ),
    Topic.COUNT: TopicWords(
        Message("Drills", "Count the points"), Message("Drills", "What a few tricks are worth.")
    ),
    Topic.MELDS: TopicWords(
        Message("Drills", "Find the melds"), Message("Drills", "Sequences, vannak and the béla.")
    ),
    Topic.CONTEST: TopicWords(
        Message("Drills", "Whose melds stand?"), Message("Drills", "Which meld beats which.")
    ),
    Topic.EXCHANGE: TopicWords(
        Message("Drills", "May I exchange?"),
        Message("Drills", "The key, the indicator and the top card."),
    ),
    Topic.FIGURE: TopicWords(
        Message("Drills", "Was the figure made?"), Message("Drills", "What each figure asks for.")
    ),
    Topic.SETTLE: TopicWords(
        Message("Drills", "Settle this deal"),
        Message("Drills", "Stakes, doublings, and who scores them."),
    ),
}

TITLE = Message("Drills", "Drills")
START_SCREEN = Message("Drills", "Start screen")
LESSONS = Message("DrillsPage", "Lessons")
MIXED = Message("DrillsPage", "A bit of everything")
INTRODUCTION = Message(
    "DrillsPage",
    "Quick questions, for as long as you like. In “A bit of everything”, what you miss "
    "comes back more often.",
)
FOR_THE_PRACTISED = Message("DrillsPage", "For the practised player")
PUZZLES = Message("DrillsPage", "Endgame puzzles")
ABOUT_PUZZLES = Message("DrillsPage", "Find the one card that wins.")
RULES_FOLLOWED = Message(
    "DrillsPage", "The questions follow what is chosen on the start screen: {rules}."
)

RULES = Message("QuestionPage", "Rules")
CHECK = Message("QuestionPage", "Check")
NEXT_QUESTION = Message("QuestionPage", "Next question")
SCORE = Message("QuestionPage", "{right} right out of {asked}")
MISSED = Message("QuestionPage", "missed")
_RIGHT = Message("QuestionPage", "Right.")
_NOT_QUITE = Message("QuestionPage", "Not quite.")


def verdict_text(correct: bool) -> str:
    return f"**✓ {_RIGHT()}**" if correct else f"**✗ {_NOT_QUITE()}**"
