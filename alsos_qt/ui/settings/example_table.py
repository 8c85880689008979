"""A question's example: cards on a strip of baize, and what happens with them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from alsos_qt.engine import Figure, Rules

from ..art import theme
from ..art.baize import paint_baize
from ..art.card_art import CardArt
from ..preferences import BAIZE, Preferences
from ..text.cards import capital
from ..text.figures import figure_name
from ..text.settings import rules as words
from ..text.settings.examples import Example
from ..widgets.card_row import CardRow
from .rule_text import RuleText

_CARD_LINES = 7.2
_RIM = 0.3  # in ems


class ExampleTable(QWidget):
    """While `figure` is off, it says so in place of the outcome."""

    def __init__(
        self,
        prefs: Preferences,
        preset: str,
        example: Callable[[Rules], Example],
        figure: Figure | None,
    ) -> None:
        super().__init__()
        self._example, self._figure, self._baize = example, figure, prefs[BAIZE]
        self.story = RuleText(preset, lambda r: words.EXAMPLE(story=example(r).story), "chalk")
        self.outcome = RuleText(preset, self._outcome, "gilt")
        self.rows: list[CardRow] = []
        self.captions: list[RuleText] = []
        em = theme.em()
        text = QVBoxLayout()
        text.addStretch()
        text.addWidget(self.story)
        text.addWidget(self.outcome)
        text.addStretch()
        for each in (self.story, self.outcome):
            policy = each.sizePolicy()
            policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
            each.setSizePolicy(policy)
        row = QHBoxLayout(self)
        row.setContentsMargins(em, round(0.8 * em), em, round(0.7 * em))
        row.setSpacing(em)
        row.addWidget(self._piles(CardArt(prefs), preset), 4)
        row.addLayout(text, 3)

    def show_rules(self, rules: Rules) -> None:
        for text in (self.story, self.outcome, *self.captions):
            text.show_rules(rules)
        shaded = self._example(rules).shaded.split()
        for row in self.rows:
            row.shade(row.cards if self._is_off(rules) else shaded)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_baize(painter, QRectF(self.rect()), self._baize, _RIM * theme.em())

    def _piles(self, art: CardArt, preset: str) -> QWidget:
        piles = QWidget()
        piles.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        grid = QGridLayout(piles)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(theme.em())
        grid.setVerticalSpacing(0)
        for place, pile in enumerate(self._example(Rules.preset(preset)).piles):
            row = CardRow(art, pile.cards, _CARD_LINES, backs=pile.backs)
            caption = RuleText(preset, partial(self._caption, place), "chalk")
            caption.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            grid.addWidget(row, 1, place)
            grid.addWidget(caption, 2, place)
            grid.setColumnStretch(place, 1 + len(pile.cards))
            self.rows.append(row)
            self.captions.append(caption)
        grid.setRowStretch(0, 1)
        grid.setRowStretch(3, 1)
        return piles

    def _caption(self, place: int, rules: Rules) -> str:
        return self._example(rules).piles[place].caption

    def _is_off(self, rules: Rules) -> bool:
        return bool(self._figure and rules.is_off(self._figure))

    def _outcome(self, rules: Rules) -> str:
        if self._figure and self._is_off(rules):
            return words.NO_EFFECT(figure=capital(figure_name(self._figure)))
        return self._example(rules).outcome
