"""A round of questions: how far it has come, and its result."""

from alsos_qt.coach.rounds import RoundGrade, RoundTally

from .message import Message

NEXT_QUESTION = Message("Rounds", "Next question")
SEE_RESULT = Message("Rounds", "See the result")
ANOTHER_ROUND = Message("Rounds", "Another round")
_QUESTION = Message("Rounds", "Question {number}")
_SCORE = Message("Rounds", "{right} right out of {asked}")
_PROGRESS = Message("Rounds", "{asked} of {length} answered, {right} right.")
_GRADES = {
    RoundGrade.FLAWLESS: Message("Rounds", "Flawless!"),
    RoundGrade.GOOD: Message("Rounds", "Well done!"),
    RoundGrade.FAIR: Message("Rounds", "You are getting there."),
    RoundGrade.WEAK: Message("Rounds", "These are hard at first. They come with practice."),
}


def go_on_text(tally: RoundTally) -> str:
    """For the button that follows an answer."""
    return SEE_RESULT() if tally.over else NEXT_QUESTION()


def question_heading(tally: RoundTally) -> str:
    return _QUESTION(number=tally.asked + 1)


def progress_text(tally: RoundTally) -> str:
    return _PROGRESS(asked=tally.asked, length=tally.length, right=tally.right)


def score_text(tally: RoundTally) -> str:
    return _SCORE(right=tally.right, asked=tally.asked)


def grade_text(tally: RoundTally) -> str:
    return _GRADES[tally.grade]()
