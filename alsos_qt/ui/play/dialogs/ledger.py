"""The arithmetic of a settlement: what each player took, and a line for each bet."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from alsos_qt.engine import Card
from alsos_qt.engine.figures import named_cards
from alsos_qt.engine.goals import Capture
from alsos_qt.engine.scoring import SettledBet

from ...art import theme
from ...art.card_chips import chips_width, paint_chips
from ...text.bets import bet_label, bet_name, stake_arithmetic, verdict_text
from ...text.cards import capital, card_list, unsigned
from ...text.play import settlement as text
from ...text.play.dialog import RULES
from ...text.play.outcome import Teller
from ...text.talk import NOBODY
from ...widgets.controls import Button, frame, label, plain_tip
from ...widgets.medallion import Medallion
from ..models.company import Company

_MARK, _TITLE, _PROOF, _STAKE, _FIRST_SEAT = range(5)  # the columns
_CHIP, _NARROW = 2.0, 44  # ems


class _Line(NamedTuple):
    row: int
    title: QLabel
    proof: QLabel  # its cards or its points
    stake: QLabel | None


class BetLedger(QWidget):
    """Each bet has two rows: what a narrow sheet has no room for moves to the second."""

    def __init__(
        self, teller: Teller, company: Company, remarks: str, rules: Callable[[], object]
    ) -> None:
        super().__init__()
        self._teller, self._company = teller, company
        self._lines: list[_Line] = []
        column, self._grid = QVBoxLayout(self), QGridLayout()
        column.setContentsMargins(4, 0, 4, 0)
        column.setSpacing(4)
        if remarks:
            column.addWidget(label(remarks))
        if not teller.result.folded:
            column.addLayout(self._takings())
        column.addLayout(self._grid)
        self._grid.setVerticalSpacing(1)
        self._grid.setHorizontalSpacing(round(theme.em() * 0.8))
        self._grid.setColumnStretch(_STAKE, 1)
        link = Button(RULES(), rules, "link")
        self._grid.addWidget(link, 0, 0, 1, _FIRST_SEAT, Qt.AlignmentFlag.AlignLeft)
        names = [company.short_names[seat] for seat in company.seats]
        self._heads = list(zip(self._cells(0, names, "note"), names, strict=True))
        self._grid.addWidget(frame("rule"), 1, 0, 1, -1)
        for place, settled in enumerate(teller.result.bets):
            self._bet(2 + 2 * place, settled)
        self._sum(2 + 2 * len(teller.result.bets))

    def fit(self, width: int) -> None:
        for tight in (False, True):
            for line in self._lines:
                self._place(line, width < _NARROW * theme.em() or tight, tight)
            for head, name in self._heads:
                most = theme.em() * 4 if tight else width
                head.setText(head.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, most))
            self._grid.invalidate()
            if self._grid.minimumSize().width() <= width:
                break

    def _place(self, line: _Line, narrow: bool, tight: bool) -> None:
        grid, row = self._grid, line.row
        line.title.setWordWrap(tight)
        for widget in filter(None, (line.title, line.proof, line.stake)):
            grid.removeWidget(widget)
        grid.addWidget(line.title, row, _TITLE, 1, _FIRST_SEAT - _TITLE if tight else 1)
        grid.addWidget(line.proof, row + tight, _TITLE if tight else _PROOF)
        if line.stake and narrow:
            grid.addWidget(line.stake, row + 1, _PROOF if tight else _TITLE, 1, -1)
        elif line.stake:
            grid.addWidget(line.stake, row, _STAKE)

    def _takings(self) -> QHBoxLayout:
        table, result, company = self._teller.table, self._teller.result, self._company
        row = QHBoxLayout()
        for seat in company.seats:
            words = QVBoxLayout()
            words.setSpacing(0)
            words.addStretch(1)
            name = company.short_names[seat]
            taken = text.takings(result, seat).replace(" ", "\N{NO-BREAK SPACE}")
            words.addWidget(label(f"{name}: {taken}", "strong"))
            if addition := text.takings_addition(table, result, seat):
                words.addWidget(label(addition, "detail"))
            words.addStretch(1)
            row.addWidget(Medallion(company.faces[seat], ems=2.2))
            row.addLayout(words, 3 if addition else 2)
            row.addSpacing(6)
        return row

    def _bet(self, row: int, settled: SettledBet) -> None:
        teller, grid, bet = self._teller, self._grid, settled.bet
        table, viewer = teller.table, teller.viewer
        whose = bet_label(bet_name(bet, table), bet, viewer, self._company.short_names)
        title = label(capital(whose), "strong", wrap=False)
        told = f"{teller.sentence(settled)} {teller.raising(bet)}".strip()
        title.setToolTip(plain_tip(told))
        title.setAccessibleDescription(unsigned(told))
        grid.addWidget(_Mark(settled.made), row, _MARK)
        if cards := named_cards(goal := table.goal_of(bet)):
            wanted = cards.under(table.trump)
            lost = settled.progress.lost_cards if isinstance(goal, Capture) else wanted
            proof: QLabel = _Chips(wanted, () if settled.made else lost)
        else:
            proof = label(text.count_text(settled.progress), wrap=False)
        stake = label(stake_arithmetic(bet), "detail") if bet.doublings else None
        self._lines.append(line := _Line(row, title, proof, stake))
        self._place(line, narrow=False, tight=False)
        writes = [f"+{bet.stake}" * (seat in settled.writers) for seat in self._company.seats]
        self._cells(row, writes, "gain" if viewer in (NOBODY, *settled.writers) else "loss")

    def _sum(self, row: int) -> None:
        result = self._teller.result
        if result.bets:
            self._grid.addWidget(frame("rule"), row, 0, 1, -1)
        self._grid.addWidget(label(text.SCORED(), "strong"), row + 1, 0, 1, _FIRST_SEAT)
        self._cells(row + 1, [str(result.scores[seat]) for seat in self._company.seats], "sum")

    def _cells(self, row: int, texts: list[str], role: str) -> list[QLabel]:
        cells = [label(words, role, wrap=False) for words in texts]
        for column, cell in enumerate(cells, _FIRST_SEAT):
            cell.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._grid.setColumnMinimumWidth(column, theme.em() * 3)
            self._grid.addWidget(cell, row, column)
        return cells


class _Mark(QLabel):
    """A tick for a bet that was made, and a cross for one that was lost."""

    def __init__(self, made: bool) -> None:
        super().__init__()
        self._made = made
        self.setAccessibleName(verdict_text(made))
        self.setToolTip(plain_tip(verdict_text(made)))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.em() + 2, theme.em() + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        tick = [((0.1, 0.55), (0.38, 0.85)), ((0.38, 0.85), (0.9, 0.12))]
        cross = [((0.18, 0.15), (0.82, 0.85)), ((0.85, 0.15), (0.15, 0.85))]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width(), self.height())
            painter.setPen(QPen(theme.INK, 0.14, c=Qt.PenCapStyle.RoundCap))
            for start, end in tick if self._made else cross:
                painter.drawLine(QPointF(*start), QPointF(*end))


class _Chips(QLabel):
    def __init__(self, cards: tuple[Card, ...], lost: tuple[Card, ...]) -> None:
        super().__init__()
        self._cards, self._lost = cards, lost
        self.setAccessibleName(unsigned(card_list(cards)))
        self.setToolTip(plain_tip(card_list(cards)))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        height = round(theme.em() * _CHIP)
        return QSize(round(chips_width(len(self._cards), height)) + 1, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        caught = [card for card in self._cards if card not in self._lost]
        with QPainter(self) as painter:
            paint_chips(painter, QRectF(self.rect()), self._cards, caught, self._lost)
