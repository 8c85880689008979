"""A row of the rules editor: a figure, a contract or a meld, with its numbers."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout

from alsos_qt.engine import Figure, Rules
from alsos_qt.engine.presets import Preset
from alsos_qt.engine.rules import option_range

from ..art import theme
from ..art.card_art import CardArt
from ..preferences import Preferences
from ..text.options import option_caption, option_words
from ..text.settings import rules as words
from ..text.settings.examples import MELD_CARDS
from ..widgets.card_row import CardRow
from ..widgets.controls import Button, label
from .rule_block import RuleBlock
from .rule_groups import NumberLine
from .rule_text import RuleText

_FIELD_EMS, _CARDS_EMS, _CARD_LINES = 5.4, 7, 3.3
_WIDE_EMS = 42  # from this width the thresholds stand beside the meaning, not under it
_INDENT = 1.75  # in ems: the meaning begins where the name beside the tick does
_Direction = QBoxLayout.Direction


class NumberRow(RuleBlock):
    """A figure that can be off has a `switch`; while it is off, its field keeps the stake."""

    def __init__(self, prefs: Preferences, preset: Preset, line: NumberLine) -> None:
        super().__init__()
        self.option, *thresholds = line
        self._usual = Rules.preset(preset.name)
        self._title = option_words(self.option, self._usual)[0]
        self._captions: list[QLabel] = []
        self.meaning = RuleText(preset.name, lambda r: option_words(self.option, r)[1], "note")
        self.meaning.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self.reset = self._reset_link(line)
        self.switch = None
        upper, middle, lower = rows = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        if self.option.startswith("stake_") and 0 in option_range(self.option):
            self.switch = QCheckBox(self._title)
            self.switch.setProperty("role", "strong")
            self.switch.setChecked(True)
            self.switch.toggled.connect(self._switch)
            self.controls.append(self.switch)
            middle.addSpacing(round(_INDENT * theme.em()))
        upper.addWidget(self.switch or label(self._title, "strong", wrap=False))
        upper.addWidget(self.reset)
        upper.addStretch()
        self._add_number(upper, self.option)
        middle.addWidget(self.meaning, 1)
        lower.addStretch()
        for option in thresholds:
            self._add_number(lower, option)
        self.controls.append(self.reset)
        for row in rows:
            row.setSpacing(round(0.5 * theme.em()))
        self._details = QBoxLayout(_Direction.TopToBottom)
        self._details.addLayout(middle, 1)
        self._details.addLayout(lower)
        column = QVBoxLayout()
        column.setSpacing(2 if thresholds else 0)
        column.addLayout(upper)
        column.addLayout(self._details)
        whole = QHBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        if self.option in MELD_CARDS:
            cards = CardRow(CardArt(prefs), MELD_CARDS[self.option].split(), _CARD_LINES)
            cards.setFixedWidth(_CARDS_EMS * theme.em())
            whole.addWidget(cards)
        whole.addLayout(column, 1)

    def show_rules(self, rules: Rules) -> None:
        values = {option: rules.options[option] for option in self.fields}
        self.reset.setVisible(any(values[each] != self._usual.options[each] for each in values))
        self.meaning.show_rules(rules)
        on = not self.switch or values[self.option] > 0
        if self.switch:
            if not on and self.switch.isChecked():  # it was not this switch that did it
                figure = Figure(self.option.removeprefix("stake_"))
                self.show_number(self.option, rules.base.usual_stake(figure))
            with QSignalBlocker(self.switch):
                self.switch.setChecked(on)
            self.switch.setAccessibleDescription(self.meaning.text())
        for option, field in self.fields.items():
            if on or option != self.option:
                self.show_number(option, values[option])
            field.setAccessibleDescription(meaning := option_words(option, rules)[1])
            field.setToolTip("" if option == self.option else meaning)
        for each in (*self.fields.values(), *self._captions):
            each.setEnabled(on)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= _WIDE_EMS * theme.em()
        self._details.setDirection(_Direction.LeftToRight if wide else _Direction.TopToBottom)

    def _add_number(self, row: QHBoxLayout, option: str) -> None:
        caption, allowed = option_caption(option), option_range(option)
        if self.switch and option == self.option:
            allowed = allowed[1:]
        field = self.add_field(option, words.OF_ROW(row=self._title, part=caption), allowed)
        field.setFixedWidth(round(_FIELD_EMS * theme.em()))
        self._captions.append(label(caption, wrap=False))
        row.addWidget(self._captions[-1])
        row.addWidget(field)

    def _reset_link(self, line: NumberLine) -> Button:
        usual = [self._usual.options[option] for option in line]
        text = words.RESET_ONE(value=" / ".join(map(str, usual)) if usual[0] else words.OFF())
        link = Button(text, self._reset, "link")
        link.setAccessibleName(words.OF_ROW(row=self._title, part=text))
        link.setAutoDefault(False)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        policy.setRetainSizeWhenHidden(True)
        link.setSizePolicy(policy)
        return link

    def _switch(self, on: bool) -> None:
        self.chosen.emit({self.option: self.fields[self.option].value() if on else 0})

    def _reset(self) -> None:
        self.controls[0].setFocus()  # the link is about to go
        self.chosen.emit({option: self._usual.options[option] for option in self.fields})
