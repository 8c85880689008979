"""A table in chalk, each of whose lines is a button."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from ..art import theme
from ..art.lettering import CENTRE, LEFT, write
from ..art.portraits import Mood, paint_medallion
from ..text.signs import unsigned
from ..widgets.controls import Button, plain_tip, scrolled
from ..widgets.surfaces import SlateBoard, faint_chalk

_LEAST, _USUAL = 1.75, 2.5  # a line's ems; in a taller one the writing grows
_TWO_ROWS = 2.2
_PRINT = 1.1  # of ordinary text: the slate is printed, since handwriting is thin for weak eyes
_FACE, _LARGEST = 2.7, 1.5


class ChalkColumn(NamedTuple):
    """The columns share the width in proportion to their `ems`."""

    title: str
    ems: float
    side: Qt.AlignmentFlag = CENTRE
    is_key: bool = False  # its title explains the signs, and is not read out with every line


class Chalked(NamedTuple):
    """A cell: its text after a `face`, and `notes` beside it, or below it if they are many."""

    text: str = ""
    colour: QColor = theme.CHALK
    scale: float = 1
    face: str = ""
    mood: Mood = Mood.CALM
    notes: Sequence[tuple[str, QColor]] = ()


def _areas(columns: Sequence[ChalkColumn], line: QWidget) -> list[QRectF]:
    unit, left, areas = line.width() / sum(each.ems for each in columns), 0.0, []
    for each in columns:
        areas.append(QRectF(left + 3, 0, each.ems * unit - 6, line.height()))
        left += each.ems * unit
    return areas


class ChalkLine(Button):
    """The `own` line is the person's."""

    def __init__(
        self,
        columns: Sequence[ChalkColumn],
        cells: Sequence[Chalked],
        run: Callable[[], object] | None = None,
        own: bool = False,
    ) -> None:
        super().__init__("", run)
        self.cells, self.own, self._columns, self._leads = cells, own, columns, run is not None
        told = (
            " ".join(
                (
                    "" if column.is_key else column.title,
                    cell.text,
                    *(note for note, _ in cell.notes),
                )
            ).strip()
            for column, cell in zip(columns, cells, strict=True)
        )
        self.setAccessibleName(unsigned(", ".join(told)))
        notes = (note for cell in cells for note, _ in cell.notes)
        self.setToolTip(plain_tip(", ".join(notes)))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        if not run:
            self.unsetCursor()

    def sizeHint(self) -> QSize:
        return QSize(0, round(theme.em() * _LEAST))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, em = QRectF(self.rect()).adjusted(1, 1, -1, -1), theme.em()
        across = self.width() / sum(each.ems for each in self._columns) / em
        zoom = max(1, min(across, self.height() / _USUAL / em, _LARGEST))
        with QPainter(self) as painter:
            painter.setPen(faint_chalk(36))
            painter.drawLine(0, 0, self.width(), 0)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.GOLD, 2) if self.hasFocus() else Qt.PenStyle.NoPen)
            hovered = self._leads and self.underMouse()
            painter.setBrush(QColor(255, 215, 102, 44 * self.own + 22 * hovered))
            painter.drawRoundedRect(area, 5, 5)
            for column, place, cell in zip(
                self._columns, _areas(self._columns, self), self.cells, strict=True
            ):
                _paint_cell(painter, place, cell, column.side, zoom)


def _print(scale: float, bold: bool = False) -> QFont:
    return theme.font(scale * _PRINT, bold)


def _paint_cell(
    painter: QPainter, area: QRectF, cell: Chalked, side: Qt.AlignmentFlag, zoom: float
) -> None:
    em, font = theme.em() * zoom, _print(cell.scale * zoom, cell.scale >= 1)
    if cell.face:
        size = round(min(area.height() - 3, em * _FACE))
        frame = QRectF(round(area.left()), round(area.center().y() - size / 2), size, size)
        paint_medallion(painter, frame, cell.face, cell.mood)
        area.setLeft(frame.right() + em * 0.45)
    rest, gap = QRectF(area), em * 0.9
    metrics = QFontMetricsF(_print(cell.scale * zoom))
    wanted = sum(metrics.horizontalAdvance(note) + gap for note, _ in cell.notes)
    crowded = metrics.horizontalAdvance(cell.text) + gap + wanted * 0.85 > area.width()
    if two_rows := bool(cell.notes) and crowded and area.height() >= em * _TWO_ROWS:
        middle = area.center().y()
        area = QRectF(area.left(), middle - em * 1.42, area.width(), em * 1.6)
        rest = area.translated(0, em * 1.17)
    used = write(painter, area, cell.text, font, cell.colour, side, 0.7)
    if not cell.notes:
        return
    rest.setLeft(rest.left() + (0 if two_rows else used + gap))
    shrink = max(0.7, min(1, rest.width() / wanted))
    for note, colour in cell.notes:
        if rest.width() < em:
            break
        used = write(painter, rest, note, _print(cell.scale * zoom * shrink), colour, LEFT, 1)
        rest.setLeft(rest.left() + used + gap * shrink)


class _Heads(QWidget):
    def __init__(self, columns: Sequence[ChalkColumn]) -> None:
        super().__init__()
        self._columns = columns
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, round(theme.em() * 1.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for column, area in zip(self._columns, _areas(self._columns, self), strict=True):
                font = _print(0.8)
                write(painter, area, column.title, font, theme.CHALK, column.side, 0.7)


class ChalkTable(SlateBoard):
    """Its lines spread over the slate, up to `tallest` ems each, or scroll on it."""

    def __init__(
        self, columns: Sequence[ChalkColumn], lines: Sequence[ChalkLine], tallest: float = 6
    ) -> None:
        column = QVBoxLayout(content := QWidget())
        super().__init__(scrolled(content))
        self.lines = lines
        column.setContentsMargins(*[theme.em() // 4] * 4)
        column.setSpacing(0)
        column.addWidget(_Heads(columns))
        for line in lines:
            line.setMaximumHeight(round(theme.em() * tallest))
            column.addWidget(line, 1000)
        column.addStretch(1)
