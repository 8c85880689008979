"""A column of advice: what to do, why, and what each choice is worth."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from alsos_qt.coach.explaining import word_chance
from alsos_qt.coach.reasons import choice_named
from alsos_qt.engine import Action, Verb
from alsos_qt.engine.actions import PASS

from ..text.coach import hints as words
from ..text.coach.choices import sentences, signed, value_meaning
from ..text.coach.reasons import reason_text
from ..widgets.controls import frame, label, plain_tip, scrolled

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Option
    from alsos_qt.coach.hints import Advice

_MOST_OPTIONS = 4
_NO_CHANCE = 0.025
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop


class AdviceSheet(QWidget):
    """Paragraphs and a list of choices, added from the top. It scrolls when it is long."""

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

    def add_reasons(self, advice: "Advice", names: Sequence[str], most: int | None = None) -> None:
        for reason in advice.reasons[:most]:
            self.add_text(reason_text(reason, advice.view, names))

    def add_options(self, advice: "Advice", marked: Action, along: Sequence[Action] = ()) -> None:
        """The words that are said `along` with the marked one share its row."""
        shown = _worth_showing(advice, marked, along)
        if len(shown) < 2:
            return
        holder = QWidget()
        holder.setToolTip(plain_tip(value_meaning()))
        grid = QGridLayout(holder)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(1)
        grid.setHorizontalSpacing(4)
        grid.setColumnStretch(0, 1)
        grid.addWidget(label(words.VALUE_COLUMN(), "note", wrap=False), 0, 1, _RIGHT)
        for row, option in enumerate(shown, 1):
            role = "strong" if option.action == marked else ""
            text = words.WHOLE_TURN() if role and along else _row_name(advice, option, marked)
            name = label(text, role)
            name.setMinimumWidth(1)  # a long name must not push the values out of sight
            grid.addWidget(name, row, 0)
            grid.addWidget(label(signed(option.value), role, wrap=False), row, 1, _RIGHT)
        self._add(holder)
        self._add(frame("rule"))

    def _add(self, widget: QWidget) -> None:
        self._column.insertWidget(self._column.count() - 1, widget)


def _worth_showing(advice: "Advice", marked: Action, along: Sequence[Action]) -> list["Option"]:
    """The best few; also the quiet choice, the `marked` one and any that a reason names."""
    options = [each for each in advice.analysis.options if each.action not in along]
    cards = [each for each in options if each.action.verb is Verb.PLAY]
    named = {marked, advice.action, PASS, *map(choice_named, advice.reasons)}
    if advice.action.verb is Verb.PLAY:
        rivals = cards
    else:  # in a first trick a word is weighed against the best card only
        rivals = [each for each in options if each not in cards and not _hopeless(advice, each)]
        named.update(each.action for each in cards[:1])
    return [each for each in options if each.action in named or each in rivals[:_MOST_OPTIONS]]


def _hopeless(advice: "Advice", option: "Option") -> bool:
    chance = _chance(advice, option)
    return option.action.verb is Verb.ANNOUNCE and chance is not None and chance < _NO_CHANCE


def _row_name(advice: "Advice", option: "Option", marked: Action) -> str:
    action = option.action
    silence = action.verb is Verb.PLAY and Verb.PLAY not in (advice.action.verb, marked.verb)
    return words.option_name(
        PASS if silence else action, advice.view.table, _chance(advice, option)
    )


def _chance(advice: "Advice", option: "Option") -> float | None:
    """The chance that a bid or a figure succeeds; None for any other choice."""
    if option.action.verb is Verb.ANNOUNCE:
        return word_chance(advice.view, advice.analysis, option.action)
    return option.chances.get("game") if option.action.verb in (Verb.TAKE, Verb.BID) else None
