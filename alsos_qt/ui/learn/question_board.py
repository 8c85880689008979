"""One question of a drill, laid out on the baize with its cards and its answers."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

from alsos_qt.coach.drills import Question

from ..art import theme
from ..art.card_art import CardArt
from ..preferences import PACK, PACK_FOLDER, Preferences
from ..text.coach.problems import YOURS_TAG
from ..text.learn import drills as words
from ..text.learn.questions import wording_of
from ..widgets.card_strip import HIGHEST, CardStrip, height_abreast, spare_height
from ..widgets.controls import Button, label
from ..widgets.surfaces import YELLOW_CHALK, SlateBoard
from .exhibits import CardUse, Exhibit, exhibits_of
from .prose import Prose

_CENTRE = Qt.AlignmentFlag.AlignHCenter
# Heights of cards, beside the usual ones of a question.
_PROOF_SHARE, _GUESS_SHARE = 0.7, 1.7
_LONG_ROW = 7
_LOW = 38  # a window's height in ems, under which the words leave the cards more room


def _unlabelled(prefs: Preferences) -> CardArt:
    """Without large print or names in the corners, which would give the answer away."""
    return CardArt(prefs, ("own" if prefs[PACK] == "own" else "tell", prefs[PACK_FOLDER], False))


class _CardRow(NamedTuple):
    strips: list[CardStrip]
    share: float  # of the height, beside the other rows


class QuestionBoard(QWidget):
    """The content of a scroll area, whose height its cards share.

    The answers are either the buttons in `choices` or the `offered` cards.
    `height` is the window's.
    """

    chosen = Signal(object)  # the answer that a click gave

    def __init__(
        self, question: Question, prefs: Preferences, art: CardArt, area: QScrollArea, height: int
    ) -> None:
        super().__init__()
        self._answer, self._prefs, self._art, self._area = question.answer, prefs, art, area
        self.setProperty("role", "bare")
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(theme.em() // 2)
        self._strips: list[tuple[Exhibit, CardStrip]] = []
        self._rows: list[_CardRow] = []
        self.offered: CardStrip | None = None
        self.wording, exhibits = wording_of(question), exhibits_of(question)
        self._scale = 1.1 if height < _LOW * theme.em() else 1.4
        asked = Prose(self.wording.question, self._scale, partial(theme.font, serif=True))
        self._column.addStretch(1)
        self._column.addLayout(_on_paper(asked))
        self._column.addStretch(1)
        if self.wording.facts:
            self._add_facts()
        for row in exhibits.rows:
            self._add_row(row, _GUESS_SHARE if row[0].use is CardUse.GUESS else 1)
        role = "answer" if sum(map(len, self.wording.choices.values())) < 70 else ""
        self.choices = {
            value: Button(text, partial(self.chosen.emit, value), role)
            for value, text in self.wording.choices.items()
        }
        self._column.addStretch(1)
        self._add_centred(list(self.choices.values()), theme.em() * 2 // 3)
        self._proof = self._add_row(exhibits.proof, _PROOF_SHARE)
        self._column.addStretch(2)
        for widget in self._proof:
            widget.hide()

    @property
    def has_ticks(self) -> bool:
        """Whether the answer is a selection of cards, which has to be handed in."""
        return any(exhibit.use is CardUse.TICK for exhibit, _ in self._strips)

    def explain(self, given: object) -> None:
        """Marks this answer and the right one, and lays out the cards that prove it."""
        for widget in self._proof:
            widget.show()
        self._mark_answers(given)
        self.fit_cards()

    def fit_cards(self) -> None:
        self._share_height([row for row in self._rows if row.strips[0].isVisibleTo(self)])

    def _share_height(self, rows: Sequence[_CardRow]) -> None:
        """Divides the free height among the rows, first among those that the width holds down."""

        def widest(strips: list[CardStrip]) -> float:
            width = self._area.width() - theme.em() * (2 * len(strips) - 1)
            return height_abreast(sum(strip.columns for strip in strips), width)

        for strips, _ in rows:
            strips[0].rows = 1
            strips[0].updateGeometry()
        free = spare_height(self._area) + sum(strips[0].card_height for strips, _ in rows)
        for strips, share in rows:  # a long hand lies in two rows, if that makes its cards larger
            halved = free * share / (share + sum(row.share for row in rows)) - theme.em() * 2
            if len(strips) == 1 and strips[0].columns > _LONG_ROW and halved > widest(strips):
                strips[0].rows = 2
            strips[0].updateGeometry()
        rows = sorted(rows, key=lambda row: widest(row.strips) / row.share)
        free = spare_height(self._area) - theme.em() * 3 // 2
        free += sum(strips[0].card_height * strips[0].rows for strips, _ in rows)
        for place, (strips, share) in enumerate(rows):
            shares = sum(later[0].rows * each for later, each in rows[place:])
            for strip in strips:
                strip.fit(min(widest(strips), free * share / shares, HIGHEST * theme.em() * share))
            free -= strips[0].card_height * strips[0].rows

    def _add_facts(self) -> None:
        facts = Prose(self.wording.facts, self._scale * 0.95, theme.chalk_font)
        facts.setContentsMargins(*[theme.em() * 2 // 3] * 4)
        row = QHBoxLayout()
        row.addStretch(1)
        row.addWidget(slate := SlateBoard(_in_chalk(facts)), 100)
        row.addStretch(1)
        slate.setMaximumWidth(theme.em() * 36)
        self._column.addLayout(row)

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
        self._column.addLayout(row)

    def _add_row(self, exhibits: Sequence[Exhibit], share: float) -> list[QWidget]:
        exhibits = [exhibit for exhibit in exhibits if exhibit.cards]
        columns, strips = [], [self._strip(exhibit) for exhibit in exhibits]
        widgets: list[QWidget] = [*strips]
        for exhibit, strip in zip(exhibits, strips, strict=True):
            columns.append(column := QVBoxLayout())
            column.setSpacing(0)
            if exhibit.title:
                widgets.append(title := label(exhibit.title, "chalk", wrap=len(exhibits) > 3))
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
        art = _unlabelled(self._prefs) if guess else self._art
        strip = CardStrip(art, exhibit.cards, on_baize=True)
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
                button.setStyleSheet(
                    f"color: white; background: {colour.name()}; border: 2px solid white"
                )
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
                strip.outline(missed, YELLOW_CHALK)
            elif names := exhibit.captions:
                wrong = dict.fromkeys(picked, f"✗ {YOURS_TAG()}")
                winners = {card: f"✓ {names.get(card, '')}" for card in right}
                strip.set_captions({**names, **wrong, **winners})


def _on_paper(prose: Prose) -> QHBoxLayout:
    """The suit signs in a question would be smudges on the baize."""
    prose.setProperty("role", "asked")
    prose.centre()
    prose.setMaximumWidth(prose.line_width() + 4 * theme.em())
    row = QHBoxLayout()
    row.addStretch()
    row.addWidget(prose, 100)
    row.addStretch()
    return row


def _in_chalk(prose: Prose) -> Prose:
    prose.setProperty("role", "chalk")
    prose.centre()
    return prose


def _holds(answer: object, card: str) -> bool:
    return isinstance(answer, frozenset) and card in answer
