"""The quiet line of choices above the history and the statistics."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QVBoxLayout, QWidget

from alsos_qt.engine import Contract
from alsos_qt.engine.presets import PRESETS
from alsos_qt.storage.repositories.outcomes import Outcome, Role
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.sitting import REGULARS

from ..art import theme
from ..text import filters as words
from ..text.matches import aid_meaning, contract_text, outcome_text, players_text, role_text
from ..text.people import preset_name, regular_text
from .controls import Button
from .input_gate import new_question

COMMON = ("preset", "players", "level", "aided")


class _QuietBox(QComboBox):
    """As wide as its present choice, which stands out unless it is the first, "all"."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "quiet")
        self.currentIndexChanged.connect(self._restyle)

    def sizeHint(self) -> QSize:
        text = QFontMetrics(theme.font(bold=self.currentIndex() > 0)).horizontalAdvance(
            self.currentText()
        )
        return QSize(text + round(2.7 * theme.em()), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(60, super().minimumSizeHint().height())

    def showPopup(self) -> None:
        self.view().setMinimumWidth(super().sizeHint().width())
        super().showPopup()

    def _restyle(self, index: int) -> None:
        self.setProperty("narrowed", index > 0)
        self.style().polish(self)
        self.updateGeometry()


class Filters(QWidget):
    """A box for each of the named fields of `chosen`."""

    changed = Signal()

    def __init__(self, chosen: Selection, fields: Sequence[str] = COMMON) -> None:
        super().__init__()
        self.chosen = chosen
        self.boxes: dict[str, QComboBox] = {}
        self._rows = QHBoxLayout(), QHBoxLayout()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for field in fields:
            self._rows[0].addWidget(self._box(field))
        column.setSpacing(0)
        for row in self._rows:
            row.setSpacing(theme.em() // 2)
            row.addStretch()
            column.addLayout(row)
        self.unfolder = Button(words.FILTER(), self._unfold, "link")
        column.insertWidget(0, self.unfolder, 0, Qt.AlignmentFlag.AlignLeft)
        self.unfolder.hide()

    def fold(self) -> None:
        """Leaves only a link to the boxes, unless one of them narrows the list."""
        if not any(box.currentIndex() for box in self.boxes.values()):
            self.unfolder.show()
            for box in self.boxes.values():
                box.hide()

    def _unfold(self) -> None:
        for box in self.boxes.values():
            box.show()
        next(iter(self.boxes.values())).setFocus()
        self.unfolder.hide()
        new_question(self)  # a box lies under the pointer now

    def choose(self, field: str, value: object) -> None:
        self.boxes[field].setCurrentIndex(list(self._choices(field)[1]).index(value))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap()

    def _wrap(self) -> None:
        """Moves the boxes that do not fit to a second line."""
        end = -self._rows[0].spacing()
        for box in self.boxes.values():
            end += box.sizeHint().width() + self._rows[0].spacing()
            for row in self._rows:
                row.removeWidget(box)
            row = self._rows[end > self.width()]
            row.insertWidget(row.count() - 1, box)

    def _box(self, field: str) -> QComboBox:
        title, choices = self._choices(field)
        box = self.boxes[field] = _QuietBox()
        box.setAccessibleName(title)
        box.setToolTip(aid_meaning() if field == "aided" else title)
        box.addItems(list(choices.values()))
        values = list(choices)
        box.setCurrentIndex(values.index(getattr(self.chosen, field)))
        box.currentIndexChanged.connect(lambda index: self._choose(field, values[index]))
        return box

    def _choose(self, field: str, value: Any) -> None:
        self.chosen = replace(self.chosen, **{field: value})
        self._wrap()
        self.changed.emit()

    def _choices(self, field: str) -> tuple[str, dict[Any, str]]:
        match field:
            case "preset":
                presets = {name: preset_name(name) for name in PRESETS}
                return words.RULES(), {None: words.ALL_RULES(), **presets}
            case "players":
                counts = {count: players_text(count) for count in (2, 3)}
                return words.PLAYERS(), {None: words.ANY_PLAYERS(), **counts}
            case "level":
                levels = {each: regular_text(each) for each in REGULARS}
                return words.LEVEL(), {None: words.ALL_LEVELS(), **levels}
            case "aided":
                return words.HELP(), {
                    None: words.ANY_HELP(),
                    False: words.WITHOUT_HELP(),
                    True: words.WITH_HELP(),
                }
            case "role":
                roles = {role: role_text(role) for role in (Role.DECLARER, Role.DEFENDER)}
                return words.YOUR_ROLE(), {None: words.ALL_ROLES(), **roles}
            case "contract":
                contracts = {contract: contract_text(contract) for contract in Contract}
                return words.CONTRACT(), {None: words.ALL_CONTRACTS(), **contracts}
        outcomes = {outcome: outcome_text(outcome) for outcome in Outcome}
        return words.RESULT(), {None: words.ALL_RESULTS(), **outcomes}
