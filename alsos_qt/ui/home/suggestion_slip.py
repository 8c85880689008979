"""The slip of paper on the start screen that says what to do next."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout

from ..navigation.suggestion import Suggestion
from ..widgets.controls import Button, label
from ..widgets.input_gate import new_question


class SuggestionSlip(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self.reason, self.button = label(role="reason"), Button("")
        self.reason.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.aside = Button("", role="link")
        self.aside.hide()
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 6, 10, 12)
        column.addStretch()
        column.addWidget(self.reason)
        column.addWidget(self.button, 0, Qt.AlignmentFlag.AlignHCenter)
        column.addWidget(self.aside, 0, Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()
        self.hide()

    def suggest(self, suggestion: Suggestion) -> None:
        self.reason.setText(suggestion.reason)
        self.button.setText(suggestion.button.replace("&", "&&"))
        self.button.setAccessibleDescription(suggestion.reason)
        self.button.setProperty("role", "primary" if suggestion.urgent else "")
        self.button.style().polish(self.button)
        self.button.clicked.connect(lambda: suggestion.run())
        if suggestion.aside:
            text, way = suggestion.aside
            self.aside.setText(text)
            self.aside.clicked.connect(lambda: way())
            self.aside.show()
        new_question(self)
        self.show()
