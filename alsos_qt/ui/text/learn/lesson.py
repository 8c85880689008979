"""What the teacher says in a lesson, and the buttons around it."""

from alsos_qt.coach.lessons import LessonRun, Slip, Text
from alsos_qt.coach.lessons.lesson import Count, Task, TryCoach

from ..cards import card_name, rank_name, suit_plural
from ..language import language, named
from ..message import Message
from ..reasons import refusal_text

RETURN = Message("LearnLesson", "Return")
LESSONS = Message("LearnLesson", "Lessons")
RULES = Message("LearnLesson", "Rules")
CARD_ORDER = Message("LearnLesson", "Card order")
ORDER_LATER = Message(
    "LearnLesson", "I will show you the order of the cards once you have answered."
)
BETS = Message("LearnLesson", "Bets")
PROGRESS = Message("LearnLesson", "Progress in the lesson")
STEP_COUNTER = Message("LearnLesson", "Step {step} of {steps}")
WELL_DONE = Message("LearnLesson", "Well done")
RECAP_TITLE = Message("LearnLesson", "What to remember")
PRACTICE_TITLE = Message("LearnLesson", "Press Hint at any turn, and Review when the deal is over.")

BACK = Message("LearnLesson", "Back")
NEXT = Message("LearnLesson", "Next")
RECAP = Message("LearnLesson", "Recap")
NEXT_LESSON = Message("LearnLesson", "Next lesson")
ALL_LESSONS = Message("LearnLesson", "All lessons")
REAL_GAME = Message("LearnLesson", "Play a real game")

FIND_IN_HAND = Message("LearnLesson", "Find the card in your hand, and click it.")
ANSWER_ON_THE_RIGHT = Message("LearnLesson", "Answer the question on the right.")
READ_THE_NOTE = Message("LearnLesson", "Read the note on the right, then go on.")
ONLY_A_PICTURE = Message(
    "LearnLesson", "These cards are only a picture. Make your move on the table, to the left."
)

_YES = Message("LearnLesson", "Yes")
_NO = Message("LearnLesson", "No")
_TRY_NOW = Message("LearnLesson", "Try them")
_LATER = Message("LearnLesson", "Later")
_NOT_QUITE = Message("LearnLesson", "Not quite.")
_THAT_IS = Message("LearnLesson", "That is the {card}.")
_TRY_A_LIT_CARD = Message("LearnLesson", "Try a card that is lit up.")


def task_text(run: LessonRun) -> str:
    return _filled(run.step.say, run)


def closing_note(run: LessonRun) -> str:
    """What is read once the step's task is done."""
    return _filled(run.step.done, run)


def recap_points(run: LessonRun) -> list[str]:
    return [_filled(point, run) for point in run.lesson.recap]


def answer_text(task: Task, option: int) -> str:
    if isinstance(task, Count):
        return str(option)
    if isinstance(task, TryCoach):
        return _TRY_NOW() if option else _LATER()
    return _YES() if option else _NO()


def sample_captions(run: LessonRun) -> list[str]:
    """One for each card that the step shows: the lesson's own, or what tells the cards apart."""
    step = run.step
    if step.labels:
        return _filled(step.labels, run).split(", ")
    by_suit = len(step.show) > 1 and len({card[1] for card in step.show}) == 1
    return [suit_plural(card[0]) if by_suit else rank_name(card[1]) for card in step.show]


def slip_text(slip: Slip, run: LessonRun, cards_lit: bool) -> str:
    """Why an answer was wrong."""
    sentences = [f"**{_NOT_QUITE()}**"]
    if slip.card:
        sentences.append(_THAT_IS(card=card_name(slip.card)))
    if slip.reason:
        sentences.append(refusal_text(slip.reason, run.deal.table))
    else:
        sentences.append(_filled(slip.text or run.step.say, run))
    if cards_lit:
        sentences.append(_TRY_A_LIT_CARD())
    return " ".join(sentences)


def _filled(text: Text, run: LessonRun) -> str:
    return named(text[language()]).format(**run.facts)
