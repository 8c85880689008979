"""The start screen's suggestion: why it is made, and what its button says."""

from typing import assert_never

from alsos_qt.coach import what_next as steps
from alsos_qt.engine import Figure

from ..coach.ideas import idea_name
from ..language import language, named
from ..message import Message
from ..phrases import quoted_phrase
from .course import START, go_on_with

_NEW_HERE = Message("WhatNext", "New to alsós? The lessons begin with the cards themselves.")
EASY_TABLE = Message("WhatNext", "Or find an easy opponent")
_NEXT_LESSON = Message("WhatNext", "Next in the course: {title}")
_SKIP_AHEAD = Message("WhatNext", "You already play, so go straight to tactics: {title}")
_THIS_LESSON = Message("WhatNext", "Take this lesson")
_READY = Message(
    "WhatNext",
    "You are ready to play: {deals} deals against the weakest opponent, without figures.",
)
_READY_FOR_FIGURES = Message(
    "WhatNext",
    "You are ready to play: {deals} deals against the weakest opponent, with the figures you know.",
)
_PLAY = Message("WhatNext", "Play a short match")
_DUE = Message("WhatNext", "Would you choose better now? Try {count} of your old mistakes again.")
_RETRY = Message("WhatNext", "Try them again")
_COSTLIEST = Message("WhatNext", "Something to work on: {idea}.")
_ITS_LESSON = Message("WhatNext", "Take its lesson")
_PRACTISE = Message("WhatNext", "Practise a round")


def reason_text(step: steps.NextStep) -> str:
    match step:
        case steps.BeginCourse():
            return _NEW_HERE()
        case steps.TakeLesson(lesson, idea):
            if idea:
                return _COSTLIEST(idea=quoted_phrase(idea_name(idea)))
            return (_SKIP_AHEAD if step.skips else _NEXT_LESSON)(
                title=named(lesson.title[language()])
            )
        case steps.FirstMatch(match):
            plain = match.rules.figures == (Figure.GAME,)
            return (_READY if plain else _READY_FOR_FIGURES)(deals=match.length.deals)
        case steps.RetryMistakes(count):
            return _DUE(count=count)
        case steps.PractiseIdea(idea):
            return _COSTLIEST(idea=quoted_phrase(idea_name(idea)))
        case _:
            assert_never(step)


def button_text(step: steps.NextStep) -> str:
    match step:
        case steps.BeginCourse():
            return START()
        case steps.TakeLesson(skips=True):
            return _THIS_LESSON()
        case steps.TakeLesson(lesson, idea):
            return _ITS_LESSON() if idea else go_on_with(lesson)
        case steps.FirstMatch():
            return _PLAY()
        case steps.RetryMistakes():
            return _RETRY()
        case steps.PractiseIdea():
            return _PRACTISE()
        case _:
            assert_never(step)
