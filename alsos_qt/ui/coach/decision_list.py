"""The review's list of decisions, for a slate."""

from PySide6.QtCore import QModelIndex, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from alsos_qt.coach.review import Review

from ..art import theme
from ..text.coach import decisions as words
from ..text.coach.choices import choice_name, signed
from ..text.signs import unsigned
from .review_graph import GRADE_COLOURS

_NARROW = 20  # in ems: the choice and its grade need all of that


class DecisionList(QTreeWidget):
    """A row for each decision, and one for the end."""

    def __init__(self) -> None:
        super().__init__()
        self._next_row = 0
        self.setAccessibleName(words.LIST_TITLE())
        self.setHeaderLabels([words.WHEN_COLUMN(), words.CHOICE_COLUMN(), words.GRADE_COLUMN()])
        self.setProperty("role", "chalked")
        self.setHeaderHidden(True)  # a screen reader still names the columns
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionsMovable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.em() * 3)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setColumnHidden(0, self.width() < _NARROW * theme.em())

    def show_review(self, review: Review) -> None:
        turning = review.turning_points
        for place, (position, verdict) in enumerate(review.decisions):
            when, choice = (
                words.when_text(review, place),
                choice_name(verdict.chosen, position.table),
            )
            item = QTreeWidgetItem(self, [when, choice, words.grade_text(verdict)])
            item.setForeground(2, GRADE_COLOURS[verdict.grade])
            item.setToolTip(0, words.TURNING_POINT_TIP() * (place in turning))
            item.setToolTip(1, unsigned(choice))
            item.setData(1, Qt.ItemDataRole.AccessibleTextRole, unsigned(choice))
        QTreeWidgetItem(self, ["", words.THE_END(), signed(review.payoff)])

    def select(self, place: int) -> None:
        self.setCurrentIndex(self.model().index(place, 0))

    def stand_before(self, place: int) -> None:
        """Between two decisions no row is current, so a click on the last one leads back to it."""
        self._next_row = place
        self.selectionModel().clear()

    def moveCursor(
        self, action: QTreeWidget.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """Without a current row, Qt would go to the first one on any key, and on gaining focus."""
        if self.currentIndex().isValid():
            return super().moveCursor(action, modifiers)
        move = QTreeWidget.CursorAction
        rows = {
            move.MoveHome: 0,
            move.MoveEnd: self.topLevelItemCount() - 1,
            **dict.fromkeys((move.MoveUp, move.MovePageUp), self._next_row - 1),
            **dict.fromkeys((move.MoveDown, move.MovePageDown), self._next_row),
        }
        return self.model().index(rows.get(action, -1), 0)
