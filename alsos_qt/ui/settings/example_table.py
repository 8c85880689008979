"""A question's example: cards on a strip of baize, and what happens with them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from alsos_qt.engine import Figure, Rules

from ..art import theme
from ..art.baize import paint_baize
from ..art.card_art import ASPECT, CardArt
from ..preferences import BAIZE, Preferences
from ..text.cards import capital
from ..text.figures import figure_name
from ..text.settings import rules as words
from ..text.settings.examples import Example, Pile
from ..widgets.card_row import CardRow
from .rule_text import RuleText

_CARD_LINES = 7.5  # their height where there is room
_CARDS_SHARE, _TEXT_SHARE = 4, 3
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
        self._piles = example(Rules.preset(preset)).piles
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
        row.addWidget(self._lay_piles(CardArt(prefs), preset), _CARDS_SHARE)
        row.addLayout(text, _TEXT_SHARE)

    def show_rules(self, rules: Rules) -> None:
        for text in (self.story, self.outcome, *self.captions):
            text.show_rules(rules)
        shaded = self._example(rules).shaded.split()
        for row in self.rows:
            row.shade(row.cards if self._is_off(rules) else shaded)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow room the cards shrink, so that half of each still shows."""
        share = _CARDS_SHARE / (_CARDS_SHARE + _TEXT_SHARE)
        ems = (self.width() / theme.em() - 3) * share - 1.3 * (len(self._piles) - 1)
        lines = ems / sum(map(_breadth, self._piles)) / ASPECT
        for row in self.rows:
            row.set_lines(max(1, min(lines, _CARD_LINES)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_baize(painter, QRectF(self.rect()), self._baize, _RIM * theme.em())

    def _lay_piles(self, art: CardArt, preset: str) -> QWidget:
        piles = QWidget()
        piles.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        grid = QGridLayout(piles)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(theme.em())
        grid.setVerticalSpacing(0)
        for place, pile in enumerate(self._piles):
            row = CardRow(art, pile.cards, _CARD_LINES, backs=pile.backs)
            caption = RuleText(preset, partial(self._caption, place), "chalk")
            caption.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            grid.addWidget(row, 1, place, Qt.AlignmentFlag.AlignBottom)
            grid.addWidget(caption, 2, place)
            grid.setColumnStretch(place, round(100 * _breadth(pile)))
            self.rows.append(row)
            self.captions.append(caption)
        # Smaller cards keep this height, or a scroll bar could come and go without end.
        grid.setRowMinimumHeight(1, self.rows[0].sizeHint().height())
        grid.setRowStretch(0, 1)
        grid.setRowStretch(3, 1)
        return piles

    def _caption(self, place: int, rules: Rules) -> str:
        return self._example(rules).piles[place].caption

    def _is_off(self, rules: Rules) -> bool:
        return bool(self._figure and rules.is_off(self._figure))

    def _outcome(self, rules: Rules) -> str:
        if self._figure and self._is_off(rules):
            return capital(words.NO_EFFECT(figure=figure_name(self._figure)))
        return self._example(rules).outcome


def _breadth(pile: Pile) -> float:
    """In widths of a card, when they overlap."""
    return 1.1 + 0.5 * (len(pile.cards) - 1) + 0.15 * pile.backs
