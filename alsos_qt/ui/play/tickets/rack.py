"""The list in which the tickets lie."""

from collections import defaultdict

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from ...art import theme
from ...art.kept_picture import KeptPicture
from ...text.play import side_panel as text
from ...widgets.rows import ROW_ROLE, Index
from ..models.bets import BetsModel, LiveBet
from .ticket import Cut, paint_ticket


class _TicketDelegate(QStyledItemDelegate):
    """Paints a ticket once, and again only when it has changed."""

    def __init__(self, rack: "TicketRack") -> None:
        super().__init__(rack)
        self._rack = rack
        self._painted: dict[int, KeptPicture] = defaultdict(KeptPicture)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        cut, width = self._rack.cut, self._rack.viewport().width()
        # A row that fills the last pixel would wrap.
        return QSize((width - 1) // cut.columns, cut.height(index.data(ROW_ROLE)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        bet: LiveBet = index.data(ROW_ROLE)
        cut = self._rack.cut
        self._painted[index.row()].draw(
            painter, option.rect, lambda onto, area: paint_ticket(onto, area, bet, cut), (bet, cut)
        )
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(theme.FOCUS, 2))
            painter.drawRect(option.rect.adjusted(1, 1, -1, -3))


class TicketRack(QListView):
    """Shows the bets in the largest `cut` at which all fit its room, and scrolls past the least."""

    def __init__(self, bets: BetsModel) -> None:
        super().__init__()
        self.cut, self._bets = Cut.ROOMY, bets
        self._heights: list[int] = []
        self.setModel(bets)
        self.setItemDelegate(_TicketDelegate(self))
        self.setProperty("role", "tickets")
        self.setFrameShape(QListView.Shape.NoFrame)
        self.setAccessibleName(text.BETS())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def height_at(self, cut: Cut) -> int:
        return sum(map(cut.height, self._bets.rows[:: cut.columns]))

    def set_room(self, room: int) -> None:
        cut = next((each for each in Cut if self.height_at(each) <= room), Cut.TOKEN)
        needed, bars = self.height_at(cut), Qt.ScrollBarPolicy
        # "As needed" would keep room for the bar in a list that wraps.
        bar = bars.ScrollBarAlwaysOn if needed > room else bars.ScrollBarAlwaysOff
        if bar != self.verticalScrollBarPolicy():
            self.setVerticalScrollBarPolicy(bar)
        self.setFixedHeight(min(needed, room))
        heights = list(map(cut.height, self._bets.rows))
        if (cut, heights) != (self.cut, self._heights):
            self.cut, self._heights = cut, heights
            abreast = cut.columns > 1
            self.setFlow(QListView.Flow.LeftToRight if abreast else QListView.Flow.TopToBottom)
            self.setWrapping(abreast)
            self.scheduleDelayedItemsLayout()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()
