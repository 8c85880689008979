"""The live bets, with their stakes and progress."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt

from alsos_qt.engine import View

from ...text.bets import stake_text
from ...text.play import side_panel as text
from ...widgets.controls import plain_tip
from ...widgets.rows import Index, RowsModel
from .standing import standing_of


@dataclass(frozen=True)
class LiveBet:
    title: str
    owner: str
    stake: str
    progress: str
    pool: str  # a line of its own, where the defenders add up their points
    made: bool | None
    own: bool  # the viewer's side announced it
    tip: str

    def __str__(self) -> str:
        return ", ".join(
            filter(None, (self.title, self.owner, self.stake, self.progress, self.pool))
        )


class BetsModel(RowsModel[LiveBet]):
    def show(self, view: View, names: Sequence[str]) -> None:
        table, rows = view.table, []
        for bet in table.bets:
            standing = standing_of(view, bet)
            rows.append(
                LiveBet(
                    title=text.bet_heading(bet, table),
                    owner=text.bet_owner(bet, names),
                    stake=stake_text(bet.stake),
                    progress=text.bet_standing(bet, standing, table),
                    pool=text.bet_sum(bet, table),
                    made=standing.made,
                    own=table.same_side(view.seat, bet.seat),
                    tip=text.bet_tip(bet, table),
                )
            )
        self.set_rows(rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if index.isValid() and role == Qt.ItemDataRole.ToolTipRole:
            return plain_tip(self.rows[index.row()].tip)
        return super().data(index, role)
