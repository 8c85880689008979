"""The log beside the table."""

from PySide6.QtCore import QModelIndex, QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from ..art import theme
from ..text.play import side_panel as text
from ..widgets.rows import ROOT, ROW_ROLE, Index
from .models.log import Line, LogModel

_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap
_SCALE = 0.93


def _font(line: Line) -> QFont:
    return theme.font(1.05, bold=True, serif=True) if line.heading else theme.font(_SCALE)


class LineDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line: Line = index.data(ROW_ROLE)
        painter.setFont(_font(line))
        painter.setPen(theme.WON if line.outcome else theme.INK)
        painter.drawText(option.rect, _WRAPPED, line.text)


class LogList(QTableView):
    """Shows the log. It is a table, for a list view measures every row again for each new one."""

    def __init__(self, log: LogModel) -> None:
        super().__init__()
        self._log = log
        self.setModel(log)
        self.setItemDelegate(LineDelegate(self))
        self.setProperty("slip", True)
        self.setAccessibleName(text.LOG())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(3 * theme.em())
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        log.rowsInserted.connect(self._measure)
        log.dataChanged.connect(self._measure_all)
        self.verticalScrollBar().rangeChanged.connect(self.scrollToBottom)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._log.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.FADED_INK)
                centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect(), centred, text.NOTHING_SAID())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.setColumnWidth(0, event.size().width())
            self._measure_all()

    def _measure(self, _parent: QModelIndex, first: int, last: int) -> None:
        for row in range(first, last + 1):
            line = self._log.rows[row]
            metrics = QFontMetrics(_font(line))
            box = metrics.boundingRect(QRect(0, 0, self.columnWidth(0), 0), _WRAPPED, line.text)
            self.setRowHeight(row, box.height() + 1 + line.heading * theme.em() // 3)

    def _measure_all(self) -> None:
        self._measure(ROOT, 0, self._log.rowCount() - 1)
