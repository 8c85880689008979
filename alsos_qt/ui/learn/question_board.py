"""One question of a drill, laid out with its cards, its answers and its explanation."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

from alsos_qt.coach.drills import Question

from ..art import theme
from ..art.card_art import CardArt
from ..preferences import PACK, PACK_FOLDER, Preferences
from ..text.learn import drills as words
from ..text.learn.questions import wording_of
from ..widgets.card_strip import HIGHEST, CardStrip, height_abreast, spare_height
from ..widgets.controls import Button, label
from .exhibits import CardUse, Exhibit, exhibits_of
from .prose import Prose

_CENTRE = Qt.AlignmentFlag.AlignHCenter
_MISSED = QColor("#a85a00")
# Heights of cards, beside the usual ones of a question.
_PROOF_SHARE, _GUESS_SHARE = 0.7, 1.7
_LONGEST_ROW = 12
_FAIR = 7.5  # a card's height, in ems


def _unlabelled(prefs: Preferences) -> CardArt:
    """Without large print or names in the corners, which would give the answer away."""
    return CardArt(prefs, ("own" if prefs[PACK] == "own" else "tell", prefs[PACK_FOLDER], False))


class _CardRow(NamedTuple):
    strips: list[CardStrip]
    share: float  # of the height, beside the other rows


class QuestionBoard(QWidget):
    """The content of a scroll area, whose height its cards share.

    The answers are either the buttons in `choices` or the `offered` cards.
    """

    chosen = Signal(object)  # the answer that a click gave

    def __init__(
        self, question: Question, prefs: Preferences, art: CardArt, area: QScrollArea
    ) -> None:
        super().__init__()
        self._answer, self._prefs, self._art, self._area = question.answer, prefs, art, area
        self.setProperty("role", "bare")
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(theme.em() // 3)
        self._column.addStretch()
        self._strips: list[tuple[Exhibit, CardStrip]] = []
        self._rows: list[_CardRow] = []
        self.offered: CardStrip | None = None
        self.wording, exhibits = wording_of(question), exhibits_of(question)
        self._add_text(self.wording.question, 1.15)
        if self.wording.facts:
            self._add_text(self.wording.facts, 1.1)
        for row in exhibits.rows:
            self._add_row(row, _GUESS_SHARE if row[0].use is CardUse.GUESS else 1)
        role = "first" if sum(map(len, self.wording.choices.values())) < 70 else ""
        self.choices = {
            value: Button(text, partial(self.chosen.emit, value), role)
            for value, text in self.wording.choices.items()
        }
        self._add_centred(list(self.choices.values()))
        self.verdict = self._add_text("✓", 1.15)
        self._why = self._add_text(self.wording.explanation, 1.05)
        self._explanation = [self.verdict, self._why, *self._add_row(exhibits.proof, _PROOF_SHARE)]
        for widget in self._explanation:
            widget.hide()

    @property
    def has_ticks(self) -> bool:
        """Whether the answer is a selection of cards, which has to be handed in."""
        return any(exhibit.use is CardUse.TICK for exhibit, _ in self._strips)

    def explain(self, given: object) -> None:
        """Shows the verdict on this answer, the right one, and why it is right."""
        correct = given == self._answer
        self.verdict.say(words.verdict_text(correct))
        self.verdict.setStyleSheet(f"color: {(theme.WON if correct else theme.LOST).name()}")
        for widget in self._explanation:
            widget.show()
        self._mark_answers(given)
        QTimer.singleShot(30, self._why, partial(self._area.ensureWidgetVisible, self._why, 0, 0))

    def fit_cards(self) -> None:
        """Sizes the cards, and keeps room for the explanation unless that makes them too small."""
        asked = [row for row in self._rows if row.share != _PROOF_SHARE]
        for keep, rows in ((True, self._rows), (False, asked)):
            for widget in self._explanation:
                policy = widget.sizePolicy()
                policy.setRetainSizeWhenHidden(keep)
                widget.setSizePolicy(policy)
            self._share_height(rows)
            if all(strips[0].card_height >= _FAIR * theme.em() for strips, _ in asked):
                return

    def _share_height(self, rows: Sequence[_CardRow]) -> None:
        """Divides the free height among the rows, first among those that the width holds down."""

        def widest(strips: list[CardStrip]) -> float:
            width = self._area.width() - theme.em() * (2 * len(strips) - 1)
            return height_abreast(sum(strip.columns for strip in strips), width)

        rows = sorted(rows, key=lambda row: widest(row.strips) / row.share)
        free = spare_height(self._area) - theme.em() // 2
        free += sum(strips[0].card_height * strips[0].rows for strips, _ in rows)
        for place, (strips, share) in enumerate(rows):
            shares = sum(later[0].rows * each for later, each in rows[place:])
            for strip in strips:
                strip.fit(min(widest(strips), free * share / shares, HIGHEST * theme.em() * share))
            free -= strips[0].card_height * strips[0].rows

    def _add_text(self, text: str, scale: float) -> Prose:
        prose = Prose(text, scale)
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
            self._rows.append(_CardRow(strips, share))
        return widgets

    def _strip(self, exhibit: Exhibit) -> CardStrip:
        guess = exhibit.use is CardUse.GUESS
        strip = CardStrip(_unlabelled(self._prefs) if guess else self._art, exhibit.cards)
        strip.rows = 1 + (len(exhibit.cards) > _LONGEST_ROW)
        if exhibit.captions or exhibit.answer_captions or exhibit.use is CardUse.TICK:
            strip.set_captions(exhibit.captions or {})
        if guess:
            strip.keep_nameless()
        elif exhibit.use is not CardUse.LOOK:
            strip.offer(ticks=exhibit.use is CardUse.TICK)
            self.offered = strip
        if exhibit.use is CardUse.CLICK:
            strip.chosen.connect(self.chosen.emit)
        return strip

    def _mark_answers(self, given: object) -> None:
        answer = self._answer
        for value, button in self.choices.items():
            button.setEnabled(False)
            if value in (answer, given):
                sign, colour = ("✓", theme.WON) if value == answer else ("✗", theme.LOST)
                button.setText(f"{sign} {button.text()}")
                button.setStyleSheet(f"color: {colour.name()}; border: 2px solid {colour.name()}")
        for exhibit, strip in self._strips:
            if exhibit.answer_captions:
                strip.set_captions(exhibit.answer_captions)
            if strip is not self.offered:
                strip.mark(exhibit.lit)
                continue
            right, picked = (
                [card for card in exhibit.cards if card == each or _holds(each, card)]
                for each in (answer, given)
            )
            strip.mark(right, picked)
            if exhibit.use is CardUse.TICK:
                missed = [card for card in right if card not in picked]
                captions = dict.fromkeys(picked, "✗") | dict.fromkeys(right, "✓")
                strip.set_captions(captions | dict.fromkeys(missed, words.MISSED()))
                strip.outline(missed, _MISSED)


def _holds(answer: object, card: str) -> bool:
    return isinstance(answer, frozenset) and card in answer
