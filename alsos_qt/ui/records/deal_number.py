"""Asking for a deal's number, so that two friends can try the same cards."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QVBoxLayout, QWidget

from alsos_qt.engine import Rules
from alsos_qt.engine.dealing import HIGHEST_NUMBER

from ..play.match_setup import chosen_rules
from ..play.rule_sets import table_titles
from ..preferences import Preferences
from ..text import records as words
from ..text.matches import count_text
from ..widgets.controls import label
from ..widgets.fields import ChoiceField, parse_deal_number


class DealNumberDialog(QDialog):
    def __init__(
        self, parent: QWidget, prefs: Preferences, play: Callable[[Rules, int], None]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(words.PLAY_DEAL_NUMBER())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        titles = table_titles(prefs)
        self._tables, self._play = list(titles), play
        self.table = ChoiceField(words.RULES_AND_PLAYERS(), list(titles.values()))
        self.table.setCurrentIndex(self._tables.index(chosen_rules(prefs)))
        self.number = QLineEdit()
        self.number.setPlaceholderText(words.DEAL_NUMBER())
        self.number.setAccessibleName(self.number.placeholderText())
        self.complaint = label(role="lost")
        self.number.textEdited.connect(self.complaint.clear)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        go = buttons.addButton(words.DEAL_THE_CARDS(), QDialogButtonBox.ButtonRole.AcceptRole)
        go.setProperty("role", "primary")
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        about = words.NUMBER_NOTE()
        column = QVBoxLayout(self)
        for widget in (label(about), self.number, self.table, self.complaint, buttons):
            column.addWidget(widget)
        go.setDefault(True)
        self.setMinimumWidth(30 * self.fontMetrics().height())

    def accept(self) -> None:
        number = parse_deal_number(self.number.text())
        if number is None:
            self.complaint.setText(words.BAD_NUMBER(highest=count_text(HIGHEST_NUMBER)))
            self.number.setFocus()
            return
        super().accept()
        self._play(self._tables[self.table.currentIndex()], number)
