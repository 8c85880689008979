"""The expected payoff through a deal. A click chooses a decision."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from alsos_qt.coach.grades import Grade
from alsos_qt.coach.review import Review

from ..art import theme
from ..text.coach import review as words
from ..text.coach.choices import signed
from ..widgets.line_chart import ticks

GRADE_COLOURS = {
    Grade.BEST: theme.WON,
    Grade.GOOD: theme.WON,
    Grade.SLIP: QColor("#8a5a00"),
    Grade.MISTAKE: theme.LOST,
    Grade.BLUNDER: theme.LOST,
}
_Align = Qt.AlignmentFlag


class ReviewGraph(QWidget):
    """A dot for each decision. A faulty one is larger, with a drop as deep as its loss."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._review: Review | None = None
        self._place = 0
        self._ticks = [-1.0, 1.0]
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(theme.em() * 12, theme.em() * 9)

    def show_review(self, review: Review) -> None:
        self._review = review
        values = [-1, 1, *review.curve, *(each.verdict.value for each in review.decisions)]
        self._ticks = ticks(min(values), max(values))
        self.setAccessibleName(words.values_text(review.curve))
        self.update()

    def select(self, place: int) -> None:
        self._place = place
        self.update()

    def point(self, place: int, value: float) -> QPointF:
        assert self._review
        plot, low, high = self._plot(), self._ticks[0], self._ticks[-1]
        x = plot.left() + plot.width() * place / max(1, len(self._review.decisions))
        return QPointF(x, plot.bottom() - plot.height() * (value - low) / (high - low))

    def _plot(self) -> QRectF:
        em = theme.em()
        return QRectF(self.rect()).adjusted(em * 3, em * 1.9, -em * 0.8, -em * 0.7)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._review:
            places = range(len(self._review.curve))
            x = event.position().x()
            self.chosen.emit(min(places, key=lambda place: abs(self.point(place, 0).x() - x)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._review:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_axes(painter)
            self._paint_curve(painter, self._review)

    def _paint_axes(self, painter: QPainter) -> None:
        em, plot = theme.em(), self._plot()
        painter.setFont(theme.font(0.9))
        painter.setPen(theme.FADED_INK)
        title = words.GRAPH_TITLE()
        title = painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, self.width())
        painter.drawText(self.rect(), _Align.AlignTop | _Align.AlignLeft, title)
        x = self.point(self._place, 0).x()
        painter.fillRect(QRectF(x - em * 0.4, plot.top(), em * 0.8, plot.height()), theme.GOLD)
        for tick in self._ticks:
            y = self.point(0, tick).y()
            painter.setPen(theme.RULE if tick else theme.INK)
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(theme.FADED_INK)
            text = signed(int(tick) if tick == int(tick) else tick)
            box = QRectF(0, y - em, plot.left() - em * 0.6, 2 * em)
            painter.drawText(box, _Align.AlignRight | _Align.AlignVCenter, text)

    def _paint_curve(self, painter: QPainter, review: Review) -> None:
        em = theme.em()
        points = [self.point(place, value) for place, value in enumerate(review.curve)]
        painter.setPen(QPen(theme.WALNUT, em / 8))
        painter.drawPolyline(points)
        for place, (_, verdict) in enumerate(review.decisions):
            colour = GRADE_COLOURS[verdict.grade]
            painter.setPen(QPen(colour, em / 6))
            painter.setBrush(colour)
            if verdict.loss:
                painter.drawLine(points[place], self.point(place, verdict.value))
            radius = em * (0.32 if verdict.loss else 0.14)
            painter.drawEllipse(points[place], radius, radius)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.WALNUT)
        painter.drawRect(QRectF(points[-1] - QPointF(em, em) / 4, QSize(em // 2, em // 2)))
