"""A sheet that may take the whole table, since no card is to be played under it."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QWidget

from ...art import theme
from ...text.signs import unsigned
from ..table.layout import Layout
from .paper import Room, TableDialog
from .result_band import ResultBand

_LEAST_STRIPS = 6  # ems of table, above and below the sheet together


class ResultSheet(TableDialog):
    """A subclass chooses its proportions in `fit`."""

    room = Room.TALL
    plan: Layout  # the one that it last lay on
    lies_low = True  # so that its buttons are in the same place, however tall it is

    @property
    def dims_table(self) -> bool:
        return self.room is Room.TALL

    @property
    def fills_table(self) -> bool:
        """Whether its body can make use of a little more height than it needs."""
        return False

    def proclaim(self, faces: Sequence[str], reason: str, sign: int) -> ResultBand:
        """Sets the title on a band with these portraits, coloured by the result's `sign`."""
        self.header.removeWidget(self.title)
        band = ResultBand(self.title, faces, reason, sign)
        self.header.insertWidget(0, band, 1)
        self.setAccessibleDescription(unsigned(reason))
        return band

    def fit(self, room: QSize) -> None:
        """Makes the body as generous as it can be without scrolling, by `height_in`."""

    def height_in(self, room: QSize) -> int:
        """The height that it needs, as it is now, at the room's width."""
        for layout in self.findChildren(QLayout):  # or they would learn of a change only later
            layout.invalidate()
        for widget in self.findChildren(QWidget):
            if widget.layout():
                widget.updateGeometry()
        return self._height_at(room.width(), room.height())

    def lie_on(self, plan: Layout) -> None:
        self.plan = plan
        em, edge = theme.em(), round(plan.rim * 0.7)
        free = QRect(0, 0, plan.width, plan.height).adjusted(edge, edge, -edge, -edge)
        self._sheet.setContentsMargins(*[round(em * 0.5) + 5] * 4)
        self._sheet.setSpacing(round(em * 0.45))
        self.body.setSpacing(round(em * 0.45))
        self.show()
        room = QSize(min(free.width(), em * self.widest), free.height())
        self.fit(room)
        height = self.height_in(room)
        policy = Qt.FocusPolicy  # so that the keys can scroll it
        self._scroll.setFocusPolicy(policy.TabFocus if height > room.height() else policy.NoFocus)
        # A narrow strip would show the tops of the players' heads.
        if height > room.height() - _LEAST_STRIPS * em * self.fills_table:
            height = room.height()
        area = QRect(0, 0, room.width(), height)
        area.moveCenter(free.center())
        if plan.middle.left() + area.width() <= free.right():  # clear of the talon
            area.moveLeft(max(area.left(), round(plan.middle.left())))
        if self.lies_low:
            area.moveBottom(round(plan.height - plan.margin))
            area.moveTop(max(area.top(), free.top()))
        self.setGeometry(area)
        if self.plan is not plan:  # showing a widget let a pending layout resize the table
            self.lie_on(self.plan)
