"""The settlement of a deal, with its arithmetic."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from alsos_qt.engine import Contract, Result, Table
from alsos_qt.engine.cards import LAST_TRICK_POINTS

from ...text.people import short_name
from ...text.play import settlement as text
from ...widgets.controls import frame, label
from ..models.seats import seats_from
from .paper import Room, TableDialog


class SettlementDialog(TableDialog):
    """The points and every bet, in a column a player. Whoever shows it adds the buttons."""

    room = Room.TALL
    widest = 42

    def __init__(self, table: Table, result: Result, viewer: int, names: Sequence[str]) -> None:
        thrown_in = result.contract is Contract.THROWN_IN
        lead = text.THROWN_IN() if thrown_in else ""
        super().__init__(text.headline(result, viewer), lead, "score")
        if thrown_in:
            self.widest = 30
            return
        self._seats = seats = seats_from(viewer, len(names))
        self._lines = QGridLayout()
        self._lines.setVerticalSpacing(2)
        self._lines.setHorizontalSpacing(12)
        self._lines.setColumnStretch(0, 1)
        self._lines.setContentsMargins(0, 0, 4, 0)
        self.body.addLayout(self._lines)
        self._row("", (short_name(names[each]) for each in seats), "strong")
        if not result.folded:
            self._points(table, result)
        for settled in result.bets:
            self._rule()
            writes = (f"+{settled.stake}" * (each in settled.writers) for each in seats)
            role = "won" if viewer in settled.writers else "lost"
            self._row(text.bet_row(settled, table, names), writes, "strong", role)
            writers = [names[each] for each in seats if each in settled.writers]
            why = text.bet_note(settled, table, writers)
            self._lines.addWidget(label(why, "note"), self._lines.rowCount(), 0, 1, -1)
        self._rule()
        self._row(text.SCORED(), (result.scores[each] for each in seats), "strong")
        self.setAccessibleDescription(text.scores(result, seats, names))
        self.add_summary(text.summary(result, seats, names))

    def _points(self, table: Table, result: Result) -> None:
        seats = self._seats
        if not result.contract.counts_points:
            self._row(text.TRICKS_WON(), (result.tricks[seat] for seat in seats))
            if result.contract is Contract.KLOPITZKY:
                self._row(text.KLOPITZKY_RULE(), (), "note")
            return
        last = {seat: LAST_TRICK_POINTS * (seat == result.last_trick) for seat in seats}
        self._row(text.CARDS_IN_TRICKS(), (result.trick_points[s] - last[s] for s in seats))
        self._row(text.LAST_TRICK(), (points or "–" for points in last.values()))
        title = text.melds_row((meld for seat in seats for meld in result.melds[seat]), table.rules)
        self._row(title, (result.meld_points[s] if result.melds[s] else "–" for s in seats))
        totals = (result.trick_points[seat] + result.meld_points[seat] for seat in seats)
        self._row(text.POINTS_IN_ALL(), totals, "strong")

    def _row(
        self, title: str, cells: Iterable[object], role: str = "", cell_role: str = ""
    ) -> None:
        row = self._lines.rowCount()
        self._lines.addWidget(label(title, role), row, 0)
        for column, cell in enumerate(cells, 1):
            widget = label(str(cell), cell_role or role, wrap=False)
            widget.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            self._lines.addWidget(widget, row, column)

    def _rule(self) -> None:
        self._lines.addWidget(frame("rule"), self._lines.rowCount(), 0, 1, -1)
