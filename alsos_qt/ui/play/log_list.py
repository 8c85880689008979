"""The log beside the table."""

from PySide6.QtCore import QModelIndex, QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from ..art import theme
from ..widgets.rows import ROOT, ROW_ROLE, Index
from .models.log import Line, LogModel

_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap
_SCALE = 0.93


class LineDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line: Line = index.data(ROW_ROLE)
        painter.setFont(theme.font(_SCALE, line.heading))
        painter.setPen(theme.WON if line.outcome else theme.INK)
        painter.drawText(option.rect, _WRAPPED, line.text)


class LogList(QTableView):
    """Shows the log. It is a table, for a list view measures every row again for each new one."""

    def __init__(self, log: LogModel) -> None:
        super().__init__()
        self._log = log
        self.setModel(log)
        self.setItemDelegate(LineDelegate(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        log.rowsInserted.connect(self._measure)
        log.dataChanged.connect(self._measure_all)
        self.verticalScrollBar().rangeChanged.connect(self.scrollToBottom)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.setColumnWidth(0, event.size().width())
            self._measure_all()

    def _measure(self, _parent: QModelIndex, first: int, last: int) -> None:
        for row in range(first, last + 1):
            line = self._log.rows[row]
            metrics = QFontMetrics(theme.font(_SCALE, line.heading))
            text = metrics.boundingRect(QRect(0, 0, self.columnWidth(0), 0), _WRAPPED, line.text)
            self.setRowHeight(row, text.height() + 1 + line.heading * theme.em() // 3)

    def _measure_all(self) -> None:
        self._measure(ROOT, 0, self._log.rowCount() - 1)
