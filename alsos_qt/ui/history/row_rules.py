"""The line under a list that tells how the chosen row's rules were changed."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from alsos_qt.engine import Rules

from ..art import theme
from ..play.rules_line import RulesLine
from .columns import Listed

_LEAST_EMS = 11  # in less, not even the link fits on one line


class RowRules(QWidget):
    """It takes only the room that its neighbours leave, so that choosing a row moves nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.line = RulesLine()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.line)

    def show_row(self, row: Listed | None) -> None:
        self.line.show_rules((row and row.rules) or Rules.preset())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        legible = self.width() >= _LEAST_EMS * theme.em()
        self.line.set_room(self.width(), self.height() if legible else 0)
