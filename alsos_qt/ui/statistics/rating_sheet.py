"""The rating at a glance: one sentence, the ladder, and which way each stage is going."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from alsos_qt.coach.rating import FEWEST, LATEST, SETTLED, Rating, Trend, rate
from alsos_qt.coach.stages import Stage

from ..art import theme
from ..art.portraits import apart_from
from ..navigation.host import Host
from ..play.faces import REGULAR_FACES
from ..play.profiles import profile_of
from ..preferences import BAIZE, RATE_DEALS
from ..text import rating as words
from ..text.coach.choices import sentences, stage_name
from ..text.people import REGULAR_NAMES
from ..widgets.controls import label
from .rater import Rater
from .rating_ladder import RatingLadder
from .sheets import EvenColumns, TopicSheet, spoken, stacked


def verdict(rating: Rating | None) -> str:
    if not rating:
        return words.WHOM_LIKE()
    below_all = rating.band[1] < min(rating.ladder.values())
    return (words.BELOW_ALL if below_all else words.AS_WELL_AS)(name=REGULAR_NAMES[rating.level])


def outlook(window: Host, rater: Rater, deals: int) -> str:
    """What is still to come, or why nothing is."""
    if not window.prefs[RATE_DEALS]:
        return words.SWITCHED_OFF()
    if rater.lacks_solver:
        return words.NO_SOLVER()
    if rater.waiting:
        return words.UNDER_WAY(len(rater.waiting))
    if deals < FEWEST:
        return words.TO_BEGIN(FEWEST - deals)
    return words.TO_SETTLE(SETTLED - deals) if deals < SETTLED else ""


def _doubt(rating: Rating) -> str:
    weaker, stronger = (REGULAR_NAMES[rating.nearest(end)] for end in rating.band)
    return "" if weaker == stronger else words.BETWEEN(weaker=weaker, stronger=stronger)


class _Arrow(QWidget):
    def __init__(self, direction: int) -> None:
        super().__init__()
        self._direction = direction
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(theme.em() * 2.1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(self.width() / 2, self.width() / 2)
            painter.rotate(-45 * self._direction)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush({1: theme.WON, 0: theme.OLD_PAPER, -1: theme.LOST}[self._direction])
            painter.drawEllipse(QPointF(), 1, 1)
            ink = theme.BRIGHT_PAPER if self._direction else theme.FADED_INK
            painter.setPen(QPen(ink, 0.16, c=Qt.PenCapStyle.RoundCap))
            for start in (QPointF(-0.5, 0), QPointF(0.1, -0.38), QPointF(0.1, 0.38)):
                painter.drawLine(start, QPointF(0.5, 0))


def _trend_tile(stage: Stage, trend: Trend) -> QWidget:
    row = QHBoxLayout(tile := QWidget())
    row.setContentsMargins(0, 0, 0, 0)
    row.addWidget(_Arrow(trend.direction))
    told = label(words.direction_text(trend.direction), "detail")
    row.addLayout(stacked(label(stage_name(stage), "strong"), told), 1)
    return tile


class RatingSheet(TopicSheet):
    """It follows the grading that goes on meanwhile."""

    def __init__(self, window: Host, rater: Rater, show_details: Callable[[], object]) -> None:
        super().__init__(words.TITLE(), show_details)
        self._window, self._rater = window, rater
        self.heading.setProperty("role", "title")
        self._fill()
        rater.progressed.connect(self._fill)

    def _fill(self) -> None:
        prefs, deals = self._window.prefs, self._window.store.gradings.graded(LATEST)
        rating = rate(deals)
        self.heading.setText(verdict(rating))
        face = apart_from(REGULAR_FACES.values(), profile_of(prefs).face)
        self.ladder = RatingLadder(rating, face, prefs[BAIZE])
        ahead = outlook(self._window, self._rater, len(deals))
        column = self.renew_body()
        column.addWidget(self.ladder)
        lines = (_doubt(rating), ahead or words.NOT_LUCK()) if rating else (ahead, words.NOT_LUCK())
        column.addWidget(label(sentences(lines)))
        if thrown_in := sum(deal.thrown_in for deal in deals):
            column.addWidget(label(words.counted_text(len(deals), thrown_in), "detail"))
        if rating and rating.trends:
            tiles = [_trend_tile(*each) for each in rating.trends.items()]
            column.addWidget(EvenColumns(tiles, 14, True))
        self.details.setAccessibleDescription(spoken(self))
