"""The large slate, on which the whole score sheet is chalked."""

from PySide6.QtCore import QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QVBoxLayout, QWidget

from alsos_qt.engine import Match

from ...art import theme
from ...art.lettering import CENTRE, write
from ...art.materials import paint_slate
from ...art.portraits import paint_medallion
from ...text.play import score as text
from ..models.company import Company
from ..models.deal_lines import BETS_COLUMN, FIRST_SEAT_COLUMN, NUMBER_COLUMN, DealLinesModel
from .chalk_lines import DIM_CHALK, FURTHER_LINE, ChalkLines, flowed

_HEAD, _TOTALS, _EDGE = 2.4, 2.5, 0.6  # in ems
_TIGHT, _LOOSE = 1.55, 2.2  # a line's height


class DealsSlate(QWidget):
    """`best` is the number of a deal to be ringed. Too long a sheet scrolls, to its end."""

    def __init__(self, match: Match, company: Company, best: int | None = None) -> None:
        super().__init__()
        self.sheet, self.view = DealLinesModel(match, company, self), QTableView()
        view = self.view
        view.setHorizontalHeader(_Heads(company))
        view.setModel(self.sheet)
        view.setItemDelegate(ChalkLines(self.sheet.lines, best, self))
        view.setProperty("role", "bare")
        view.setAccessibleName(text.TITLE())
        view.setSelectionMode(QTableView.SelectionMode.NoSelection)
        view.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        view.setTabKeyNavigation(False)
        view.setShowGrid(False)
        view.verticalHeader().hide()
        view.verticalHeader().setMinimumSectionSize(1)
        self._frame = QVBoxLayout(self)
        self._frame.addWidget(view)

    def fit(self, width: int, height: int) -> None:
        """Spaces the lines to suit this room, and takes no more of it than they need."""
        em, view, lines = theme.em(), self.view, self.sheet.lines
        edge, head, totals = (round(em * each) for each in (_EDGE, _HEAD, _TOTALS))
        self._frame.setContentsMargins(*[edge] * 4)
        view.horizontalHeader().setFixedHeight(head)
        bets_width = self._share(width - 2 * edge) - em  # a scroll bar may come
        further = [
            round(em * FURTHER_LINE)
            * max((at[0] for at in flowed(each.bets, bets_width)), default=0)
            for each in lines[:-1]
        ]
        fixed = 2 * edge + head + totals + sum(further) + 2
        pitch = min(em * _LOOSE, max(em * _TIGHT, (height - fixed) / max(len(further), 1)))
        for row, more in enumerate(further):
            view.setRowHeight(row, int(pitch) + more)
        view.setRowHeight(len(further), totals)
        self.setFixedHeight(max(em * 8, min(height, fixed + int(pitch) * len(further))))
        QTimer.singleShot(0, view, view.scrollToBottom)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_slate(painter, QRectF(self.rect()))

    def _share(self, width: int) -> int:
        """Sizes the columns, and returns what is left for the bets."""
        em, header, metrics = theme.em(), self.view.horizontalHeader(), _metrics()
        names = [text.DECLARER(), *(line.declarer for line in self.sheet.lines)]
        declarer = min(max(map(metrics.horizontalAdvance, names)) + em * 2.4, width * 0.2)
        seats = self.sheet.columnCount() - FIRST_SEAT_COLUMN
        widths = [em * 2.1, declarer, 0, *[min(em * 6.4, width * 0.4 / seats)] * seats]
        header.setMinimumSectionSize(1)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        for column, each in enumerate(widths):
            header.resizeSection(column, round(each))
        header.setSectionResizeMode(BETS_COLUMN, QHeaderView.ResizeMode.Stretch)
        return width - round(sum(widths))


def _metrics() -> QFontMetricsF:
    return QFontMetricsF(theme.chalk_font())


class _Heads(QHeaderView):
    """The players head their columns with their faces, where there is room beside the names."""

    def __init__(self, company: Company) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._faces = [company.faces[seat] for seat in company.seats]
        self.setProperty("role", "bare")

    def paintSection(self, painter: QPainter, rect: QRect, column: int) -> None:
        area, em, font = QRectF(rect), theme.em(), theme.chalk_font()
        title = self.model().headerData(column, Qt.Orientation.Horizontal)
        if column < FIRST_SEAT_COLUMN:
            if column != NUMBER_COLUMN:
                write(painter, area, title, font, DIM_CHALK)
            return
        side = em * 1.9
        if area.width() < side + em * 3.2:
            write(painter, area, title, font, theme.GOLD, CENTRE)
            return
        whole = min(side + 4 + _metrics().horizontalAdvance(title), area.width() - 4)
        face = QRectF(area.center().x() - whole / 2, area.center().y() - side / 2, side, side)
        paint_medallion(painter, face, self._faces[column - FIRST_SEAT_COLUMN])
        area.setLeft(face.right() + 4)
        write(painter, area, title, font, theme.GOLD)
