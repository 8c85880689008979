"""The slip of paper on the start screen that says what to do next."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QFrame, QSizePolicy, QVBoxLayout

from ..art import theme
from ..navigation.suggestion import Suggestion
from ..widgets.controls import Button, label
from ..widgets.input_gate import new_question

_WIDEST, _USUAL_HEIGHT = 30, 7  # in ems


class SuggestionSlip(QFrame):
    """It keeps its room while it is empty, so that nothing moves when the suggestion comes."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self.reason, self.button = label(), Button("")
        self.reason.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 6, 10, 8)
        column.addWidget(self.reason, 1)
        column.addWidget(self.button, 0, Qt.AlignmentFlag.AlignHCenter)
        policy = QSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Minimum)
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self.setMinimumHeight(self.sizeHint().height())
        self.hide()

    def suggest(self, suggestion: Suggestion) -> None:
        self.reason.setText(suggestion.reason)
        self.button.setText(suggestion.button.replace("&", "&&"))
        self.button.setAccessibleDescription(suggestion.reason)
        self.button.setProperty("role", "primary" if suggestion.urgent else "")
        self.button.style().polish(self.button)
        self.button.clicked.connect(lambda: suggestion.run())
        new_question(self)
        self.show()

    def sizeHint(self) -> QSize:
        return QSize(_WIDEST, _USUAL_HEIGHT) * theme.em()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.setMinimumHeight(self.sizeHint().height())
