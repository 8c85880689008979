"""A field for every option of one rule set."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from alsos_qt.engine import Rules
from alsos_qt.engine.rules import SWITCHES, option_range

from ..preferences import Preferences
from ..text.bets import kontra_name
from ..text.cards import capital
from ..text.options import option_words
from ..text.settings import rules as words
from ..widgets.controls import Button, label, scrolled
from ..widgets.fields import ChoiceField, NumberField

Field = QCheckBox | ChoiceField | NumberField


class RulesForm(QWidget):
    """Shows the rules that it is given, and tells how the player changes them."""

    changed = Signal(object)  # the Rules

    def __init__(self, prefs: Preferences, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self._showing = False
        self.fields: dict[str, Field] = {}
        self.undo_buttons: dict[str, Button] = {}
        self._meanings: dict[str, QLabel] = {}
        self._area = scrolled(QWidget())
        # It takes what room there is, so that the dialog around it has nothing to scroll.
        self._area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._area)
        self._build()
        self._show()

    def show_rules(self, rules: Rules) -> None:
        other_preset, self._rules = rules.name != self._rules.name, rules
        if other_preset:
            self._build()
        self._show()

    def _build(self) -> None:
        rules = self._rules
        self.fields, self.undo_buttons, self._meanings = {}, {}, {}
        content = QWidget()
        content.setProperty("role", "bare")
        grid = QGridLayout(content)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(2, 1)
        sections = {"stake": words.STAKES(), "points": words.POINTS_NEEDED()}
        heading = ""
        for option in rules.options:
            section = sections.get(option.partition("_")[0], words.OPTIONS())
            if section != heading:
                heading = section
                grid.addWidget(label(heading, "heading"), grid.rowCount(), 0, 1, 3)
            self._add_row(grid, option, rules)
        grid.setRowStretch(grid.rowCount(), 1)
        self._area.setWidget(content)

    def _add_row(self, grid: QGridLayout, option: str, rules: Rules) -> None:
        title, default = option_words(option, rules)[0], rules.base.options[option]
        field: Field
        if option in SWITCHES:
            field = QCheckBox(title)
            field.toggled.connect(lambda on: self._set(option, on))
            usual = words.ON() if default else words.OFF()
        elif option == "kontra_limit":
            levels = [capital(kontra_name(level)) for level in option_range(option)[1:]]
            field = ChoiceField(title, [words.NO_KONTRA(), *levels])
            field.currentIndexChanged.connect(lambda level: self._set(option, level))
            usual = kontra_name(default)
        else:
            field = NumberField(title, option_range(option))
            field.setSpecialValueText(words.OFF() if field.minimum() == 0 else "")
            field.valueChanged.connect(lambda value: self._set(option, value))
            usual = str(default)
        text = words.RESET_ONE(value=usual)
        undo = Button(text, lambda: self._reset_one(option, default), "link")
        self.fields[option], self.undo_buttons[option] = field, undo
        self._meanings[option] = label(role="note")
        row = grid.rowCount()
        if isinstance(field, QCheckBox):
            grid.addWidget(field, row, 0, 1, 2)
        else:
            grid.addWidget(label(title, wrap=False), row, 0)
            grid.addWidget(field, row, 1)
        grid.addWidget(self._meanings[option], row, 2)
        # In a row of its own, so that the field keeps still under the pointer.
        grid.addWidget(undo, row + 1, 2, Qt.AlignmentFlag.AlignLeft)

    def _show(self) -> None:
        rules = self._rules
        self._showing = True
        for option, field in self.fields.items():
            value = rules.options[option]
            if isinstance(field, QCheckBox):
                field.setChecked(bool(value))
            elif isinstance(field, ChoiceField):
                field.setCurrentIndex(value)
            elif field.value() != value:
                field.setValue(value)
            meaning = option_words(option, rules)[1]
            field.setAccessibleDescription(meaning)
            self._meanings[option].setText(meaning)
            self.undo_buttons[option].setVisible(value != rules.base.options[option])
        self._showing = False

    def _reset_one(self, option: str, default: int) -> None:
        self.fields[option].setFocus()
        self._set(option, default)

    def _set(self, option: str, value: int) -> None:
        if not self._showing:
            self.show_rules(self._rules.changed(**{option: value}))
            self.changed.emit(self._rules)
