"""The head waiter's book: a list whose rows are written and drawn, and ruled like a ledger."""

import sys
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from ..art import theme
from ..widgets.entries import Written
from ..widgets.rows import Index
from ..widgets.rows_view import RowsView
from ..widgets.tables import PagedModel

_FIRM = ("when", "outcome")  # a date or a result that is cut short says nothing
_MARGIN_RULE = QColor(163, 38, 28, 110)


class _Scribe(QStyledItemDelegate):
    def __init__(self, view: "BookView", model: PagedModel[Any]) -> None:
        super().__init__(view)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, pad = QRectF(option.rect), theme.em() * 0.6
        painter.save()
        try:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            row, look = self._model.row(index.row()), self._model.columns[index.column()].look
            entry = look(row) if row and look else Written(index.data() or "")
            entry.paint(painter, cell.adjusted(pad, 0, -pad / 2, 0))
        except Exception as error:  # as in a guarded model: Qt may crash if it gets one
            sys.excepthook(type(error), error, error.__traceback__)
        finally:
            painter.restore()


class BookView(RowsView):
    """Its columns' widths are given in ems, so no row is read but those in sight."""

    def __init__(
        self, model: PagedModel[Any], name: str = "", empty: str = "", row_ems: float = 3.3
    ) -> None:
        self._columns, self._row_ems = model.columns, row_ems
        super().__init__(model, name, empty)
        self.setItemDelegate(_Scribe(self, model))
        self.setVerticalScrollMode(RowsView.ScrollMode.ScrollPerItem)

    def _measure(self) -> None:
        self._spread()

    def _spread(self) -> None:
        """Where room lacks, the columns that can be cut short give way; then the book scrolls."""
        room = self.viewport().width() / theme.em()
        wished = sum(column.ems for column in self._columns)
        firm = sum(column.ems for column in self._columns if column.order in _FIRM)
        share = room / wished if room > wished else max((room - firm) / (wished - firm), 0.72)
        for place, column in enumerate(self._columns):
            own = max(share, 1) if column.order in _FIRM else share
            self.setColumnWidth(place, int(column.ems * own * theme.em()))
        self.verticalHeader().setDefaultSectionSize(round(theme.em() * self._row_ems))

    def paintEvent(self, event: QPaintEvent) -> None:
        """The page is ruled to its foot, also where nothing is written yet."""
        area, step = self.viewport().rect(), self.verticalHeader().defaultSectionSize()
        if self.model().rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.OLD_PAPER)
                for y in range(self.rowViewportPosition(self.rowAt(0)) + step, area.height(), step):
                    painter.drawLine(0, y - 1, area.width(), y - 1)
                painter.setPen(_MARGIN_RULE)
                for x in (self.columnViewportPosition(1) - each for each in (1, 4)):
                    painter.drawLine(x, 0, x, area.height())
        super().paintEvent(event)
        if self.hasFocus() and (current := self.currentIndex()).isValid():
            top = self.rowViewportPosition(current.row())
            with QPainter(self.viewport()) as painter:
                painter.setPen(QPen(theme.FOCUS, 6))
                painter.drawLine(QPointF(0, top + 3), QPointF(0, top + step - 4))

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.viewport().update()  # the mark in the margin moves
