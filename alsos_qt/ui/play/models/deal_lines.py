"""The whole score sheet: a line for each deal, then the bonus and the totals."""

from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from alsos_qt.engine import Contract, Deal, Figure, Match

from ...text.bets import bet_label, bet_name, doubling_names, verdict_text
from ...text.cards import unsigned
from ...text.play import score as text
from ...widgets.controls import plain_tip
from ...widgets.guard import Guarded
from ...widgets.rows import ROOT, Index
from .company import Company

NUMBER_COLUMN, DECLARER_COLUMN, BETS_COLUMN, FIRST_SEAT_COLUMN = range(4)
_Role = Qt.ItemDataRole


class ChalkedBet(NamedTuple):
    name: str  # with its announcer, unless that is the declarer
    doublings: str
    made: bool

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.name, self.doublings, verdict_text(self.made))))


class DealLine(NamedTuple):
    """`scores` and `totals` are by column. The bonus and the totals have a `title`, no number."""

    number: int | None
    scores: tuple[int, ...]
    totals: tuple[int, ...]
    declarer: str = ""
    contract: Contract | None = None
    bets: tuple[ChalkedBet, ...] = ()
    title: str = ""


def best_place(match: Match, viewer: int) -> int | None:
    """The deal that the viewer won by most or, failing that, anyone; None among fewer than two."""
    results = [(place, deal.result) for place, deal in enumerate(match.deals) if deal.result]
    won = [
        (viewer in result.winners, result.margin(result.winners[0]), place)
        for place, result in results
        if result.winners
    ]
    return max(won)[-1] if won and match.standing.deals_played > 1 else None


def deal_lines(match: Match, company: Company) -> list[DealLine]:
    seats, standing, lines = company.seats, match.standing, []
    totals = nothing = (0,) * len(seats)
    for number, deal in enumerate(match.deals, 1):
        if result := deal.result:
            scores = tuple(result.scores[seat] for seat in seats)
            totals = tuple(map(sum, zip(totals, scores, strict=True)))
            declarer = "" if result.declarer is None else company.short_names[result.declarer]
            bets = _bets(deal, company)
            lines.append(DealLine(number, scores, totals, declarer, result.contract, bets))
    totals = tuple(standing.totals[seat] for seat in seats)
    if standing.winners and standing.bonus and not match.length.deals:
        bonus = tuple(standing.bonus * (seat in standing.winners) for seat in seats)
        lines.append(DealLine(None, bonus, totals, title=text.BONUS()))
    return [*lines, DealLine(None, nothing, totals, title=text.TOTAL())]


def _bets(deal: Deal, company: Company) -> tuple[ChalkedBet, ...]:
    assert deal.result
    table, chalked = deal.table, list[ChalkedBet]()
    for settled in deal.result.bets:
        bet = settled.bet
        name, words = bet_name(bet, table), doubling_names(bet)
        if bet.figure is Figure.GAME and table.contract is Contract.SZANZADU:
            name = text.contract_word(table.contract)
        if bet.seat != table.declarer:
            name = bet_label(name, bet, company.viewer, company.short_names)
        words += [text.FOLDED()] * (deal.result.folded and not chalked)
        chalked.append(ChalkedBet(name, ", ".join(dict.fromkeys(words)), settled.made))
    return tuple(chalked)


class DealLinesModel(Guarded, QAbstractTableModel):
    """Its texts are for a screen reader and the tooltips; the slate draws from `lines`."""

    def __init__(self, match: Match, company: Company, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.lines = deal_lines(match, company)
        names = (company.names[seat] for seat in company.seats)
        self._titles = [text.DEAL(), text.DECLARER(), text.BETS(), *names]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._titles)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if not index.isValid() or role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        words = self._text(self.lines[index.row()], index.column())
        return unsigned(words) if role == _Role.DisplayRole else plain_tip(words)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        titled = orientation == Qt.Orientation.Horizontal and 0 <= section < len(self._titles)
        return self._titles[section] if titled and role == _Role.DisplayRole else None

    def _text(self, line: DealLine, column: int) -> str:
        if column == NUMBER_COLUMN:
            return str(line.number or "")
        if column == DECLARER_COLUMN:
            contract = text.contract_word(line.contract) if line.contract else ""
            return ", ".join(filter(None, (line.declarer, contract)))
        if column == BETS_COLUMN:
            return line.title or "; ".join(map(str, line.bets))
        score, total = (each[column - FIRST_SEAT_COLUMN] for each in (line.scores, line.totals))
        return text.running_score(score, total) if score else str(total)
