"""The slate at the top of the statistics: the tally, and the course of the score."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from alsos_qt.storage.repositories.statistics import Curve, Overall, Totals

from ..art import theme
from ..text import statistics as words
from ..text.matches import amount, day_text
from ..widgets.controls import label
from ..widgets.line_chart import LineChart, Series
from ..widgets.surfaces import SlateBoard
from .sheets import details_button, spoken, stacked

_FEWEST_STROKES, _MOST_STROKES = 5, 40  # fewer look like no tally; more cannot be read at a glance


class _Strokes(QWidget):
    """A chalk stroke for each match that was won, bundled in fives."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self._count = count

    def minimumSizeHint(self) -> QSize:
        return QSize(0, round(theme.em() * 1.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        em, hand = theme.em(), Random(self._count)
        step = min(em * 0.42, self.width() / (self._count * 1.2 + 2))

        def near(x: float, y: float) -> QPointF:
            return QPointF(x * step, y * em) + QPointF(hand.random(), hand.random()) * em * 0.12

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.GOLD, em / 8, c=Qt.PenCapStyle.RoundCap))
            for stroke in range(self._count):
                bundle, place = divmod(stroke, 5)
                x = 1 + bundle * 6 + place
                if place < 4:
                    painter.drawLine(near(x, 0.1), near(x - 0.15, 1.25))
                else:
                    painter.drawLine(near(x - 4.7, 1.05), near(x - 0.4, 0.3))


class TallySlate(SlateBoard):
    def __init__(
        self,
        names: tuple[str, str],
        overall: Overall,
        unaided: Overall | None,
        matches: Totals,
        curve: Curve,
        show_details: Callable[[], object],
    ) -> None:
        super().__init__()
        em = theme.em()
        self.setAccessibleName(words.SCORE_OVER_TIME())
        self.details = details_button(words.SCORE_OVER_TIME(), show_details, "chalk")
        lines = [words.lead_text(overall.own - overall.others)]
        lines.append(words.deals_won(overall.won, overall.times, share=True))
        lines += [words.won_without_help(unaided.won, unaided.times)] if unaided else []
        lines += [words.matches_won(matches.won, matches.times)] * bool(matches.times)
        tally = QVBoxLayout()
        tally.addStretch()
        tally.addLayout(self._scores(names, overall))
        tally.addSpacing(em // 3)
        tally.addLayout(stacked(*(label(line, "tally-line", wrap=False) for line in lines)))
        if _FEWEST_STROKES <= matches.won <= _MOST_STROKES:
            caption = label(words.MATCHES_WON(), "tally-name", wrap=False)
            tally.addLayout(stacked(caption, _Strokes(matches.won)))
        tally.addStretch()

        def moment(place: int) -> str:
            own, others = curve.own[place], curve.others[place]
            return words.score_after(place + 1, day_text(curve.times[place]), own, others)

        lead = Series(words.YOUR_LEAD(), curve.balance, words.lead_reading)
        self.chart = LineChart([lead], detail=moment, framed=False)
        self.chart.setMinimumHeight(13 * em)
        course = QGridLayout()
        course.addWidget(self.chart, 0, 0)
        if len(curve.balance) < 2:  # one point is no course
            self.chart.hide()
        corner = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight
        course.addWidget(self.details, 0, 0, corner)
        row = QHBoxLayout()
        self.column.addLayout(row)
        row.setContentsMargins(em, em // 3, em // 3, em // 4)
        row.setSpacing(2 * em)
        row.addLayout(tally)
        row.addLayout(course, 1)
        if overall.others % 1:
            self.column.addWidget(note := label(words.AVERAGE_NOTE(), "tally-line"))
            note.setContentsMargins(em, 0, em, em // 4)
        self.details.raise_()
        self.details.setAccessibleDescription(spoken(self))

    @staticmethod
    def _scores(names: tuple[str, str], overall: Overall) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setSpacing(2 * theme.em())
        for who, score in zip(names, (overall.own, overall.others), strict=True):
            number = label(amount(score), "tally", wrap=False)
            row.addLayout(stacked(label(who, "tally-name", wrap=False), number))
        row.addStretch()
        return row
