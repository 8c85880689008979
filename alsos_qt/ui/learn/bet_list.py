"""The bets of a lesson's deal, on the teacher's paper."""

from PySide6.QtCore import QAbstractItemModel, QEvent, Qt
from PySide6.QtWidgets import QListView

from ..play.side_panel import BetDelegate
from ..text.learn import lesson as words


class LessonBetList(QListView):
    """As high as its rows, and out of sight while it has none or is not wanted."""

    def __init__(self, bets: QAbstractItemModel) -> None:
        super().__init__()
        self._bets, self._wanted = bets, False
        self.setModel(bets)
        self.setItemDelegate(BetDelegate(self))
        self.setProperty("role", "bare")
        self.setAccessibleName(words.BETS())
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        bets.rowsInserted.connect(self._fit)
        bets.rowsRemoved.connect(self._fit)

    def set_wanted(self, wanted: bool) -> None:
        self._wanted = wanted
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def _fit(self) -> None:
        count = self._bets.rowCount() if self._wanted else 0
        self.setVisible(bool(count))
        self.setFixedHeight(count * max(self.sizeHintForRow(0), 0) + 3)
