"""The order and the values of the cards, beside the table."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from alsos_qt.engine import Table

from ..art import theme
from ..text.coach import card_order as words
from ..text.coach.card_order import Ranking
from ..widgets.controls import label
from .side_sheet import SideSheet, paint_rank

_LINE = 1.3  # ems


class RankingRow(QWidget):
    """A title, the ranks from the highest, and under each its points."""

    def __init__(self) -> None:
        super().__init__()
        self.ranking = Ranking("", {})
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_ranking(self, ranking: Ranking) -> None:
        self.ranking = ranking
        self.setAccessibleName(str(ranking))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        lines = 2 if None in self.ranking.ranks.values() else 2.9
        return QSize(0, round(theme.em() * _LINE * lines))

    def paintEvent(self, event: QPaintEvent) -> None:
        line, ranks = theme.em() * _LINE, self.ranking.ranks
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(0.93, bold=True))
            title = QRectF(0, 0, self.width(), line)
            painter.drawText(title, Qt.AlignmentFlag.AlignVCenter, self.ranking.title)
            for place, (rank, worth) in enumerate(ranks.items()):
                width = self.width() / len(ranks)
                cell = QRectF(place * width, line, width - 1, line)
                paint_rank(painter, cell, rank, theme.BRIGHT_PAPER)
                if worth is not None:
                    painter.setFont(theme.font(0.9, bold=worth > 0))
                    painter.setPen(theme.INK if worth else theme.FADED_INK)
                    below = cell.translated(0, line)
                    painter.drawText(below, Qt.AlignmentFlag.AlignHCenter, str(worth))


class OrderPanel(SideSheet):
    """A row for trumps and one for the other suits, or a single one without trumps."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(words.TITLE())
        self.rows, self.note = (RankingRow(), RankingRow()), label(role="detail")
        for widget in (*self.rows, self.note):
            self.column.addWidget(widget)

    def show_table(self, table: Table) -> None:
        rankings = words.rankings(table)
        for row, ranking in zip(self.rows, rankings, strict=False):
            row.show_ranking(ranking)
        self.rows[1].setVisible(len(rankings) > 1)
        self.note.setText(words.footnote(table))
        self.refit()
