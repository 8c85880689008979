"""One question after another, each answer explained with the cards."""

from collections.abc import Sequence
from functools import partial
from random import Random

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLayout, QVBoxLayout, QWidget

from alsos_qt.coach.drills import PRACTISED, Topic, ask, next_topic

from ..art import theme
from ..art.card_art import CardArt
from ..art.sounds import play_sound
from ..navigation import routes
from ..navigation.host import Host
from ..play.match_setup import chosen_rules
from ..preferences import PACK, PACK_FOLDER, Preferences
from ..text.language import translate
from ..widgets.arrow_keys import is_arrow
from ..widgets.card_strip import HIGHEST, CardStrip, height_abreast, spare_height
from ..widgets.controls import Button, announce, is_enter, label
from ..widgets.input_gate import new_question
from .drill_words import wording
from .drills_page import drills, rules_title
from .exhibits import Exhibit, Use
from .learner import Learner
from .markup import Prose, unmarked
from .sheet import SheetPage

_CENTRE = Qt.AlignmentFlag.AlignHCenter
_MISSED = QColor("#a85a00")
# Heights of cards, beside the usual ones of a question.
_PROOF_SHARE, _GUESS_SHARE = 0.7, 1.7
_LONGEST_ROW = 12
_FAIR = 7.5  # a card's height, in ems


def _unlabelled(prefs: Preferences) -> CardArt:
    """Without large print or names in the corners, which would give the answer away."""
    return CardArt(prefs, ("own" if prefs[PACK] == "own" else "tell", prefs[PACK_FOLDER], False))


class QuestionPage(SheetPage):
    def __init__(self, window: Host, learner: Learner, topic: Topic | None) -> None:
        prefs = window.prefs
        super().__init__(prefs, "", translate("Drills", "Drills"), window.way_to(routes.Drills()))
        # Every question has its own size of card, and reducing is quicker than drawing.
        self.art.largest = round(HIGHEST * theme.em() * self.devicePixelRatioF())
        self._window, self._learner, self._only = window, learner, topic
        self._rules, self.random = chosen_rules(prefs), Random()
        self._asked = self._right = 0
        self._score = label(role="strong", wrap=False)
        self.header.addWidget(self._score)
        self.header.addWidget(Button(self.tr("Rules"), self._open_rules, "link"))
        self.footer.addWidget(label(rules_title(self._rules), "note"), 1)
        self.go_on = Button("", self._check_or_ask, "primary")
        self.footer.addWidget(self.go_on)
        self.area.installEventFilter(self)
        self.ask()

    def ask(self) -> None:
        tally = self._learner.progress.drill_score
        self.topic = self._only or next_topic({t: tally(t).owed for t in Topic}, self.random)
        easy = tally(self.topic).right < PRACTISED
        self.question = ask(self.topic, self._rules, self.random, easy)
        words = wording(self.question)
        self.answered = False
        new_question(self)
        self.title.setText(drills()[self.topic].title)
        self.setFocus()
        self._clear()
        self._add_text(words.question, 1.15)
        if words.facts:
            self._add_text(words.facts, 1.1)
        for row in words.rows:
            self._add_row(row, _GUESS_SHARE if row[0].use is Use.GUESS else 1)
        role = "first" if sum(map(len, words.choices.values())) < 70 else ""
        self.choices = {
            value: Button(text, partial(self._answer, value), role)
            for value, text in words.choices.items()
        }
        self._add_centred(list(self.choices.values()))
        self.verdict, self._why = self._add_text("✓", 1.15), self._add_text(words.explanation, 1.05)
        self._later = [self.verdict, self._why, *self._add_row(words.proof, _PROOF_SHARE)]
        for widget in self._later:
            widget.hide()
        self.area.setWidget(self._content)
        self._fit_cards()
        ticks = any(exhibit.use is Use.TICK for exhibit, _ in self._strips)
        self.go_on.setText(self.tr("Check") if ticks else self.tr("Next question"))
        self.go_on.setEnabled(ticks)
        announce(self, unmarked(f"{words.question} {words.facts}"))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            QTimer.singleShot(0, self, self._fit_cards)
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and not event.isAutoRepeat():
            self.go_on.click()
        elif not (is_arrow(event) and self._focus_first_answer()):
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return (forward and self._focus_first_answer()) or super().focusNextPrevChild(forward)

    def _focus_first_answer(self) -> bool:
        """A new question marks no answer, lest Enter give it; the first key leads to them."""
        answers = [*(self.offered.buttons if self.offered else self.choices).values()]
        if not (answers and self.hasFocus()):
            return False
        answers[0].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def _clear(self) -> None:
        if old := self.area.takeWidget():
            old.deleteLater()
        self._content = QWidget()
        self._content.setProperty("role", "bare")
        self._column = QVBoxLayout(self._content)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(theme.em() // 3)
        self._column.addStretch()
        self._strips: list[tuple[Exhibit, CardStrip]] = []
        self._rows: list[tuple[list[CardStrip], float]] = []
        self.offered: CardStrip | None = None

    def _fit_cards(self) -> None:
        """The explanation has its room from the start, unless that makes the cards too small."""
        if self.answered:
            return
        asked = [row for row in self._rows if row[1] != _PROOF_SHARE]
        for keep, rows in ((True, self._rows), (False, asked)):
            for widget in self._later:
                policy = widget.sizePolicy()
                policy.setRetainSizeWhenHidden(keep)
                widget.setSizePolicy(policy)
            self._share_height(rows)
            if all(strips[0].card_height >= _FAIR * theme.em() for strips, _ in asked):
                return

    def _share_height(self, rows: Sequence[tuple[list[CardStrip], float]]) -> None:
        """First to the rows that the width holds down."""

        def widest(strips: list[CardStrip]) -> float:
            width = self.area.width() - theme.em() * (2 * len(strips) - 1)
            return height_abreast(sum(strip.columns for strip in strips), width)

        rows = sorted(rows, key=lambda row: widest(row[0]) / row[1])
        free = spare_height(self.area) - theme.em() // 2
        free += sum(strips[0].card_height * strips[0].rows for strips, _ in rows)
        for place, (strips, share) in enumerate(rows):
            shares = sum(later[0].rows * each for later, each in rows[place:])
            for strip in strips:
                strip.fit(min(widest(strips), free * share / shares, HIGHEST * theme.em() * share))
            free -= strips[0].card_height * strips[0].rows

    def _add_text(self, words: str, scale: float) -> Prose:
        prose = Prose(words, scale)
        prose.centre()
        self._column.insertWidget(self._column.count() - 1, prose)
        return prose

    def _add_centred(self, parts: Sequence[QWidget | QLayout], gap: int = 6) -> None:
        row = QHBoxLayout()
        row.setSpacing(gap)
        row.addStretch()
        for part in parts:
            if isinstance(part, QLayout):
                row.addLayout(part)
            else:
                row.addWidget(part)
        row.addStretch()
        self._column.insertLayout(self._column.count() - 1, row)

    def _add_row(self, exhibits: Sequence[Exhibit], share: float) -> list[QWidget]:
        exhibits = [exhibit for exhibit in exhibits if exhibit.cards]
        columns, strips = [], [self._strip(exhibit) for exhibit in exhibits]
        widgets: list[QWidget] = [*strips]
        for exhibit, strip in zip(exhibits, strips, strict=True):
            columns.append(column := QVBoxLayout())
            column.setSpacing(0)
            if exhibit.title:
                widgets.append(title := label(exhibit.title, "note", wrap=len(exhibits) > 3))
                title.setAlignment(_CENTRE | Qt.AlignmentFlag.AlignBottom)
                column.addWidget(title)
            column.addWidget(strip)
            self._strips.append((exhibit, strip))
        if strips:
            self._add_centred(columns, theme.em() * 2)
            self._rows.append((strips, share))
        return widgets

    def _strip(self, exhibit: Exhibit) -> CardStrip:
        guess = exhibit.use is Use.GUESS
        strip = CardStrip(_unlabelled(self._prefs) if guess else self.art, exhibit.cards)
        strip.rows = 1 + (len(exhibit.cards) > _LONGEST_ROW)
        if exhibit.captions or exhibit.later or exhibit.use is Use.TICK:
            strip.set_captions(exhibit.captions or {})
        if guess:
            strip.keep_nameless()
        elif exhibit.use is not Use.LOOK:
            strip.offer(ticks=exhibit.use is Use.TICK)
            self.offered = strip
        if exhibit.use is Use.CLICK:
            strip.chosen.connect(self._answer)
        return strip

    def _check_or_ask(self) -> None:
        if self.answered:
            self.ask()
        elif self.offered:
            self._answer(self.offered.ticked)

    def _answer(self, given: object) -> None:
        if self.answered:
            return
        self.answered, correct = True, given == self.question.answer
        new_question(self)
        self._asked, self._right = self._asked + 1, self._right + correct
        score = self.tr("{right} right out of {asked}")
        self._score.setText(score.format(right=self._right, asked=self._asked))
        play_sound(self._prefs, "gather" if correct else "refuse")
        verdict = "✓ " + self.tr("Right.") if correct else "✗ " + self.tr("Not quite.")
        self.verdict.say(f"**{verdict}**")
        self.verdict.setStyleSheet(f"color: {(theme.WON if correct else theme.LOST).name()}")
        for widget in self._later:
            widget.show()
        self.go_on.setText(self.tr("Next question"))
        self.go_on.setEnabled(True)
        self.go_on.setFocus()
        self._show_answer(given)
        QTimer.singleShot(30, self._why, partial(self.area.ensureWidgetVisible, self._why, 0, 0))
        announce(self, f"{verdict} {unmarked(self._why.words)}")
        self._learner.progress.answer(self.topic, correct)
        self._learner.check_saved()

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
                missed = [card for card in right if card not in picked]
                captions = dict.fromkeys(picked, "✗") | dict.fromkeys(right, "✓")
                strip.set_captions(captions | dict.fromkeys(missed, self.tr("missed")))
                strip.outline(missed, _MISSED)

    def _open_rules(self) -> None:
        self._window.open_rules(drills()[self.topic].section)


def _holds(answer: object, card: str) -> bool:
    return isinstance(answer, frozenset) and card in answer
