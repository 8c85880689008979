"""The numbers under an advice: two choices part by part, and a list of the best few."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from alsos_qt.coach.explanation import as_rival
from alsos_qt.coach.value_parts import value_parts
from alsos_qt.coach.word_choices import word_chance
from alsos_qt.engine import Action, Verb
from alsos_qt.engine.actions import PASS

from ..text.coach import explanations, hints
from ..text.coach.choices import signed
from ..widgets.controls import label

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Option
    from alsos_qt.coach.hints import Advice

_MOST_OPTIONS = 4
_NO_CHANCE = 0.025
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

Row = tuple[str, Sequence[str]]  # a role, and the cells


def parts_table(advice: "Advice", names: Sequence[str]) -> QWidget | None:
    """None without a rival, for a card, or if the game is all that there is to it."""
    if advice.rival is None or advice.action.verb is advice.rival.verb is Verb.PLAY:
        return None
    options = advice.analysis.options[0], advice.analysis.option(advice.rival)
    parts = value_parts(options)
    if len(parts) < 2:
        return None
    rows: list[Row] = []
    for name, values in parts:
        rows.append(
            ("small", [explanations.part_name(name, advice.view, names), *map(signed, values)])
        )
    totals = (signed(option.value) for option in options)
    rows.append(("strong", [explanations.TOTAL(), *totals]))
    return _table(explanations.column_titles(advice), rows)


def options_table(advice: "Advice", chosen: Action | None, paired: bool) -> QWidget | None:
    """The words of the advised turn share a row. `paired`: the first two are shown elsewhere."""
    shown = _worth_showing(advice, chosen)
    if len(shown) < 2 + paired:
        return None
    rows: list[Row] = []
    for option in shown:
        whole = option.action == advice.action and len(advice.turn) > 1
        name = hints.WHOLE_TURN() if whole else _row_name(advice, option)
        marked = option.action == (chosen or advice.action) or (whole and chosen in advice.turn)
        rows.append(("strong" if marked else "", [name, signed(option.value)]))
    return _table([hints.VALUE_COLUMN()], rows)


def _table(titles: Sequence[str], rows: Sequence[Row]) -> QWidget:
    """Each title has a line of its own and ends over its column, so that it widens none."""
    grid = QGridLayout(holder := QWidget())
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(1)
    grid.setHorizontalSpacing(6)
    grid.setColumnStretch(0, 1)
    for row, title in enumerate(titles):
        cell = label(f"{title} ↓", "detail")
        cell.setAlignment(_RIGHT)
        cell.setMinimumWidth(1)
        grid.addWidget(cell, row, 0, 1, row + 2)
    for row, (role, cells) in enumerate(rows, len(titles)):
        for column, text in enumerate(cells):
            cell = label(text, role, wrap=not column)
            if column:
                cell.setAlignment(_RIGHT)
            else:
                cell.setMinimumWidth(1)  # a long name must not push the values out of sight
            grid.addWidget(cell, row, column)
    return holder


def _worth_showing(advice: "Advice", chosen: Action | None) -> list["Option"]:
    """The best few; also the quiet choice, the rival and the `chosen` one."""
    options = [each for each in advice.analysis.options if each.action not in advice.turn[1:]]
    cards = [each for each in options if each.action.verb is Verb.PLAY]
    named = {chosen, advice.action, advice.rival, PASS}
    if advice.action.verb is Verb.PLAY:
        rivals = cards
    else:  # in a first trick a word is weighed against the best card only
        rivals = [each for each in options if each not in cards and not _hopeless(advice, each)]
        named.update(each.action for each in cards[:1])
    return [each for each in options if each.action in named or each in rivals[:_MOST_OPTIONS]]


def _hopeless(advice: "Advice", option: "Option") -> bool:
    chance = _chance(advice, option)
    return option.action.verb is Verb.ANNOUNCE and chance is not None and chance < _NO_CHANCE


def _row_name(advice: "Advice", option: "Option") -> str:
    action, table = as_rival(advice.action, option.action), advice.view.table
    name = hints.option_name(action, table, _chance(advice, option))
    return hints.ALSO(choice=name) if advice.adds(action) else name


def _chance(advice: "Advice", option: "Option") -> float | None:
    """The chance that a bid or a figure succeeds; None for any other choice."""
    if option.action.verb is Verb.ANNOUNCE:
        return word_chance(advice.view, advice.analysis, option.action)
    return option.chances.get("game") if option.action.verb in (Verb.TAKE, Verb.BID) else None
