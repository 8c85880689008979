"""The expected payoff through a deal, in chalk. A click chooses a decision."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from alsos_qt.coach.grades import Grade
from alsos_qt.coach.review import Review

from ..art import theme
from ..text.coach import review as words
from ..text.coach.choices import signed
from ..widgets.line_chart import ticks
from ..widgets.surfaces import GREEN_CHALK, RED_CHALK, YELLOW_CHALK, faint_chalk

GRADE_COLOURS = {
    Grade.BEST: GREEN_CHALK,
    Grade.GOOD: GREEN_CHALK,
    Grade.SLIP: YELLOW_CHALK,
    Grade.MISTAKE: RED_CHALK,
    Grade.BLUNDER: RED_CHALK,
}
_Align = Qt.AlignmentFlag


class ReviewGraph(QWidget):
    """A dot for each decision. A faulty one is larger, with a drop as deep as its loss."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._review: Review | None = None
        self._place: int | None = None
        self._ticks = [-1.0, 1.0]
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(theme.em() * 12, theme.em() * 8)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em() * 12, theme.em() * 5)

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
        return QRectF(self.rect()).adjusted(em * 2.6, em * 2, -em * 0.8, -em * 0.7)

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
        painter.setFont(theme.chalk_font(0.9))
        painter.setPen(theme.CHALK)
        title = words.GRAPH_TITLE()
        title = painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, self.width())
        painter.drawText(self.rect(), _Align.AlignTop | _Align.AlignHCenter, title)
        roomy = plot.height() >= em * (len(self._ticks) - 1)
        for tick in self._ticks if roomy else (self._ticks[0], 0, self._ticks[-1]):
            y = self.point(0, tick).y()
            painter.setPen(faint_chalk(35 if tick else 150))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            if not (roomy or tick):
                continue
            painter.setPen(faint_chalk(210))
            text = signed(int(tick) if tick == int(tick) else tick)
            box = QRectF(0, y - em, plot.left() - em * 0.6, 2 * em)
            painter.drawText(box, _Align.AlignRight | _Align.AlignVCenter, text)

    def _paint_curve(self, painter: QPainter, review: Review) -> None:
        em = theme.em()
        points = [self.point(place, value) for place, value in enumerate(review.curve)]
        self._shade(painter, points)
        painter.setPen(QPen(theme.CHALK, em / 7, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(points)
        if self._place is not None:
            painter.setPen(QPen(theme.GOLD, em / 8))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(points[self._place], em * 0.6, em * 0.6)
        for place, (_, verdict) in enumerate(review.decisions):
            colour = GRADE_COLOURS[verdict.grade]
            painter.setPen(QPen(colour, em / 6))
            painter.setBrush(colour)
            if verdict.loss:
                painter.drawLine(points[place], self.point(place, verdict.value))
            radius = em * (0.32 if verdict.loss else 0.14)
            painter.drawEllipse(points[place], radius, radius)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.CHALK)
        painter.drawRect(QRectF(points[-1] - QPointF(em, em) / 4, QSize(em // 2, em // 2)))

    def _shade(self, painter: QPainter, points: list[QPointF]) -> None:
        """Hatches what lies between the curve and nought: green above, red below."""
        level = self.point(0, 0).y()
        outline = [QPointF(points[0].x(), level), *points, QPointF(points[-1].x(), level)]
        for colour, top, height in ((GREEN_CHALK, 0, level), (RED_CHALK, level, self.height())):
            painter.save()
            painter.setClipRect(QRectF(0, top, self.width(), height))
            painter.setOpacity(0.45)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QBrush(colour, Qt.BrushStyle.BDiagPattern))
            painter.drawPolygon(outline)
            painter.restore()
