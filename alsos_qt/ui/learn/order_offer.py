"""The chart of the cards' order, on request, for a learner."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QVBoxLayout, QWidget

from alsos_qt.engine import Table

from ..art import theme
from ..text.learn import lesson as words
from ..widgets.arrow_keys import scroll_to
from ..widgets.controls import Button, label
from ..widgets.order_chart import OrderChart
from .learner import Learner

_TALL = 50  # in ems: in such a window the chart is open until the learner closes it


class OrderOffer(QWidget):
    """The chart, and apart from it the `button` that shows it."""

    def __init__(self, learner: Learner, window_height: int) -> None:
        super().__init__()
        self._learner = learner
        self.button = Button(words.CARD_ORDER(), self._switch, "tool")
        self.button.setCheckable(True)
        roomy = window_height >= _TALL * theme.em()
        self.button.setChecked(roomy if learner.wants_order is None else learner.wants_order)
        self.chart, self._later = OrderChart(), label(words.ORDER_LATER(), "note")
        self._offered = self._withheld = False
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.chart)
        column.addWidget(self._later)

    def offer(self, table: Table | None, withheld: bool = False, trumps: bool = True) -> None:
        """It is `withheld` while it would answer the question. Without a table there is none."""
        self._offered, self._withheld = table is not None, withheld
        if table:
            self.chart.show_table(table, trumps)
        self.button.setVisible(self._offered)
        self._follow()

    def _switch(self) -> None:
        self._learner.wants_order = self.button.isChecked()
        self._follow()
        if self.isVisible():
            QTimer.singleShot(30, self, lambda: scroll_to(self))

    def _follow(self) -> None:
        self.chart.setVisible(not self._withheld)
        self._later.setVisible(self._withheld)
        self.setVisible(self._offered and self.button.isChecked())
