"""Table models for long lists and for sums."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import (
    QColor,
)

from ..art import theme
from ..text import widgets as words
from .controls import plain_tip
from .entries import BookEntry
from .guard import Guarded
from .rows import ROOT, Index

Row = TypeVar("Row")
_Role = Qt.ItemDataRole
_PAGE = 100


class Column(NamedTuple, Generic[Row]):
    """A column of a table: its title, and the text of its cell in a row.

    `order` names its sort order in the store's history; `sign` colours a gain and a loss.
    In a book, a cell is drawn as its `look`, and would like to be `ems` wide.
    """

    title: str
    text: Callable[[Row], str]
    order: str = ""
    centred: bool = False
    sign: Callable[[Row], float] | None = None
    tip: str = ""
    ems: float = 0
    look: Callable[[Row], BookEntry] | None = None


class PagedModel(Guarded, QAbstractTableModel, Generic[Row]):
    """Holds every row's id, and fetches the rows themselves a page at a time.

    A row that `fetch` leaves out is shown as damaged.
    """

    def __init__(
        self,
        columns: Sequence[Column[Row]],
        fetch: Callable[[Sequence[int]], Mapping[int, Row]],
        bold: Callable[[Row], bool] = lambda row: False,
    ) -> None:
        super().__init__()
        self.columns, self.ids = columns, list[int]()
        self._fetch, self._bold = fetch, bold
        self._pages: dict[int, Mapping[int, Row]] = {}

    @classmethod
    def of_rows(
        cls,
        columns: Sequence[Column[Row]],
        rows: Sequence[Row],
        bold: Callable[[Row], bool] = lambda row: False,
    ) -> "PagedModel[Row]":
        model = cls(columns, lambda ids: {each: rows[each] for each in ids}, bold)
        model.set_ids(list(range(len(rows))))
        return model

    def set_ids(self, ids: list[int]) -> None:
        self.beginResetModel()
        self.ids, self._pages = ids, {}
        self.endResetModel()

    def row(self, place: int) -> Row | None:
        if not 0 <= place < len(self.ids):
            return None
        page = place // _PAGE
        if page not in self._pages:
            if len(self._pages) > 20:
                self._pages.clear()
            self._pages[page] = self._fetch(self.ids[page * _PAGE : (page + 1) * _PAGE])
        return self._pages[page].get(self.ids[place])

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if role not in _ANSWERED or not index.isValid():
            return None
        if (row := self.row(index.row())) is None:
            text = "" if index.column() else words.DAMAGED()
            return text if role == _Role.DisplayRole else None
        column = self.columns[index.column()]
        if role == _Role.TextAlignmentRole:
            return _alignment(column.centred)
        if role == _Role.ForegroundRole:
            return _colour(column.sign(row) if column.sign else 0)
        if role == _Role.FontRole:
            return theme.font(bold=True) if self._bold(row) else None
        text = column.text(row)
        return plain_tip(text) if role == _Role.ToolTipRole else text

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(self.columns):
            return None
        column = self.columns[section]
        if role == _Role.TextAlignmentRole:
            return _alignment(column.centred)
        if role == _Role.ToolTipRole:
            return plain_tip(column.tip) or None
        return column.title if role == _Role.DisplayRole else None


_ANSWERED = frozenset(
    map(
        int,
        (
            _Role.DisplayRole,
            _Role.ToolTipRole,
            _Role.TextAlignmentRole,
            _Role.ForegroundRole,
            _Role.FontRole,
        ),
    )
)


def _alignment(centred: bool) -> Qt.AlignmentFlag:
    across = Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft
    return across | Qt.AlignmentFlag.AlignVCenter


def _colour(sign: float) -> QColor | None:
    return theme.WON if sign > 0 else theme.LOST if sign < 0 else None
