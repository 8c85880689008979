"""The view of a table of whole rows, and the paper that it is written on."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractTableModel, QEvent, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import (
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QFrame, QHeaderView, QLayout, QTableView, QVBoxLayout

from ..art import theme
from .controls import is_enter
from .surfaces import on_paper


def _two_line_width(metrics: QFontMetrics, text: str) -> int:
    breaks = [0, *(place + 1 for place, letter in enumerate(text) if letter == " ")]
    return min(max(map(metrics.horizontalAdvance, (text[:at], text[at:]))) for at in breaks)


def as_page(view: QTableView, foot: QLayout | None = None) -> QFrame:
    sheet = on_paper(view)
    if foot and isinstance(column := sheet.layout(), QVBoxLayout):
        column.setSpacing(2)
        column.addLayout(foot)
    sheet.setFocusProxy(view)
    return sheet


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
        self.setProperty("role", "book")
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
