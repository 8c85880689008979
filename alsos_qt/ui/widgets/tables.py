"""Table models for long lists and for sums, and the view that shows them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QEvent, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QHeaderView, QTableView

from ..art import theme
from ..text import widgets as words
from .controls import is_enter, plain_tip
from .guard import Guarded
from .rows import ROOT, Index

Row = TypeVar("Row")
_Role = Qt.ItemDataRole
_PAGE = 100


class Column(NamedTuple, Generic[Row]):
    """A column of a table: its title, and the text of its cell in a row.

    `order` names its sort order in the store's history; `sign` colours a gain and a loss.
    """

    title: str
    text: Callable[[Row], str]
    order: str = ""
    centred: bool = False
    sign: Callable[[Row], float] | None = None
    tip: str = ""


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


def _two_line_width(metrics: QFontMetrics, text: str) -> int:
    breaks = [0, *(place + 1 for place, letter in enumerate(text) if letter == " ")]
    return min(max(map(metrics.horizontalAdvance, (text[:at], text[at:]))) for at in breaks)


class RowsView(QTableView):
    """A table of whole rows. `empty` is written across it while there are none."""

    opened = Signal()  # by a double click or Enter

    def __init__(self, model: QAbstractTableModel, name: str = "", empty: str = "") -> None:
        super().__init__()
        self.empty = empty
        self._widths: list[tuple[int, int]] = []  # on one line, and on two
        model.setParent(self)
        self.setModel(model)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionsClickable(False)
        self.doubleClicked.connect(self.opened)
        model.modelReset.connect(self._measure)
        self._measure()

    def choose_several(self, delete: Callable[[], object]) -> None:
        """Lets Ctrl, Shift and Ctrl+A choose several rows, and the Delete key call `delete`."""
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        context = Qt.ShortcutContext.WidgetShortcut
        QShortcut(QKeySequence.StandardKey.Delete, self, delete, context=context)

    def choose_row(self, row: int) -> None:
        """Chooses a row whatever keys are held, unlike `selectRow`: a shortcut's may be down."""
        flag = QItemSelectionModel.SelectionFlag
        index = self.model().index(row, 0)
        self.selectionModel().setCurrentIndex(index, flag.ClearAndSelect | flag.Rows)

    def only_row(self) -> int:
        """The row for a command that takes one, or -1 if none or several are chosen."""
        selection = self.selectionModel().selection()
        single = selection.count() == 1 and selection.at(0).height() == 1
        return selection.at(0).top() if single else -1

    def chosen_rows(self) -> list[int]:
        selection = self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        return sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})

    def _measure(self) -> None:
        """From the first rows only: the list may be very long."""
        model, metrics = self.model(), QFontMetrics(theme.font())

        def padded(width: int) -> int:
            return round(width * 1.05) + theme.em()

        self._widths = []
        for column in range(model.columnCount()):
            heading = model.headerData(column, Qt.Orientation.Horizontal) or ""
            title = metrics.horizontalAdvance(heading)
            rows = range(min(model.rowCount(), 40))
            texts = {model.index(row, column).data() or "" for row in rows}
            whole = max([title, *map(metrics.horizontalAdvance, texts)])
            halved = max([title, *(_two_line_width(metrics, text) for text in texts)])
            self._widths.append((padded(whole), padded(halved)))
        self._spread()

    def _spread(self) -> None:
        """Spare room is shared out. If it lacks, the columns that gain most take two lines."""
        room, widths = self.viewport().width(), [whole for whole, _ in self._widths]
        gains = [whole - halved for whole, halved in self._widths]
        wraps = sum(widths) > room and any(gains)
        for column in sorted(range(len(widths)), key=lambda each: -gains[each]):
            if sum(widths) > room:
                widths[column] -= gains[column]
        share = max(room - sum(widths), 0) // len(widths)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width + share)
        self.setWordWrap(wraps)
        height = theme.em() * 1.9 + wraps * self.fontMetrics().lineSpacing()
        self.verticalHeader().setDefaultSectionSize(round(height))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.model():
            self._measure()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._spread()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.opened.emit()
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.selectRow(0 if event.key() == Qt.Key.Key_Home else self.model().rowCount() - 1)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.FADED_INK)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect(), flags, self.empty)
