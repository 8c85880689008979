"""One list of the history."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from alsos_qt.storage.exports.spreadsheet import Cell
from alsos_qt.storage.repositories.history_rows import DealRow, MatchRow
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.sitting import Sitting

from ..navigation import routes
from ..navigation.host import Host
from ..navigation.stored_matches import load_match
from ..text.history import lists as words
from ..widgets.controls import Button, label
from ..widgets.filters import Filters
from ..widgets.menu_button import MenuButton
from ..widgets.rows_view import as_page
from ..widgets.tables import Column, PagedModel
from .book import BookView
from .exports import Exports, Fetch
from .row_rules import RowRules

Row = TypeVar("Row", MatchRow, DealRow)


@dataclass
class Bookmark:
    """Where the reader was in a list, for when they come back to it."""

    chosen: Selection = field(default_factory=Selection)
    order: str = "when"
    rising: bool = False
    row: int | None = None  # an id


class Listing(QWidget, Generic[Row]):
    """Filters, a book, and buttons for its present row. `orders` name what it sorts by."""

    def __init__(
        self,
        window: Host,
        exports: Exports,
        mark: Bookmark,
        columns: Sequence[Column[Row]],
        fetch: Fetch[Row],
        find: Callable[[Selection, str, bool], list[int]],
        fields: Sequence[str],
        orders: Mapping[str, str],
    ) -> None:
        super().__init__()
        self._window: Host = window
        self._exports: Exports = exports
        self._mark: Bookmark = mark
        self._find: Callable[[Selection, str, bool], list[int]] = find
        self._fetch: Fetch[Row] = fetch
        self.model: PagedModel[Row] = PagedModel(columns, partial(fetch, window.store.database))
        self._filled = False
        self._for_row: list[tuple[Button | QAction, Callable[[Row], bool]]] = []
        self.filters = Filters(mark.chosen, fields)
        self.filters.fold()
        self.filters.changed.connect(self.refill)
        self.view = BookView(self.model)
        self.view.selectionModel().selectionChanged.connect(self._follow_row)
        header = self.view.horizontalHeader()
        header.setSectionsClickable(True)
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(self._sort_by_column)
        self._show_order()
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for order, text in orders.items():
            self.view.addAction(text, partial(self.sort, order))
        self.count = label(role="note", wrap=False)
        self.changes = RowRules()
        self.export = Button(words.EXPORT_AS_CSV(), self._export, "link")
        self.more = MenuButton(words.MORE())
        self.buttons, self.finder = QHBoxLayout(), QHBoxLayout()
        self.finder.addWidget(self.count)
        self.finder.addWidget(self.changes, 1)
        self.finder.addWidget(self.export)
        foot = QHBoxLayout()
        foot.addLayout(self.buttons)
        foot.addWidget(self.more)
        foot.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.filters)
        column.addWidget(as_page(self.view, self.finder), 1)
        column.addLayout(foot)
        self.setFocusProxy(self.view)

    @property
    def current(self) -> Row | None:
        return self.model.row(self.view.only_row())

    def add_button(
        self,
        text: str,
        run: Callable[[Sitting, Row], object],
        applies: Callable[[Row], bool] = lambda row: True,
        usual: bool = True,
    ) -> None:
        """Adds a button for the present row or, unless it is `usual`, an entry under "More".

        The first is also what a double click and Enter do.
        """

        def press() -> None:
            row = self.current
            place = row.place if isinstance(row, DealRow) else 0
            if row and (sitting := load_match(self._window, row.key, place)):
                run(sitting, row)

        if not usual:
            self._for_row.append((self.more.choices.addAction(text, press), applies))
            return
        button = Button(text, press, "" if self._for_row else "primary")
        if not self._for_row:
            self.view.opened.connect(button.click)
        self._for_row.append((button, applies))
        self.buttons.addWidget(button)
        QWidget.setTabOrder(button, self.more)

    def replay(self, sitting: Sitting, place: int) -> None:
        """Opens the viewer on the finished deals. One that is still being played stays hidden."""
        finished = tuple(deal for deal in sitting.match.deals if deal.result)
        sitting = replace(sitting, match=replace(sitting.match, deals=finished))
        self._window.go(routes.Replay(sitting, place, self._window.way_back()))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._filled:
            self.refill()

    def refill(self) -> None:
        mark, self._filled = self._mark, True
        mark.chosen, wanted = self.filters.chosen, mark.row
        ids = self._find(mark.chosen, mark.order, mark.rising)
        self.view.empty = words.NO_DEALS() if mark.chosen == Selection() else words.NOTHING_FITS()
        self.model.set_ids(ids)
        self.view.choose_row(ids.index(wanted) if wanted in ids else 0)
        self.count.setText(self.counted(len(ids)))
        self.export.setEnabled(bool(ids))
        self._follow_row()

    def sheet(self, rows: Iterable[Row]) -> Iterator[list[Cell]]:
        raise NotImplementedError

    def counted(self, count: int) -> str:
        """The line that tells the length of the list."""
        raise NotImplementedError

    def _export(self) -> None:
        self._exports.ask_for_csv(self.model.ids, self._fetch, self.sheet)

    def sort(self, order: str, rising: bool | None = None) -> None:
        """Unless it is told which way, a second sort by the same order turns the list round."""
        mark = self._mark
        mark.rising = not (mark.order == order and mark.rising) if rising is None else rising
        mark.order, mark.row = order, None
        self._show_order()
        self.refill()

    def _sort_by_column(self, column: int, way: Qt.SortOrder) -> None:
        if order := self.model.columns[column].order:
            self.sort(order, way == Qt.SortOrder.AscendingOrder)
        else:
            self._show_order()

    def _show_order(self) -> None:
        header, orders = self.view.horizontalHeader(), [each.order for each in self.model.columns]
        way = Qt.SortOrder.AscendingOrder if self._mark.rising else Qt.SortOrder.DescendingOrder
        with QSignalBlocker(header):
            by = self._mark.order
            header.setSortIndicator(orders.index(by) if by in orders else -1, way)

    def _follow_row(self) -> None:
        row = self.current
        self._mark.row = row.id if row else None
        self.changes.show_row(row)
        for button, applies in self._for_row:
            button.setEnabled(row is not None and applies(row))
