"""A line chart in chalk: values from left to right, read out under the pointer or by the keys."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from ..art import theme
from ..art.materials import paint_slate
from ..text.matches import amount, count_text
from .chart_scale import round_step, thinned
from .chart_scale import ticks as ticks
from .controls import announce

# Each line differs in its dashes too, for those who cannot tell the colours apart.
_LINES = (
    ("#f2efe4", Qt.PenStyle.SolidLine),
    ("#f3a08c", Qt.PenStyle.DashLine),
    ("#9cc8ee", Qt.PenStyle.DotLine),
    ("#ffd766", Qt.PenStyle.DashDotLine),
    ("#a9dba0", Qt.PenStyle.DashDotDotLine),
)
_MOST_DOTS = 40
_SCALE = 0.92
_Align = Qt.AlignmentFlag


class Series(NamedTuple):
    name: str
    values: Sequence[float]
    tell: Callable[[float], str] | None = None  # words for a value, in place of name and number

    def reading(self, place: int) -> str:
        value = self.values[min(place, len(self.values) - 1)]
        return self.tell(value) if self.tell else f"{self.name}: {amount(value)}"


class Mark(NamedTuple):
    """A label of the horizontal axis: where it points, and where its text lies."""

    text: str
    x: float
    left: float
    right: float


def _metrics() -> QFontMetrics:
    return QFontMetrics(theme.chalk_font(_SCALE))


class LineChart(QWidget):
    """Series of values, drawn as lines.

    `label(place)` names a place on the horizontal axis, and `detail` the one pointed at.

    `empty` is shown without values. Unless `framed` as a slate, it must lie on one.

    `rungs` name the heights 0, 1, 2… of the vertical axis, in place of its numbers.
    """

    def __init__(
        self,
        series: Sequence[Series] = (),
        label: Callable[[int], str] = lambda place: count_text(place + 1),
        empty: str = "",
        parent: QWidget | None = None,
        detail: Callable[[int], str] | None = None,
        framed: bool = True,
        rungs: Sequence[str] = (),
    ) -> None:
        super().__init__(parent)
        self._framed = framed
        self.series = [each for each in series if each.values]
        self._label, self._detail, self._empty = label, detail or label, empty
        self._drawn = [thinned(each.values) for each in self.series]
        self._count = max((len(each.values) for each in self.series), default=0)
        shown = [
            each.values[place]
            for each, places in zip(self.series, self._drawn, strict=True)
            for place in places
        ]
        low, high = min([0, *shown]), max([0, *shown])
        self.rungs = list(rungs)
        self._ticks: Sequence[float] = range(len(rungs)) or ticks(low, high)
        self._span = min(low, self._ticks[0]), max(high, self._ticks[-1])
        self._tick_texts = self.rungs or [amount(tick) for tick in self._ticks]
        self._pointed: int | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self._count else Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(self.reading(self._count - 1) if self._count else empty)

    def minimumSizeHint(self) -> QSize:
        return QSize(240, max(7, len(self.rungs) + 5) * _metrics().height())

    def reading(self, place: int) -> str:
        return ";  ".join([self._detail(place), *self._legend(place)])

    def marks(self) -> list[Mark]:
        """The labels under the chart: at round counts, apart, and none said twice."""
        plot, metrics = self._plot(), _metrics()
        if self._pointed is not None:
            return [self._mark(plot, self._pointed, self._detail)]
        gap = metrics.height()
        room = metrics.horizontalAdvance(self._label(self._count - 1)) + 2 * gap
        step = round(round_step(max(1, room * (self._count - 1) / max(plot.width(), 1))))
        kept: list[Mark] = []
        for place in sorted({0, *range(step - 1, self._count, step)}):
            mark = self._mark(plot, place, self._label)
            if not kept or (mark.left >= kept[-1].right + gap / 2 and mark.text != kept[-1].text):
                kept.append(mark)
        return kept

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        plot = self._plot()
        share = min(1.0, max(0.0, (event.position().x() - plot.left()) / plot.width()))
        self._pointed = round(share * (self._count - 1)) if self._count else None
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.leaveEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        last, key = self._count - 1, Qt.Key
        now = last if self._pointed is None else self._pointed
        places = {key.Key_Left: now - 1, key.Key_Right: now + 1, key.Key_Home: 0, key.Key_End: last}
        if self._count and event.key() in places:
            self._pointed = min(max(places[key(event.key())], 0), last)
            announce(self, self.reading(self._pointed))
            self.update()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._framed:
                paint_slate(painter, QRectF(self.rect()))
            painter.setFont(theme.chalk_font(_SCALE))
            painter.setPen(theme.CHALK)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self._count:
                flags = _Align.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect(), flags, self._empty)
                return
            self._paint_axes(painter)
            self._paint_lines(painter)
            self._paint_legend(painter)

    def _legend(self, place: int) -> list[str]:
        return [each.reading(place) for each in self.series]

    def _legend_corners(self) -> list[QPointF]:
        """Where each entry begins. They wrap, and keep still while the values change."""
        metrics = _metrics()
        line = metrics.height()
        widest = max(map(metrics.horizontalAdvance, self._tick_texts))
        corners: list[QPointF] = []
        x, y = float(line), 0.6 * line * self._framed
        for each in self.series:
            width = metrics.horizontalAdvance(f"{each.name}: .00") + widest + 3 * line
            if corners and x + width > self.width():
                x, y = line, y + 1.2 * line
            corners.append(QPointF(x, y))
            x += width
        return corners

    def _plot(self) -> QRectF:
        metrics = _metrics()
        line = metrics.height()
        left = max(map(metrics.horizontalAdvance, self._tick_texts)) + line
        top = max((corner.y() for corner in self._legend_corners()), default=0) + 1.8 * line
        edge = line / 2 * self._framed
        return QRectF(self.rect()).adjusted(left + edge, top, -line - edge, -1.4 * line - edge)

    def _point(self, plot: QRectF, place: int, value: float) -> QPointF:
        low, high = self._span
        share = place / (self._count - 1) if self._count > 1 else 0.5
        height = plot.height() * (value - low) / (high - low)
        return QPointF(plot.left() + plot.width() * share, plot.bottom() - height)

    def _mark(self, plot: QRectF, place: int, label: Callable[[int], str]) -> Mark:
        text, x = label(place), self._point(plot, place, 0).x()
        width = _metrics().horizontalAdvance(text)
        edge = theme.em() * 0.7
        left = max(edge, min(x - width / 2, self.width() - width - edge))
        return Mark(text, x, left, left + width)

    def _paint_axes(self, painter: QPainter) -> None:
        plot, metrics = self._plot(), _metrics()
        line, ink = metrics.height(), theme.CHALK
        faint = QColor(ink.red(), ink.green(), ink.blue(), 28)
        every = ceil(0.8 * line * (len(self._ticks) - 1) / max(plot.height(), 1))
        named = zip(self._ticks, self._tick_texts, strict=True)
        for count, (tick, name) in enumerate(named, -self._ticks.index(0)):
            y = self._point(plot, 0, tick).y()
            painter.setPen(faint if tick or self.rungs else QPen(ink, 1, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(ink)
            box = QRectF(0, y - line / 2, plot.left() - line / 2, line)
            if count % every == 0:
                painter.drawText(box, _Align.AlignRight, name)
        top = plot.bottom() if self._pointed is None else plot.top()
        for text, x, left, _ in self.marks():
            painter.drawLine(QPointF(x, top), QPointF(x, plot.bottom() + line / 4))
            painter.drawText(QPointF(left, plot.bottom() + line * 1.1), text)

    def _pen(self, index: int) -> QPen:
        colour, dashes = _LINES[index % len(_LINES)]
        return QPen(QColor(colour), 2.2, dashes, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)

    def _paint_lines(self, painter: QPainter) -> None:
        plot = self._plot()
        for index, (each, places) in enumerate(zip(self.series, self._drawn, strict=True)):
            points = [self._point(plot, place, each.values[place]) for place in places]
            if len(self.series) == 1 and not self.rungs:
                self._shade(painter, plot, points)
            painter.setPen(self._pen(index))
            painter.drawPolyline(points)
            if len(points) <= _MOST_DOTS:
                painter.setBrush(painter.pen().color())
                painter.setPen(Qt.PenStyle.NoPen)
                for point in points:
                    painter.drawEllipse(point, 3.5, 3.5)

    def _shade(self, painter: QPainter, plot: QRectF, points: list[QPointF]) -> None:
        """Rubs chalk between the line and zero: green above, red below."""
        zero = self._point(plot, 0, 0).y()
        outline = [QPointF(points[0].x(), zero), *points, QPointF(points[-1].x(), zero)]
        for edge, colour in ((plot.top(), "#38a9dba0"), (plot.bottom(), "#38f3a08c")):
            painter.save()
            painter.setClipRect(QRectF(0, min(edge, zero), self.width(), abs(edge - zero)))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            painter.drawPolygon(outline)
            painter.restore()

    def _paint_legend(self, painter: QPainter) -> None:
        metrics = _metrics()
        line = metrics.height()
        texts = self._legend(self._count - 1 if self._pointed is None else self._pointed)
        for index, (text, corner) in enumerate(zip(texts, self._legend_corners(), strict=True)):
            painter.setPen(self._pen(index))
            painter.drawLine(corner + QPointF(0, line / 2), corner + QPointF(1.4 * line, line / 2))
            painter.setPen(theme.GOLD if self.hasFocus() else theme.CHALK)
            painter.drawText(corner + QPointF(1.8 * line, metrics.ascent()), text)
