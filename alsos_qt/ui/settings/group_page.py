"""The page of one group of rules."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from alsos_qt.engine import Rules
from alsos_qt.engine.presets import Preset

from ..art import theme
from ..preferences import Preferences
from ..widgets.arrow_keys import scroll_to
from ..widgets.controls import frame, label
from .number_row import NumberRow
from .question_block import QuestionBlock
from .rule_block import RuleBlock
from .rule_groups import NumberList, RuleGroup

_BY_KEY = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class GroupPage(QWidget):
    chosen = Signal(object)  # the new values, by option

    def __init__(self, prefs: Preferences, preset: Preset, group: RuleGroup) -> None:
        super().__init__()
        self.blocks: list[RuleBlock] = [QuestionBlock(prefs, preset, o) for o in group.questions]
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, round(0.6 * theme.em()), 0)
        column.setSpacing(round(1.2 * theme.em()))
        for block in self.blocks:
            column.addWidget(block)
        if group.numbers and group.numbers.lines:
            column.addLayout(self._list(prefs, preset, group.numbers))
        column.addStretch(1)
        for block in self.blocks:
            block.chosen.connect(self.chosen)
        for control in self.controls:
            control.installEventFilter(self)

    @property
    def controls(self) -> list[QWidget]:
        return [control for block in self.blocks for control in block.controls]

    def show_rules(self, rules: Rules) -> None:
        for block in self.blocks:
            block.show_rules(rules)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Tab brings a question into sight with its example, and a row with its meaning."""
        if isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() in _BY_KEY:
            assert isinstance(watched, QWidget)
            scroll_to(next(block for block in self.blocks if watched in block.controls))
            scroll_to(watched)
        return False

    def _list(self, prefs: Preferences, preset: Preset, numbers: NumberList) -> QVBoxLayout:
        column = QVBoxLayout()
        column.setSpacing(round(0.3 * theme.em()))
        column.addWidget(label(numbers.heading(), "heading"))
        if numbers.note:
            column.addWidget(label(numbers.note(), "note"))
        for line in numbers.lines:
            self.blocks.append(row := NumberRow(prefs, preset, line))
            column.addWidget(frame("rule"))
            column.addWidget(row)
        return column
