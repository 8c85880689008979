"""The live bets, with their stakes and progress."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt

from alsos_qt.engine import Table
from alsos_qt.engine.progress import progress

from ...text.bets import bet_name, stake_text
from ...text.cards import capital
from ...text.play import side_panel as text
from ...widgets.controls import plain_tip
from ...widgets.rows import Index, RowsModel


@dataclass(frozen=True)
class LiveBet:
    title: str
    owner: str
    stake: str
    progress: str
    made: bool | None
    own: bool  # the viewer's side announced it
    tip: str

    def __str__(self) -> str:
        return f"{self.title}, {self.owner}, {self.stake}, {self.progress}"


class BetsModel(RowsModel[LiveBet]):
    def show(self, table: Table, viewer: int, names: Sequence[str]) -> None:
        rows = []
        for bet in table.bets:
            standing = progress(table, bet)
            rows.append(
                LiveBet(
                    title=capital(bet_name(bet, table)),
                    owner=text.bet_owner(bet, names),
                    stake=stake_text(bet.stake),
                    progress=text.bet_standing(bet, standing, table),
                    made=standing.made,
                    own=table.same_side(viewer, bet.seat),
                    tip=text.bet_tip(bet, table),
                )
            )
        self.set_rows(rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if index.isValid() and role == Qt.ItemDataRole.ToolTipRole:
            return plain_tip(self.rows[index.row()].tip)
        return super().data(index, role)
