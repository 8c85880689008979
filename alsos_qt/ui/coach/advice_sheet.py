"""A column of advice: what to do, why, and what each choice is worth."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from alsos_qt.coach.reasons import word_chance
from alsos_qt.engine import Action, Verb

from ..language import translate
from ..widgets import frame, label, plain_tip, scrolled
from .why_words import why_text
from .words import choice_name, percent, sentences, signed, value_meaning

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Option
    from alsos_qt.coach.hints import Advice

_MOST_OPTIONS = 4
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop


class AdviceSheet(QWidget):
    """It scrolls when it is long."""

    def __init__(self) -> None:
        super().__init__()
        self._area: QScrollArea = scrolled(QWidget())
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._area.setMinimumHeight(1)
        around = QVBoxLayout(self)
        around.setContentsMargins(0, 0, 0, 0)
        around.addWidget(self._area)
        self.clear()

    @property
    def text(self) -> str:
        return sentences([each.text() for each in self._content.findChildren(QLabel)])

    def clear(self) -> None:
        self._content = QWidget()
        self._content.setProperty("role", "bare")
        self._column = QVBoxLayout(self._content)
        self._column.setContentsMargins(0, 0, 2, 0)
        self._column.setSpacing(4)
        self._column.addStretch(1)
        self._area.setWidget(self._content)

    def add_text(self, text: str, role: str = "") -> None:
        if text:
            self._add(label(text, role))

    def add_reasons(self, advice: "Advice", names: Sequence[str]) -> None:
        for why in advice.reasons:
            self.add_text(why_text(why, advice.view, names))

    def add_options(self, advice: "Advice", options: Sequence["Option"], marked: Action) -> None:
        """The best few; also the `marked` one and any that a reason names, wherever they rank."""
        named = {marked, *(why.action for why in advice.reasons)}
        shown = [o for n, o in enumerate(options) if n < _MOST_OPTIONS or o.action in named]
        if len(shown) < 2:
            return
        chances = [_chance(advice, option) for option in shown]
        rows = [
            (choice_name(o.action, advice.view.table), chance, signed(o.value), o.action == marked)
            for o, chance in zip(shown, chances, strict=True)
        ]
        holder = QWidget()
        holder.setToolTip(plain_tip(value_meaning()))
        grid = QGridLayout(holder)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(1)
        grid.setHorizontalSpacing(4)
        grid.setColumnStretch(0, 1)
        heads = "", translate("Coach", "chance") * any(chances), translate("Coach", "value")
        for row, (*cells, strong) in enumerate([(*heads, False), *rows]):
            for column, cell in enumerate(cells):
                role = "note" if not row else "strong" if strong else ""
                widget = label(str(cell), role, wrap=not column)
                if column:
                    widget.setAlignment(_RIGHT)
                else:
                    widget.setMinimumWidth(1)  # a long name must not push the values out of sight
                grid.addWidget(widget, row, column)
        self._add(holder)
        self._add(frame("rule"))

    def _add(self, widget: QWidget) -> None:
        self._column.insertWidget(self._column.count() - 1, widget)


def _chance(advice: "Advice", option: "Option") -> str:
    """That a bid or a figure succeeds."""
    chance = None
    if option.action.verb is Verb.ANNOUNCE:
        chance = word_chance(advice.view, advice.analysis, option.action)
    elif option.action.verb in (Verb.TAKE, Verb.BID):
        chance = option.chances.get("game")
    return "" if chance is None else percent(chance)
