"""The settlement of a deal, with its arithmetic."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from alsos_qt.engine import Contract, Result, Table
from alsos_qt.engine.cards import LAST_TRICK_POINTS

from ...text.bets import bet_title, outcome_reason, stake_arithmetic, verdict_text
from ...text.cards import capital, meld_kind_name
from ...text.language import translate
from ...text.people import joined, short_name
from ...widgets.controls import frame, label
from .paper import Room, TableDialog


def headline(result: Result, seat: int) -> str:
    if result.contract is Contract.THROWN_IN:
        return translate("Settlement", "Nobody bid")
    if result.payoff(seat) > 0:
        return translate("Settlement", "You won this deal")
    if result.payoff(seat) < 0:
        return translate("Settlement", "You lost this deal")
    return translate("Settlement", "This deal ends even")


class SettlementDialog(TableDialog):
    """It has no buttons of its own: whoever shows it adds the way on."""

    room = Room.TALL
    widest = 42

    def __init__(self, table: Table, result: Result, seat: int, names: Sequence[str]) -> None:
        thrown_in = result.contract is Contract.THROWN_IN
        lead = translate("Settlement", "The deal is thrown in without score.") if thrown_in else ""
        super().__init__(headline(result, seat), lead, "score")
        if thrown_in:
            self.widest = 30
            return
        self._sums = QGridLayout()
        self._sums.setVerticalSpacing(2)
        self._sums.setHorizontalSpacing(12)
        self._sums.setColumnStretch(0, 1)
        self._sums.setContentsMargins(0, 0, 4, 0)
        self.body.addLayout(self._sums)
        self._row("", map(short_name, names), "strong")
        if not result.folded:
            self._points(result)
        for settled in result.bets:
            self._rule()
            title = capital(bet_title(settled.bet, table, names))
            writes = (f"+{settled.stake}" * (each in settled.writers) for each in range(len(names)))
            role = "won" if seat in settled.writers else "lost"
            self._row(f"{title}: {verdict_text(settled.made)}", writes, "strong", role)
            why = self.tr("{reason}. Stake: {arithmetic}, scored by: {names}").format(
                names=joined([names[each] for each in settled.writers]),
                reason=capital(outcome_reason(settled.progress, table.goal_of(settled.bet))),
                arithmetic=stake_arithmetic(settled.bet),
            )
            self._sums.addWidget(label(why, "note"), self._sums.rowCount(), 0, 1, -1)
        self._rule()
        self._row(self.tr("Scored in this deal"), result.scores, "strong")
        said = ", ".join(
            f"{name} {score}" for name, score in zip(names, result.scores, strict=True)
        )
        self.setAccessibleDescription(said)
        self.add_gist(self.tr("Scored in this deal") + f": {said}")

    def _points(self, result: Result) -> None:
        seats = range(len(result.scores))
        if not result.contract.counts_points:
            self._row(self.tr("Tricks won"), result.tricks)
            if result.contract is Contract.KLOPITZKY:
                rule = self.tr("In klopitzky everyone writes who did not win the most tricks.")
                self._row(rule, (), "note")
            return
        last = [LAST_TRICK_POINTS * (seat == result.last_trick) for seat in seats]
        self._row(self.tr("Cards in tricks"), (result.trick_points[s] - last[s] for s in seats))
        self._row(self.tr("Last trick"), (points or "–" for points in last))
        kinds = ", ".join(meld_kind_name(meld.kind) for melds in result.melds for meld in melds)
        title = self.tr("Melds") + (f" ({kinds})" if kinds else "")
        self._row(title, (result.meld_points(seat) or "–" for seat in seats))
        totals = (result.trick_points[seat] + result.meld_points(seat) for seat in seats)
        self._row(self.tr("Points in all"), totals, "strong")

    def _row(
        self, title: str, cells: Iterable[object], role: str = "", cell_role: str = ""
    ) -> None:
        row = self._sums.rowCount()
        self._sums.addWidget(label(title, role), row, 0)
        for column, cell in enumerate(cells, 1):
            widget = label(str(cell), cell_role or role, wrap=False)
            widget.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            self._sums.addWidget(widget, row, column)

    def _rule(self) -> None:
        self._sums.addWidget(frame("rule"), self._sums.rowCount(), 0, 1, -1)
