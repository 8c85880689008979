"""A figure as its cards, with how often it was made."""

from typing import assert_never

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from alsos_qt.engine import Contract, Figure, Rules
from alsos_qt.engine.goals import AllTricks, Capture, NoTrick, ReachPoints, WinGame, WinTrick
from alsos_qt.storage.repositories.statistics import Totals

from ..art import theme
from ..art.card_art import CardArt
from ..text import statistics as words
from ..text.cards import capital
from ..text.figures import ANY_TRUMP, figure_condition, figure_name
from ..widgets.card_row import CardRow
from ..widgets.controls import label, plain_tip
from ..widgets.meter import ShareBar
from ..widgets.surfaces import SlateBoard
from .sheets import stacked
from .unaided import beside

_TRUMP = Contract.PIROS.trump  # any suit would do for an example
_LINES, _EMS = 5.6, 8.4  # an emblem's height and width


def _chalked(text: str, role: str) -> QWidget:
    slate = SlateBoard(written := label(text, role))
    slate.setFixedHeight(round(theme.em() * (_LINES - 1)))
    written.setAlignment(Qt.AlignmentFlag.AlignCenter)
    slate.column.setContentsMargins(4, 0, 4, 0)
    return slate


def _emblem(art: CardArt, figure: Figure, rules: Rules) -> QWidget:
    """Its cards, or in chalk what it asks for if it names none."""
    match goal := rules.goal(figure):
        case Capture(cards) | WinTrick(cards):
            return CardRow(art, cards.under(_TRUMP), _LINES)
        case WinGame():
            return CardRow(art, figure.held_cards(_TRUMP), _LINES)
        case ReachPoints():
            return _chalked(str(goal.points), "tally")
        case AllTricks():
            return _chalked(words.EVERY_TRICK(), "tally-line")
        case NoTrick():
            return _chalked(words.NO_TRICK(), "tally-line")
        case _:
            assert_never(goal)


def figure_tile(
    art: CardArt, figure: Figure, rules: Rules, own: Totals, faced: Totals, unaided: Totals | None
) -> QWidget:
    lines: list[QWidget] = [label(capital(figure_name(figure)), "strong")]
    if own.times:
        lines += [label(words.figure_made(own.won, own.times)), ShareBar(own.won / own.times)]
        lines += beside(own, unaided)
    else:
        lines.append(label(words.NEVER_ANNOUNCED(), "note"))
    if faced.times:
        lines.append(
            label(words.figure_made_against(faced.times - faced.won, faced.times), "detail")
        )
    tile, emblem, text = QWidget(), _emblem(art, figure, rules), stacked(*lines)
    tile.setToolTip(plain_tip(figure_condition(figure, rules, ANY_TRUMP)))
    emblem.setFixedWidth(round(_EMS * theme.em()))
    row = QHBoxLayout(tile)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(round(theme.em() * 0.7))
    row.addWidget(emblem)
    row.addLayout(text, 1)
    row.setAlignment(text, Qt.AlignmentFlag.AlignVCenter)
    return tile
