"""The live bets, with their stakes and progress."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt

from alsos_qt.engine import Contract, Figure, Table
from alsos_qt.engine.progress import progress

from ...text.bets import bet_name, kontra_name, progress_text, stake_arithmetic, stake_text
from ...text.cards import capital
from ...text.figures import figure_condition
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
    def show(self, table: Table, seat: int, names: Sequence[str]) -> None:
        rows = []
        for bet in table.bets:
            standing = progress(table, bet)
            figure = Figure.BETLI if table.contract is Contract.BETLI else bet.figure
            condition = figure_condition(figure, table.rules, table.trump)
            owner = names[bet.seat]
            if bet.kontras:
                usual = {1: self.tr("{name} (doubled)"), 2: self.tr("{name} (redoubled)")}
                doubled = usual.get(bet.kontras, "{name} ({kontra})")
                owner = doubled.format(name=owner, kontra=kontra_name(bet.kontras))
            goal = table.goal_of(bet)
            sure = standing.made and table.to_act is not None
            rows.append(
                LiveBet(
                    title=capital(bet_name(bet, table)),
                    owner=owner,
                    stake=stake_text(bet.stake),
                    progress=self.tr("already sure") if sure else progress_text(standing, goal),
                    made=standing.made,
                    own=table.same_side(seat, bet.seat),
                    tip=f"{condition}\n" + self.tr("Stake") + f": {stake_arithmetic(bet)}",
                )
            )
        self.set_rows(rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if index.isValid() and role == Qt.ItemDataRole.ToolTipRole:
            return plain_tip(self.rows[index.row()].tip)
        return super().data(index, role)
