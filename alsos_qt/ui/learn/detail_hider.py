"""Leaves out of a lesson's table what has not been taught yet, or would give an answer away."""

from dataclasses import replace

from PySide6.QtCore import QObject

from alsos_qt.coach.lessons.lesson import Detail

from ..play.models.cards import Zone
from ..play.table.view import TableView

_TALON = (Zone.UNDER, Zone.STOCK, Zone.TOP)


class DetailHider(QObject):
    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self._table = table
        self._hidden: frozenset[Detail] = frozenset()
        for model, cover in ((table.cards, self._cover_talon), (table.seats, self._cover_plates)):
            model.dataChanged.connect(cover)
            model.rowsInserted.connect(cover)

    def hide(self, details: frozenset[Detail]) -> None:
        table, self._hidden = self._table, details
        table.cards.marks_trumps = Detail.TRUMPS not in details
        # By opacity, since the scene itself hides and shows its signs around a sheet.
        table.scene().trumps.setOpacity(Detail.TRUMPS not in details)
        table.scene().talon.setOpacity(Detail.TALON not in details)
        table.lists.talon.setVisible(Detail.TALON not in details)
        self._cover_talon()
        if table.frame:
            table.seats.show(table.frame.view.table, [seat.name for seat in table.seats.rows])
            self._cover_plates()

    def _cover_talon(self) -> None:
        for sprite in self._table.scene().sprites:
            in_talon = sprite.place and sprite.place.zone in _TALON
            sprite.setOpacity(0 if in_talon and Detail.TALON in self._hidden else 1)

    def _cover_plates(self) -> None:
        seats = list(self._table.seats.rows)
        if Detail.ROLES in self._hidden:
            seats = [replace(seat, roles="") for seat in seats]
        if Detail.POINTS in self._hidden:
            seats = [replace(seat, taken="", count="") for seat in seats]
        self._table.seats.set_rows(seats)
