"""The seats: their order on the screen, and what their name plates say."""

from collections.abc import Sequence
from dataclasses import dataclass

from alsos_qt.engine import Table

from ...text.play import table as text
from ...widgets.rows import RowsModel


def seats_from(viewer: int, players: int) -> list[int]:
    """The order in which seats are listed: the viewer's, and then the others as they play."""
    return [(viewer + step) % players for step in range(players)]


@dataclass(frozen=True)
class NamePlate:
    name: str
    roles: str
    taken: str
    count: str  # `taken` without its unit, for a narrow plate
    to_act: bool
    declarer: bool

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.name, self.roles, self.taken)))


class SeatsModel(RowsModel[NamePlate]):
    def show(self, table: Table, names: Sequence[str]) -> None:
        self.set_rows([self._plate(table, seat, name) for seat, name in enumerate(names)])

    def _plate(self, table: Table, seat: int, name: str) -> NamePlate:
        declarer = bool(table.bets) and seat == table.declarer
        taken = count = ""
        if table.contract and not table.contract.counts_points:
            tricks = table.tricks_won(seat)
            taken, count = text.TRICKS_TAKEN(tricks), str(tricks)
        elif table.tricks or any(table.melds):
            points = table.points_so_far(seat)
            taken, count = text.POINTS_TAKEN(points), str(points)
        roles = text.roles(declarer, dealer=seat == table.dealer)
        return NamePlate(name, roles, taken, count, seat == table.to_act, declarer)
