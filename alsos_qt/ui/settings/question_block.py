"""A question of the rules editor, with its answers and its example."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QVBoxLayout

from alsos_qt.engine import Rules
from alsos_qt.engine.presets import Preset
from alsos_qt.engine.rules import SWITCHES, option_range

from ..art import theme
from ..preferences import Preferences
from ..text.settings import rules as words
from ..text.settings.questions import QUESTIONS
from ..widgets.controls import announce, label
from .answer_button import AnswerButton
from .example_table import ExampleTable
from .rule_block import RuleBlock

_ABREAST = 3
_Focus = Qt.FocusPolicy


class QuestionBlock(RuleBlock):
    """It has a field too if the option can have more values than there are answers."""

    def __init__(self, prefs: Preferences, preset: Preset, option: str) -> None:
        super().__init__()
        self.option, self._question = option, QUESTIONS[option]
        question = self._question
        self.setAccessibleName(question.text())
        self.answers = {
            value: AnswerButton(text(), usual=value == preset.options[option])
            for value, text in question.answers.items()
        }
        self._group = QButtonGroup(self)
        self._group.idToggled.connect(self._answer)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(round(0.4 * theme.em()))
        column.addWidget(label(question.text(), "heading"))
        if question.note:
            column.addWidget(label(question.note(), "note"))
        column.addLayout(self._answer_grid())
        self.example = None
        if question.example:
            self.example = ExampleTable(prefs, preset.name, question.example, question.figure)
            column.addWidget(self.example)

    def show_rules(self, rules: Rules) -> None:
        value, figure = rules.options[self.option], self._question.figure
        self._show_answer(value)
        if self.fields:
            self.show_number(self.option, value)
        for control in self.controls:
            control.setEnabled(not (figure and rules.is_off(figure)))
        if self.example:
            self.example.show_rules(rules)

    def _show_answer(self, value: int) -> None:
        tab_stop = value if value in self.answers else next(iter(self.answers))
        with QSignalBlocker(self._group):
            self._group.setExclusive(False)  # another number is none of the answers
            for each, button in self.answers.items():
                button.setChecked(each == value)
                button.setFocusPolicy(_Focus.StrongFocus if each == tab_stop else _Focus.ClickFocus)
            self._group.setExclusive(True)

    def _answer_grid(self) -> QGridLayout:
        grid, text = QGridLayout(), self._question.text()
        grid.setHorizontalSpacing(round(0.6 * theme.em()))
        grid.setVerticalSpacing(0)
        for place, (value, button) in enumerate(self.answers.items()):
            button.setAccessibleDescription(text)
            self._group.addButton(button, value)
            self.controls.append(button)
            grid.addWidget(button, *divmod(place, _ABREAST))
            grid.setColumnStretch(place % _ABREAST, 1)
        if len(allowed := option_range(self.option)) > len(self.answers):
            other = QVBoxLayout()
            other.setSpacing(0)
            other.addStretch()
            other.addWidget(label(words.ANY_NUMBER(), "detail", wrap=False))
            other.addWidget(self.add_field(self.option, text, allowed))
            grid.addLayout(other, *divmod(len(self.answers), _ABREAST))
        return grid

    def _answer(self, value: int, chosen: bool) -> None:
        if not chosen:
            return
        self.chosen.emit({self.option: bool(value) if self.option in SWITCHES else value})
        if self.example:
            announce(self, f"{self.example.story.text()} {self.example.outcome.text()}")
