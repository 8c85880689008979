"""One question after another, each answer explained with the cards."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from alsos_qt.coach.drills import Topic, ask, next_topic

from .. import theme
from ..card_art import CardArt
from ..language import translate
from ..match_setup import chosen_rules
from ..preferences import Preferences
from ..sounds import play_sound
from ..widgets import Button, announce, is_enter, label
from .card_strip import CardStrip
from .drill_words import wording
from .drills_page import drills, rules_title
from .exhibits import Exhibit, Use
from .markup import Prose, unmarked
from .sheet import SheetPage

if TYPE_CHECKING:
    from .feature import Learning

_CENTRE = Qt.AlignmentFlag.AlignHCenter
# A card's height in lines of text, by the number of rows of cards.
_CARD_LINES = {1: 10, 2: 8.5, 3: 5.6}
_PROOF_LINES = 6.5
_GUESS_LINES = 14


class _Unlabelled(CardArt):
    """Without the names in the corners, which would give the answer away."""

    def __init__(self, prefs: Preferences) -> None:
        super().__init__(prefs)
        self._indices = False
        self._key += " unlabelled"


class QuestionPage(SheetPage):
    def __init__(self, learning: "Learning", topic: Topic | None) -> None:
        prefs = learning.window.prefs
        super().__init__(prefs, "", translate("Drills", "Drills"), learning.open_drills)
        self._learning, self._only = learning, topic
        self._rules, self.random = chosen_rules(prefs), Random()
        self._asked = self._right = 0
        self._content = QWidget()
        self._score = label(role="strong", wrap=False)
        self.header.addWidget(self._score)
        self.header.addWidget(Button(self.tr("Rules"), self._open_rules, "link"))
        self.footer.addWidget(label(rules_title(self._rules), "note"), 1)
        self.go_on = Button("", self._check_or_ask, "primary")
        self.footer.addWidget(self.go_on)
        self.body.addWidget(self._content)
        self.ask()

    def ask(self) -> None:
        owed = {topic: self._learning.progress.tally(topic).owed for topic in Topic}
        self.topic = self._only or next_topic(owed, self.random)
        self.question = ask(self.topic, self._rules, self.random)
        self._words = words = wording(self.question)
        self.answered = False
        self.title.setText(drills()[self.topic].title)
        self.setFocus()
        self._content.hide()
        self._content.deleteLater()
        self._content = QWidget()
        self.body.addWidget(self._content)
        self._column = QVBoxLayout(self._content)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(theme.em() // 2)
        self._column.addStretch()
        self._add_text(words.question, 1.15)
        if words.facts:
            self._add_text(words.facts, 1.05)
        self._strips: list[tuple[Exhibit, CardStrip]] = []
        self.offered: CardStrip | None = None
        for row in words.rows:
            self._add_row(row, _CARD_LINES[len(words.rows)])
        role = "first" if sum(map(len, words.choices.values())) < 70 else ""
        self.choices = {
            value: Button(text, partial(self._answer, value), role)
            for value, text in words.choices.items()
        }
        self._add_centred(list(self.choices.values()))
        ticks = any(exhibit.use is Use.TICK for exhibit, _ in self._strips)
        self.go_on.setText(self.tr("Check") if ticks else self.tr("Next question"))
        self.go_on.setEnabled(ticks)
        announce(self, unmarked(f"{words.question} {words.facts}"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and not event.isAutoRepeat():
            self.go_on.click()
        else:
            super().keyPressEvent(event)

    def _add_text(self, words: str, scale: float) -> Prose:
        prose = Prose(words, scale)
        prose.setAlignment(_CENTRE)
        self._column.insertWidget(self._column.count() - 1, prose)
        return prose

    def _add_centred(self, widgets: Sequence[QWidget], gap: int = 6) -> None:
        row = QHBoxLayout()
        row.setSpacing(gap)
        row.addStretch()
        for widget in widgets:
            row.addWidget(widget)
        row.addStretch()
        self._column.insertLayout(self._column.count() - 1, row)

    def _add_row(self, exhibits: Sequence[Exhibit], lines: float) -> None:
        boxes = []
        for exhibit in exhibits:
            guess = exhibit.use is Use.GUESS
            art = _Unlabelled(self._prefs) if guess else self.art
            strip = CardStrip(art, exhibit.cards, _GUESS_LINES if guess else lines)
            if exhibit.captions or exhibit.later or exhibit.use is Use.TICK:
                strip.set_captions(exhibit.captions or {})
            if guess:
                strip.keep_nameless()
            elif exhibit.use is not Use.LOOK:
                strip.offer(ticks=exhibit.use is Use.TICK)
                self.offered = strip
            if exhibit.use is Use.CLICK:
                strip.chosen.connect(self._answer)
            column = QVBoxLayout(box := QWidget())
            column.setContentsMargins(0, 0, 0, 0)
            column.setSpacing(0)
            if exhibit.title:
                column.addWidget(label(exhibit.title, "note", wrap=False), 0, _CENTRE)
            column.addWidget(strip)
            boxes.append(box)
            self._strips.append((exhibit, strip))
        self._add_centred(boxes, theme.em() * 2)

    def _check_or_ask(self) -> None:
        if self.answered:
            self.ask()
        elif self.offered:
            self._answer(self.offered.ticked)

    def _answer(self, given: object) -> None:
        if self.answered:
            return
        self.answered, correct = True, given == self.question.answer
        self._asked, self._right = self._asked + 1, self._right + correct
        score = self.tr("{right} right out of {asked}")
        self._score.setText(score.format(right=self._right, asked=self._asked))
        play_sound(self._prefs, "gather" if correct else "refuse")
        verdict = "✓ " + self.tr("Right.") if correct else "✗ " + self.tr("Not quite.")
        self.verdict = self._add_text(f"**{verdict}**", 1.15)
        why = self._add_text(self._words.explanation, 1.05)
        self.verdict.setStyleSheet(f"color: {(theme.WON if correct else theme.LOST).name()}")
        self._add_row(self._words.proof, _PROOF_LINES)
        self.go_on.setText(self.tr("Next question"))
        self.go_on.setEnabled(True)
        self.go_on.setFocus()
        self._show_answer(given)
        QTimer.singleShot(30, why, partial(self.area.ensureWidgetVisible, why))
        announce(self, f"{verdict} {why.words}")
        self._learning.progress.answer(self.topic, correct)
        self._learning.check_saved()

    def _show_answer(self, given: object) -> None:
        answer = self.question.answer
        for value, button in self.choices.items():
            button.setEnabled(False)
            if value in (answer, given):
                sign, colour = ("✓", theme.WON) if value == answer else ("✗", theme.LOST)
                button.setText(f"{sign} {button.text()}")
                button.setStyleSheet(f"color: {colour.name()}; border: 2px solid {colour.name()}")
        for exhibit, strip in self._strips:
            if exhibit.later:
                strip.set_captions(exhibit.later)
            if strip is not self.offered:
                strip.mark(exhibit.lit)
                continue
            right, picked = (
                [card for card in exhibit.cards if card == each or _holds(each, card)]
                for each in (answer, given)
            )
            strip.mark(right, picked)
            if exhibit.use is Use.TICK:
                strip.set_captions(dict.fromkeys(picked, "✗") | dict.fromkeys(right, "✓"))

    def _open_rules(self) -> None:
        self._learning.open_rules(drills()[self.topic].section)


def _holds(answer: object, card: str) -> bool:
    return isinstance(answer, frozenset) and card in answer
