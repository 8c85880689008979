"""The base of what stands on a page of the rules editor."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from alsos_qt.engine import Rules

from ..widgets.fields import NumberField


class RuleBlock(QWidget):
    """A question or a row of numbers. It holds no rules, but shows them and asks for changes."""

    chosen = Signal(object)  # the new values, by option

    def __init__(self) -> None:
        super().__init__()
        self.controls: list[QWidget] = []  # in the order of Tab
        self.fields: dict[str, NumberField] = {}

    def show_rules(self, rules: Rules) -> None:
        raise NotImplementedError

    def add_field(self, option: str, name: str, allowed: range) -> NumberField:
        field = self.fields[option] = NumberField(name, allowed)
        field.valueChanged.connect(lambda value: self.chosen.emit({option: value}))
        self.controls.append(field)
        return field

    def show_number(self, option: str, value: int) -> None:
        field = self.fields[option]
        if field.value() != value:  # or else what is being typed would be written anew
            with QSignalBlocker(field):
                field.setValue(value)
