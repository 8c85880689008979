"""All that was said and played in the present deal."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt

from alsos_qt.engine import Table
from alsos_qt.engine.events import Said

from .. import theme
from ..words.talk import log_line, phase_name
from .rows import Index, RowsModel


@dataclass(frozen=True)
class Line:
    text: str
    heading: bool = False
    outcome: bool = False

    def __str__(self) -> str:
        return self.text


class LogModel(RowsModel[Line]):
    def show(self, table: Table, names: Sequence[str]) -> None:
        lines, heading = [], ""
        for event in table.events:
            if isinstance(event, Said) and phase_name(event.phase) != heading:
                heading = phase_name(event.phase)
                lines.append(Line(heading, heading=True))
            lines.append(Line(log_line(event, table, names), outcome=not isinstance(event, Said)))
        self.set_rows(lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if index.isValid() and role == Qt.ItemDataRole.FontRole:
            return theme.font(0.93, bold=self.rows[index.row()].heading)
        if index.isValid() and role == Qt.ItemDataRole.ForegroundRole:
            return theme.WON if self.rows[index.row()].outcome else theme.INK
        return super().data(index, role)
