"""The order and the values of the cards, as a chart."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from alsos_qt.engine import Table

from ..art import theme
from ..art.lettering import CENTRE, write
from ..text.coach import card_order as words
from ..text.coach.card_order import Ranking
from ..text.names import short_rank
from .controls import label

TITLE_LINE, _LINE = 1.45, 1.3  # ems


class RankingRow(QWidget):
    """A title, the ranks from the highest, and under each its points."""

    def __init__(self) -> None:
        super().__init__()
        self.ranking = Ranking("", {})
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_ranking(self, ranking: Ranking) -> None:
        if ranking == self.ranking:
            return
        self.ranking = ranking
        self.setAccessibleName(str(ranking))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        lines = 1 if None in self.ranking.ranks.values() else 1.9
        return QSize(0, round(theme.em() * (TITLE_LINE + _LINE * lines)))

    def paintEvent(self, event: QPaintEvent) -> None:
        line, ranks = theme.em() * _LINE, self.ranking.ranks
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_title(painter, self.width(), self.ranking.title)
            for place, (rank, worth) in enumerate(ranks.items()):
                width = self.width() / len(ranks)
                cell = QRectF(place * width, theme.em() * TITLE_LINE, width - 1, line)
                paint_rank(painter, cell, rank, theme.BRIGHT_PAPER)
                if worth is not None:
                    painter.setFont(theme.font(0.9, bold=worth > 0))
                    painter.setPen(theme.INK if worth else theme.FADED_INK)
                    below = cell.translated(0, line)
                    painter.drawText(below, Qt.AlignmentFlag.AlignHCenter, str(worth))


class OrderChart(QWidget):
    """A row for trumps and one for the other suits, or a single one without trumps."""

    def __init__(self) -> None:
        super().__init__()
        self.rows, self.note = (RankingRow(), RankingRow()), label(role="detail")
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(1)
        for widget in (*self.rows, self.note):
            column.addWidget(widget)

    def show_table(self, table: Table, trumps: bool = True) -> None:
        """Without `trumps` it is for someone who has not heard of them yet."""
        rankings = words.rankings(table)
        if not trumps:
            rankings = [Ranking(words.HIGH_TO_LOW(), rankings[-1].ranks)]
        for row, ranking in zip(self.rows, rankings, strict=False):
            row.show_ranking(ranking)
        self.rows[1].setVisible(len(rankings) > 1)
        self.note.setText(words.footnote(table))


def paint_title(painter: QPainter, width: float, title: str) -> None:
    """On the first `TITLE_LINE` of a widget."""
    line = QRectF(0, 0, width, theme.em() * TITLE_LINE)
    write(painter, line, title, theme.font(1.05, bold=True, serif=True), theme.INK)


def paint_rank(painter: QPainter, cell: QRectF, rank: str, paper: QColor) -> None:
    """A rank on a small tile."""
    tile = cell.adjusted(0.5, 0.5, -0.5, -0.5)
    painter.setPen(QPen(theme.FADED_INK, 0.8))
    painter.setBrush(paper)
    painter.drawRoundedRect(tile, 2.5, 2.5)
    write(painter, tile, short_rank(rank), theme.font(0.86), theme.INK, CENTRE, least=0.6)
