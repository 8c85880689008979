"""A column of advice: what to do, why, and what each choice is worth."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from alsos_qt.coach.reasons import word_chance
from alsos_qt.engine import Action, Verb

from ..language import translate
from ..widgets import frame, label, scrolled
from .why_words import why_text
from .words import choice_name, percent, sentences, signed, value_meaning

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Option
    from alsos_qt.coach.hints import Advice

_MOST_OPTIONS = 6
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
        self.add_text(sentences([why_text(why, advice.view, names) for why in advice.reasons]))

    def add_options(
        self, advice: "Advice", marked: Action | None = None, more: Sequence[tuple[str, float]] = ()
    ) -> None:
        """The best few, and the `marked` one wherever it ranks."""
        options = advice.analysis.options
        shown = [o for n, o in enumerate(options) if n < _MOST_OPTIONS or o.action == marked]
        if len(shown) + len(more) < 2:
            return
        chances = [_chance(advice, option) for option in shown]
        rows = [
            (choice_name(o.action, advice.view.table), chance, signed(o.value), o.action == marked)
            for o, chance in zip(shown, chances, strict=True)
        ]
        rows += [(name, "", signed(value), False) for name, value in more]
        holder = QWidget()
        holder.setToolTip(f"<p>{value_meaning()}</p>")
        grid = QGridLayout(holder)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(1)
        grid.setColumnStretch(0, 1)
        heads = "", translate("Coach", "chance") * any(chances), translate("Coach", "value")
        for row, (*cells, strong) in enumerate([(*heads, False), *rows]):
            for column, cell in enumerate(cells):
                role = "note" if not row else "strong" if strong else ""
                widget = label(str(cell), role, wrap=not column)
                if column:
                    widget.setAlignment(_RIGHT)
                grid.addWidget(widget, row, column)
        self._add(frame("rule"))
        self._add(holder)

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
