"""A list model over immutable rows."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from ..text.signs import unsigned
from .guard import Guarded

Row = TypeVar("Row")
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
ROW_ROLE = Qt.ItemDataRole.UserRole


class RowsModel(Guarded, QAbstractListModel, Generic[Row]):
    """Tells its views only what changed. A row's str() is its text; ROW_ROLE gives it whole."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows: tuple[Row, ...] = ()

    def set_rows(self, rows: Sequence[Row]) -> None:
        rows, old = tuple(rows), self.rows
        shared = min(len(rows), len(old))
        if len(old) > shared:
            self.beginRemoveRows(ROOT, shared, len(old) - 1)
            self.rows = old[:shared]
            self.endRemoveRows()
        if changed := [row for row in range(shared) if rows[row] != old[row]]:
            self.rows = rows[:shared]
            self.dataChanged.emit(self.index(changed[0]), self.index(changed[-1]))
        if len(rows) > shared:
            self.beginInsertRows(ROOT, shared, len(rows) - 1)
            self.rows = rows
            self.endInsertRows()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return str(self.rows[index.row()])
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return unsigned(str(self.rows[index.row()]))
        return self.rows[index.row()] if role == ROW_ROLE else None
