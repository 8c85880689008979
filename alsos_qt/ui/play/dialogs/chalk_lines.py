"""How a line of the score sheet is chalked."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from alsos_qt.engine import Contract

from ...art import theme
from ...art.card_art import suit_icon
from ...art.lettering import CENTRE, RIGHT, write
from ...text.play.score import contract_word
from ...widgets.rows import Index
from ...widgets.surfaces import RED_CHALK
from ..models.deal_lines import (
    BETS_COLUMN,
    DECLARER_COLUMN,
    FIRST_SEAT_COLUMN,
    NUMBER_COLUMN,
    ChalkedBet,
    DealLine,
)

DIM_CHALK = QColor("#aab2ad")
FURTHER_LINE = 1.25  # ems, where a deal's bets do not fit in one


def flowed(bets: Sequence[ChalkedBet], width: float) -> Iterator[tuple[int, float, ChalkedBet]]:
    """Each bet after its line and its left edge, like words in a paragraph."""
    line, left = 0, 0.0
    for bet in bets:
        needs = _width(bet.name, 1) + (_width(f" {bet.doublings}", 0.85) if bet.doublings else 0)
        if left and left + needs > width:
            line, left = line + 1, 0
        yield line, left, bet
        left += needs + theme.em() * 0.9


def _width(words: str, scale: float) -> float:
    return QFontMetricsF(theme.chalk_font(scale)).horizontalAdvance(words)


class ChalkLines(QStyledItemDelegate):
    """The line numbered `best` is ringed, and the leaders' totals are in yellow."""

    def __init__(self, lines: Sequence[DealLine], best: int | None, parent: QObject) -> None:
        super().__init__(parent)
        self._lines, self._best = lines, best

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, column, cell = self._lines[index.row()], index.column(), QRectF(option.rect)
        last = index.row() == len(self._lines) - 1
        painter.save()
        painter.setClipRect(cell)
        if line.number and line.number == self._best:
            painter.fillRect(cell, QColor(255, 215, 102, 34))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(cell, QColor(255, 255, 255, 40))
        painter.setPen(QPen(QColor(242, 239, 228, 170 if last or not index.row() else 26), 1))
        painter.drawLine(cell.topLeft(), cell.topRight())
        if column >= FIRST_SEAT_COLUMN:
            painter.setPen(QPen(QColor(242, 239, 228, 80), 1))
            painter.drawLine(cell.topLeft(), cell.bottomLeft())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if column == NUMBER_COLUMN:
            self._number(painter, cell, line)
        elif column == DECLARER_COLUMN:
            self._declarer(painter, cell, line)
        elif column == BETS_COLUMN:
            self._bets(painter, cell, line)
        else:
            self._score(painter, cell, line, column - FIRST_SEAT_COLUMN, last)
        painter.restore()

    def _number(self, painter: QPainter, cell: QRectF, line: DealLine) -> None:
        if not line.number:
            return
        ink = theme.GOLD if line.number == self._best else DIM_CHALK
        write(painter, cell, str(line.number), theme.chalk_font(0.85), ink, CENTRE)
        if line.number == self._best:
            painter.drawEllipse(cell.center(), theme.em() * 0.8, theme.em() * 0.68)

    def _declarer(self, painter: QPainter, cell: QRectF, line: DealLine) -> None:
        em = theme.em()
        if line.contract and line.contract.trump:
            sign = QRectF(cell.left() + 2, cell.center().y() - em * 0.6, em * 1.2, em * 1.2)
            suit_icon(line.contract.trump).paint(painter, sign.toRect())
        name = cell.adjusted(em * 1.7, 0, -4, 0)
        write(painter, name, line.declarer, theme.chalk_font(), theme.CHALK)

    def _bets(self, painter: QPainter, cell: QRectF, line: DealLine) -> None:
        em, font = theme.em(), theme.chalk_font()
        if line.title:
            write(painter, cell.adjusted(0, 0, -em * 0.7, 0), line.title, font, theme.GOLD, RIGHT)
        elif line.contract and not line.bets:
            ink = DIM_CHALK if line.contract is Contract.THROWN_IN else theme.CHALK
            write(painter, cell, contract_word(line.contract), font, ink)
        placed = list(flowed(line.bets, cell.width()))
        for row, left, bet in placed:
            down = (row - placed[-1][0] / 2) * em * FURTHER_LINE
            area, width = cell.adjusted(left, down, 0, down), _width(bet.name, 1)
            write(painter, area, bet.name, font, theme.CHALK if bet.made else RED_CHALK)
            if not bet.made:
                middle = QPointF(area.left(), area.center().y() + em * 0.2)
                painter.setPen(QPen(RED_CHALK, em / 14))
                painter.drawLine(middle, middle + QPointF(width, -em * 0.12))
            after, small = area.adjusted(width, 1, 0, 1), theme.chalk_font(0.85)
            write(painter, after, f" {bet.doublings}", small, theme.GOLD)

    def _score(
        self, painter: QPainter, cell: QRectF, line: DealLine, place: int, last: bool
    ) -> None:
        score, total = line.scores[place], line.totals[place]
        if last:
            ink = theme.GOLD if total == max(line.totals) > 0 else theme.CHALK
            write(painter, cell, str(total), theme.chalk_font(1.6), ink, CENTRE)
        elif score:
            half = cell.width() / 2
            gained, sum_ = cell.adjusted(0, 0, -half, 0), cell.adjusted(half - 4, 0, -4, 0)
            write(painter, gained, f"+{score}", theme.chalk_font(0.85), DIM_CHALK, CENTRE)
            write(painter, sum_, str(total), theme.chalk_font(1.1), theme.CHALK, CENTRE)
        else:
            write(painter, cell, "–", theme.chalk_font(0.85), DIM_CHALK, CENTRE)
