"""The order and the values of the cards, beside the table."""

from alsos_qt.engine import Table

from ..text.coach import card_order as words
from ..widgets.order_chart import OrderChart
from .side_sheet import SideSheet


class OrderPanel(SideSheet):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(words.TITLE())
        self._chart = OrderChart()
        self.rows, self.note = self._chart.rows, self._chart.note
        self.column.addWidget(self._chart)

    def show_table(self, table: Table) -> None:
        self._chart.show_table(table)
        self.refit()
