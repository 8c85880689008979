"""The slate on which the score is chalked."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from ..art import theme
from ..text.play import score as text
from .models.score_sheet import ScoreSheetModel

_MOST_ROWS = 6


class Slate(QTableView):
    """Shows the totals, or with `deals` the whole score sheet."""

    def __init__(self, deals: bool) -> None:
        super().__init__()
        self.sheet = ScoreSheetModel(self, deals)
        self.setModel(self.sheet)
        self.setProperty("role", "slate")
        self.setAccessibleName(text.SLATE())
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(deals)
        self.setCornerButtonEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().setVisible(deals)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.sheet.modelReset.connect(self._fit)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.model():
            self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.scrollToBottom()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        """Sizes the columns evenly, but a long name takes what the short ones can spare."""
        metrics, columns = QFontMetrics(theme.font()), range(self.sheet.columnCount())
        names = (self.sheet.headerData(column, Qt.Orientation.Horizontal) for column in columns)
        needs = [max(theme.em() * 3, metrics.horizontalAdvance(str(name)) + 8) for name in names]
        room = self.viewport().width()
        for done, column in enumerate(sorted(columns, key=needs.__getitem__, reverse=True)):
            share, others = room // (len(needs) - done), sum(sorted(needs)[: -done - 1])
            width = max(share, min(needs[column], room - others))
            self.setColumnWidth(column, width)
            room -= width

    def _fit(self) -> None:
        self._share_width()
        row, head = round(theme.em() * 1.9), round(theme.em() * 1.6)
        self.verticalHeader().setDefaultSectionSize(row)
        self.horizontalHeader().setFixedHeight(head)
        rows = min(self.sheet.rowCount(), _MOST_ROWS)
        self.setFixedHeight(head + rows * row + 2 * round(theme.em() * 0.2))
