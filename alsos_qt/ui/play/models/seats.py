"""The name plates."""

from collections.abc import Sequence
from dataclasses import dataclass

from alsos_qt.engine import Table

from ...widgets.rows import RowsModel


@dataclass(frozen=True)
class Seat:
    name: str
    roles: str
    taken: str
    count: str  # `taken` without its unit, for a narrow plate
    to_act: bool
    declarer: bool

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.name, self.roles, self.taken)))


class SeatsModel(RowsModel[Seat]):
    def show(self, table: Table, names: Sequence[str]) -> None:
        self.set_rows([self._seat(table, seat, name) for seat, name in enumerate(names)])

    def _seat(self, table: Table, seat: int, name: str) -> Seat:
        declarer = bool(table.bets) and seat == table.declarer
        roles = [self.tr("declarer")] * declarer + [self.tr("dealer")] * (seat == table.dealer)
        taken = count = ""
        if table.contract and not table.contract.counts_points:
            taken = self.tr("tricks: {count}")
            count = str(table.tricks_won(seat))
        elif table.tricks or any(table.melds):
            taken = self.tr("{count} pts")
            count = str(table.points_so_far(seat))
        return Seat(
            name, ", ".join(roles), taken.format(count=count), count, seat == table.to_act, declarer
        )
