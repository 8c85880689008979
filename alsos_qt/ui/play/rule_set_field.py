"""A list of the rule sets to pick one from."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QStyleOptionComboBox

from alsos_qt.engine import Rules

from ..preferences import Preferences
from ..text.cards import capital
from ..text.rule_changes import differences
from ..widgets.controls import plain_tip
from ..widgets.fields import ChoiceField
from .rule_sets import rule_sets

_LETTERS = 16  # that the closed field has room for, at least


class RuleSetField(ChoiceField):
    """Its width does not depend on the names, so that nothing beside it moves or is pushed out."""

    picked = Signal(str)  # the key

    def __init__(self, name: str, prefs: Preferences, letters: int = _LETTERS) -> None:
        super().__init__(name, [])
        self._prefs = prefs
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)
        self.activated.connect(lambda index: self.picked.emit(self.itemData(index)))

    def show_key(self, key: str) -> None:
        """Lists the rule sets as they are now, with this one current."""
        self.clear()
        for each in rule_sets(self._prefs):
            self.addItem(each.title, each.key)
            self.setItemData(self.count() - 1, _tip(each.rules), Qt.ItemDataRole.ToolTipRole)
        self.setCurrentIndex(max(self.findData(key), 0))
        self.setToolTip(self.currentData(Qt.ItemDataRole.ToolTipRole))

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        super().initStyleOption(option)
        room = self.width() - 2 * self.fontMetrics().height()
        elide = Qt.TextElideMode.ElideMiddle  # the end may say "(changed)"
        option.currentText = self.fontMetrics().elidedText(self.currentText(), elide, room)

    def showPopup(self) -> None:
        view = self.view()
        view.setMinimumWidth(view.sizeHintForColumn(0) + 2 * self.fontMetrics().height())
        super().showPopup()


def _tip(rules: Rules) -> str:
    return plain_tip("\n".join(map(capital, differences(rules))))
