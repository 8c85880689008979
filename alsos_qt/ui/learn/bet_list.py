"""The bets of a lesson's deal, on the teacher's paper."""

from PySide6.QtCore import QEvent, Qt

from ..art import theme
from ..play.models.bets import BetsModel
from ..play.tickets.rack import TicketRack
from ..play.tickets.ticket import Cut

_ROOM = 8  # ems; the teacher's words need the rest
_LOW = 36  # ems of window, under which they need half of that too


class LessonBetList(TicketRack):
    """As high as its tickets, and out of sight while it has none or is not wanted."""

    def __init__(self, bets: BetsModel) -> None:
        super().__init__(bets)
        self._wanted = False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        bets.followed.connect(self._fit)

    def set_wanted(self, wanted: bool) -> None:
        self._wanted = wanted
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.parent():
            self._fit()

    def _fit(self) -> None:
        self.setVisible(self._wanted and bool(self._bets.rows))
        low = self.window().height() < _LOW * theme.em()
        room = round(theme.em() * _ROOM / (2 if low else 1)) + 1
        self.set_room(max(room, self.height_at(Cut.LINE)))
