"""Asking for a rule set's name."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QVBoxLayout, QWidget

from alsos_qt.storage.rule_set_file import LONGEST_TITLE, clean_title

from ..play.rule_sets import is_name_taken
from ..preferences import Preferences
from ..text.settings import rule_sets as words
from ..widgets.controls import label


class NameDialog(QDialog):
    def __init__(
        self, parent: QWidget, prefs: Preferences, note: str, use: Callable[[str], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(words.NAME_TITLE())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._prefs, self._use = prefs, use
        self.name = QLineEdit()
        self.name.setMaxLength(LONGEST_TITLE)
        self.name.setPlaceholderText(words.NAME_EXAMPLE())
        self.name.setAccessibleName(words.NAME())
        self.complaint = label(role="lost")
        self.name.textEdited.connect(self.complaint.clear)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        save = buttons.addButton(words.SAVE(), QDialogButtonBox.ButtonRole.AcceptRole)
        save.setProperty("role", "primary")
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        for widget in (label(note), self.name, self.complaint, buttons):
            column.addWidget(widget)
        save.setDefault(True)
        self.setMinimumWidth(24 * self.fontMetrics().height())

    def accept(self) -> None:
        name = clean_title(self.name.text())
        if not name or is_name_taken(self._prefs, name):
            self.complaint.setText(words.NAME_TAKEN() if name else words.NAME_NEEDED())
            self.name.setFocus()
            return
        super().accept()
        self._use(name)
