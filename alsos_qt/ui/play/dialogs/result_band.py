"""The head of a result: gilt for a win, dark for a loss, with the winner's portrait."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from ...art import theme
from ...art.lettering import CENTRE, write
from ...art.materials import paint_slate
from ...art.portraits import Mood, paint_medallion
from ...text.people import joined
from ...text.play.settlement import signed_units, unit_word
from ...widgets.controls import label

# By the result's sign: the band's role, and its colours from left to right.
_TONES = {
    1: ("triumph", "#ffeaa6", "#dfb04a"),
    0: ("draw", "#efe5cb", "#d9c9a3"),
    -1: ("defeat", "#5c2229", "#2e1518"),
}
_RAYS = 18
_WIDEST_TABLET = 9  # ems
_SIDE, _OVERLAP = 4.8, 0.28  # a portrait's ems, and how much of a second is behind the first


class ResultBand(QFrame):
    def __init__(self, title: QLabel, faces: Sequence[str], reason: str, sign: int) -> None:
        super().__init__()
        title.setProperty("role", "title")
        self.portraits, self.reason = _Portraits(faces), label(reason, "reason")
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch(1)
        words.addWidget(title)
        words.addWidget(self.reason)
        words.addStretch(1)
        self._row = QHBoxLayout(self)
        self._row.addWidget(self.portraits)
        self._row.addLayout(words, 1)
        self._space()
        self.set_sign(sign)

    def set_sign(self, sign: int) -> None:
        """Call it before the band is shown."""
        self.sign = (sign > 0) - (sign < 0)
        self.setProperty("role", _TONES[self.sign][0])
        for each in self.findChildren(QLabel):
            each.style().polish(each)

    def chalk_up(self, units: int, names: Sequence[str]) -> None:
        """What each of these players scores. Nobody is ever charged."""
        self.tablet = _Tablet(units, joined(list(names)) if names else "")
        self._row.addWidget(self.tablet)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.layout():
            self._space()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, em, shape = QRectF(self.rect()).adjusted(1, 1, -1, -1), theme.em(), QPainterPath()
        shape.addRoundedRect(area, em * 0.3, em * 0.3)
        ground = QLinearGradient(area.topLeft(), area.bottomRight())
        for stop, colour in enumerate(_TONES[self.sign][1:]):
            ground.setColorAt(stop, QColor(colour))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(shape, ground)
            painter.strokePath(shape, QPen(theme.BRASS.darker(135), 1))
            if self.sign > 0:
                painter.setClipPath(shape)
                self._paint_rays(painter, QRectF(self.portraits.geometry()).center())

    def _paint_rays(self, painter: QPainter, sun: QPointF) -> None:
        reach = self.width()
        disc, rays = QRectF(sun.x() - reach, sun.y() - reach, 2 * reach, 2 * reach), QPainterPath()
        for ray in range(2 * _RAYS):
            rays.moveTo(sun)
            rays.arcTo(disc, ray * 180 / _RAYS, 90 / _RAYS)
        painter.fillPath(rays, QColor(255, 255, 255, 52))

    def _space(self) -> None:
        em = theme.em()
        self._row.setContentsMargins(*(round(em * share) for share in (0.7, 0.45, 0.7, 0.45)))
        self._row.setSpacing(round(em * 0.8))


class _Portraits(QWidget):
    """The winners, shoulder to shoulder."""

    def __init__(self, faces: Sequence[str]) -> None:
        super().__init__()
        self.faces = tuple(faces)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        side = theme.em() * (_SIDE if len(self.faces) == 1 else _SIDE * 0.85)
        across = 1 + (len(self.faces) - 1) * (1 - _OVERLAP) if self.faces else 0
        return QSize(round(side * across), round(side))

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.height()
        with QPainter(self) as painter:
            for place, face in reversed(list(enumerate(self.faces))):
                frame = QRectF(place * side * (1 - _OVERLAP), 0, side, side)
                paint_medallion(painter, frame, face, Mood.PLEASED)


class _Tablet(QLabel):
    """The units scored, under the name of who scores them, in chalk on a small slate."""

    def __init__(self, units: int, whose: str) -> None:
        super().__init__()
        self._whose = whose
        self._figure, self._word = signed_units(units), unit_word(units)
        self.setAccessibleName(f"{whose} {self._figure} {self._word}".strip())
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        em = theme.em()
        name = QFontMetricsF(theme.chalk_font(0.95)).horizontalAdvance(self._whose) / em
        ems = max(5.4, 2.2 + 1.1 * len(self._figure), min(name + 1.6, _WIDEST_TABLET))
        return QSize(round(em * ems), round(em * (_SIDE + 0.4)))

    def paintEvent(self, event: QPaintEvent) -> None:
        area, em = QRectF(self.rect()), theme.em()
        with QPainter(self) as painter:
            paint_slate(painter, area)
            for words, middle, size, colour in (
                (self._whose, 0.21, 0.95, theme.GOLD),
                (self._figure, 0.49, 1.8, theme.CHALK),
                (self._word, 0.77, 0.85, theme.CHALK),
            ):
                line = QRectF(
                    em * 0.6, area.height() * middle - em, area.width() - em * 1.2, 2 * em
                )
                write(painter, line, words, theme.chalk_font(size), colour, CENTRE, least=0.7)
