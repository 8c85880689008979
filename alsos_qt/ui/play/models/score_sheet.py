"""The score: a column a player, the viewer's first."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from alsos_qt.engine import Match

from ...art import theme
from ...text.play import score as text
from ...widgets.guard import Guarded
from ...widgets.rows import ROOT, Index
from .seats import seats_from


class ScoreSheetModel(Guarded, QAbstractTableModel):
    """The totals, in the last row. With `deals`, each finished deal has a row before it."""

    def __init__(self, parent: QObject | None = None, deals: bool = True) -> None:
        super().__init__(parent)
        self._deals = deals
        self._names: Sequence[str] = ()
        self._rows: list[tuple[str, Sequence[int]]] = []

    def show(self, match: Match, viewer: int, names: Sequence[str]) -> None:
        standing = match.standing
        rows: list[tuple[str, Sequence[int]]] = []
        if self._deals:
            results = [deal.result for deal in match.deals if deal.result]
            for number, result in enumerate(results, 1):
                rows.append((text.deal_row(number, result, names), result.scores))
            if standing.winners and standing.bonus:
                bonus = [standing.bonus * (seat in standing.winners) for seat in range(len(names))]
                rows.append((text.BONUS(), bonus))
        rows.append((text.TOTAL(), standing.totals))
        columns = seats_from(viewer, len(names))
        rows = [(title, [scores[seat] for seat in columns]) for title, scores in rows]
        names = [names[seat] for seat in columns]
        if (rows, names) != (self._rows, self._names):
            self.beginResetModel()
            self._rows, self._names = rows, names
            self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._names)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        total = index.row() == len(self._rows) - 1
        if role == Qt.ItemDataRole.DisplayRole:
            score = self._rows[index.row()][1][index.column()]
            return str(score) if score or total else "–"
        if role == Qt.ItemDataRole.FontRole and total:
            return theme.font(1.5, bold=True, serif=True)
        return Qt.AlignmentFlag.AlignCenter if role == Qt.ItemDataRole.TextAlignmentRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        across = orientation == Qt.Orientation.Horizontal
        titles = self._names if across else [title for title, _ in self._rows]
        shown = role == Qt.ItemDataRole.DisplayRole and 0 <= section < len(titles)
        return titles[section] if shown else None
