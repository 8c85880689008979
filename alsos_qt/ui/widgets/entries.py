"""How a cell of a book is written: a line or two, faces and scores, a stamp, or a bar."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from ..art import theme
from ..art.card_art import suit_icon
from ..art.lettering import CENTRE, write
from ..art.portraits import Mood, paint_medallion
from .meter import paint_meter

_SMALL = 0.86


class BookEntry(Protocol):
    def paint(self, painter: QPainter, area: QRectF) -> None: ...


def _halves(area: QRectF) -> tuple[QRectF, QRectF]:
    line, middle = theme.em() * 1.25, area.center().y() + theme.em() * 0.08
    upper = QRectF(area.left(), middle - line, area.width(), line)
    return upper, upper.translated(0, line * 0.95)


@dataclass
class Written:
    """A line over a smaller one, after a `suit`'s sign. With `struck` the lower is crossed out."""

    main: str
    under: str = ""
    suit: str | None = None  # "" leaves the sign's place empty
    struck: bool = False

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if self.suit is not None:
            side = round(theme.em() * 1.9)
            sign = QRectF(area.left(), area.center().y() - side / 2, side, side)
            if self.suit:
                suit_icon(self.suit).paint(painter, sign.toRect())
            area = area.adjusted(side * 1.2, 0, 0, 0)
        upper, lower = _halves(area) if self.main and self.under else (area, area)
        write(painter, upper, self.main, theme.font(), theme.INK)
        small = theme.font(1 if self.struck else _SMALL)
        small.setStrikeOut(self.struck)
        write(painter, lower, self.under, small, theme.LOST if self.struck else theme.FADED_INK)


@dataclass
class Stamp:
    """A word in a frame, coloured by `sign`, over a small `note`."""

    word: str
    sign: int
    note: str = ""

    def paint(self, painter: QPainter, area: QRectF) -> None:
        em, font = theme.em(), theme.font(1, bold=bool(self.sign), serif=True)
        colour = theme.WON if self.sign > 0 else theme.LOST if self.sign else theme.FADED_INK
        width = min(area.width(), QFontMetricsF(font).horizontalAdvance(self.word) + em)
        top = area.center().y() - em * (1.3 if self.note else 0.75)
        frame = QRectF(area.center().x() - width / 2, top, width, em * 1.5)
        if self.sign:
            painter.setPen(QPen(colour, 1.2))
            painter.setBrush(colour if self.sign > 0 else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(frame, em / 4, em / 4)
        ink = theme.BRIGHT_PAPER if self.sign > 0 else colour
        write(painter, frame, self.word, font, ink, CENTRE)
        under = QRectF(area.left(), frame.bottom(), area.width(), em * 1.2)
        write(painter, under, self.note, theme.font(_SMALL), theme.FADED_INK, CENTRE)


@dataclass
class Headway:
    """A line over a bar."""

    text: str
    share: float

    def paint(self, painter: QPainter, area: QRectF) -> None:
        (upper, lower), em = _halves(area), theme.em()
        write(painter, upper, self.text, theme.font(), theme.INK)
        bar = QRectF(lower.left(), lower.top() + em * 0.4, min(lower.width(), 11 * em), em * 0.55)
        paint_meter(painter, bar, self.share, theme.BRASS)


class Scorer(NamedTuple):
    name: str
    score: int
    face: str = ""
    mood: Mood = Mood.CALM


@dataclass
class Scorers:
    """Each player's score in ink over the name, the opponents with their faces."""

    own: Scorer
    others: Sequence[Scorer]

    def paint(self, painter: QPainter, area: QRectF) -> None:
        em = theme.em()
        side = min(area.height() - em * 0.5, area.width() / 7.5)
        text = min((area.width() - 2 * side) / 3, 7.5 * em)  # alike in every row, so columns form
        left = area.left()
        for each in (self.own, *self.others):
            if each.face:
                place = QRectF(round(left), round(area.center().y() - side / 2), side, side)
                paint_medallion(painter, place, each.face, each.mood)
                left += side
            gap = em * 0.4 * bool(each.face)
            upper, lower = _halves(
                QRectF(left + gap, area.top(), text - gap - em / 3, area.height())
            )
            write(painter, upper, str(each.score), theme.chalk_font(1.3), theme.INK)
            write(painter, lower, each.name, theme.font(_SMALL), theme.FADED_INK)
            left += text
