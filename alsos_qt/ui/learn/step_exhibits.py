"""The cards and the answers that stand under the teacher's words in one step of a lesson."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QWidget

from alsos_qt.coach.lessons import LessonRun
from alsos_qt.coach.lessons.lesson import Count, Find, TryCoach, YesOrNo
from alsos_qt.engine import Card
from alsos_qt.engine.events import Trick

from ..art import theme
from ..art.card_art import CardArt
from ..text.learn import lesson as words
from ..widgets.card_strip import CardStrip
from ..widgets.controls import Button


@dataclass
class StepExhibits:
    """`cards` to choose from, or else a `sample` to look at and buttons for the `answers`."""

    cards: CardStrip | None = None
    sample: CardStrip | None = None
    answers: dict[int, Button] = field(default_factory=dict)
    widgets: list[QWidget] = field(default_factory=list)  # all of them, from the top


def task_exhibits(
    run: LessonRun, art: CardArt, answer: Callable[[Card | int], object]
) -> StepExhibits:
    """What the step shows while its task is open. A click on an answer calls `answer`."""
    task = run.step.task
    if isinstance(task, Find) and task.among:
        cards = CardStrip(art, task.among)
        cards.offer()
        cards.chosen.connect(answer)
        return StepExhibits(cards, widgets=[cards])
    shown = StepExhibits()
    if run.step.show:
        shown.sample = _sample(run, art)
        shown.widgets.append(shown.sample)
    if isinstance(task, Count | YesOrNo | TryCoach):
        row = QHBoxLayout(buttons := QWidget())
        row.setContentsMargins(0, 0, 0, 0)
        for option in run.options():
            assert isinstance(option, int)
            text = words.answer_text(task, option)
            shown.answers[option] = Button(text, partial(answer, option), "first")
            row.addWidget(shown.answers[option])
        shown.widgets.append(buttons)
    return shown


def trick_exhibits(trick: Trick, names: Sequence[str], art: CardArt) -> StepExhibits:
    """The trick that a step has played, to look at while its closing note is read."""
    strip = CardStrip(art, trick.cards)
    strip.set_captions({trick.card_of(seat): name for seat, name in enumerate(names)})
    strip.mark([trick.card_of(trick.winner)])
    return StepExhibits(widgets=[strip])


def _sample(run: LessonRun, art: CardArt) -> CardStrip:
    strip = CardStrip(art, run.step.show)
    strip.set_captions(dict(zip(run.step.show, words.sample_captions(run), strict=True)))
    strip.outline(run.step.lit, theme.FOCUS)
    return strip
