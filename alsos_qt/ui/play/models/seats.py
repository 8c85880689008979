"""The seats: their order on the screen, their faces, and what their name plates say."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from alsos_qt.engine import Phase, Table

from ...art.portraits import Mood
from ...text.play import table as text
from ...widgets.rows import RowsModel
from .moods import mood


def seats_from(viewer: int, players: int) -> list[int]:
    """The order in which seats are listed: the viewer's, and then the others as they play.

    For NOBODY they begin with the first.
    """
    return [(max(viewer, 0) + step) % players for step in range(players)]


@dataclass(frozen=True)
class NamePlate:
    name: str
    roles: str
    taken: str
    count: str  # `taken` without its unit, for a narrow plate
    to_act: bool
    declarer: bool
    face: str = ""
    mood: Mood = Mood.CALM

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.name, self.roles, self.taken)))


class SeatsModel(RowsModel[NamePlate]):
    faces: Sequence[str] = ()  # by seat
    counted = True  # whether points are shown while a deal is played

    def show(self, table: Table, names: Sequence[str]) -> None:
        self.set_rows([self._plate(table, seat, name) for seat, name in enumerate(names)])

    def show_winners(self, winners: Sequence[int]) -> None:
        """Of the match: they are pleased and in the light, whatever the last deal brought."""
        moods = {True: Mood.PLEASED, False: Mood.VEXED}
        rows = ((row, seat in winners) for seat, row in enumerate(self.rows))
        self.set_rows([replace(row, mood=moods[won], to_act=won) for row, won in rows])

    def _plate(self, table: Table, seat: int, name: str) -> NamePlate:
        declarer = bool(table.bets) and seat == table.declarer
        taken = count = ""
        if table.contract and not table.contract.counts_points:
            tricks = table.tricks_won(seat)
            taken, count = text.TRICKS_TAKEN(tricks), str(tricks)
        elif (table.tricks or any(table.melds)) and (self.counted or table.phase is Phase.OVER):
            points = table.points_so_far(seat)
            taken, count = text.POINTS_TAKEN(points), str(points)
        roles = text.roles(declarer, dealer=seat == table.dealer)
        face = self.faces[seat] if self.faces else ""
        feeling = mood(table, seat, self.counted)
        return NamePlate(name, roles, taken, count, seat == table.to_act, declarer, face, feeling)
