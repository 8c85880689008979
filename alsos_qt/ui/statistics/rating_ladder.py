"""The regulars in a row, weakest first, with the player's place among them."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from alsos_qt.ai import REGULARS
from alsos_qt.coach.rating import Rating

from ..art import theme
from ..art.kept_picture import KeptPicture
from ..art.lettering import write
from ..art.materials import paint_rail, ramp
from ..art.portraits import PORTRAIT_ASPECT, Mood, paint_medallion, portrait
from ..art.room import paint_glow
from ..play.faces import REGULAR_FACES
from ..text.people import REGULAR_NAMES

# In ems, from the top.
_WALL, _RAIL, _CLOTH = 6.4, 1.6, 3.7
_MARKER = 2.7
_DUSK = "#00180c06", "#7d180c06"


class RatingLadder(QWidget):
    """The lamplight falls on those whom the player may be as good as.

    A sentence beside it says the same to a screen reader.
    """

    def __init__(self, rating: Rating | None, face: str, baize: str) -> None:
        super().__init__()
        self.rating, self._face, self._baize = rating, face, baize
        self._levels = list(rating.ladder if rating else REGULARS)
        self._picture = KeptPicture()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, round(theme.em() * (_WALL + _RAIL + _CLOTH * bool(self.rating))))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._picture.draw(painter, self.rect(), self._paint)

    def _x(self, rung: float) -> float:
        edge = theme.em()
        return edge + (self.width() - 2 * edge) * (rung + 0.5) / len(self._levels)

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        em, outline = theme.em(), QPainterPath()
        outline.addRoundedRect(area.adjusted(1, 1, -1, -1), em * 0.4, em * 0.4)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipPath(outline)
        wall = QRectF(0, 0, area.width(), round(_WALL * em))
        rail = QRectF(0, wall.bottom(), area.width(), round(_RAIL * em))
        self._paint_regulars(painter, wall)
        if self.rating:
            self._paint_player(painter, area.adjusted(0, rail.bottom(), 0, 0), self.rating)
        self._paint_names(painter, rail)
        painter.setClipping(False)
        painter.strokePath(outline, QPen(theme.WALNUT, 2))

    def _paint_regulars(self, painter: QPainter, wall: QRectF) -> None:
        rating, em = self.rating, theme.em()
        painter.fillRect(wall, ramp(wall.topLeft(), wall.bottomLeft(), "#e0aa4e", "#f7d98a"))
        for rung, level in enumerate(self._levels):
            peer = bool(rating and level == rating.level)
            height, x = round(wall.height() * (0.98 if peer else 0.88)), self._x(rung)
            if peer:
                halo = QRectF(x - 6 * em, -2 * em, 12 * em, 10 * em)
                paint_glow(painter, halo, theme.BRIGHT_PAPER)
            mood = Mood.PLEASED if peer else Mood.CALM
            bust = portrait(REGULAR_FACES[level], mood, height, self.devicePixelRatioF())
            corner = QPointF(x - height * PORTRAIT_ASPECT / 2, wall.bottom() - height)
            painter.drawPixmap(corner.toPoint(), bust)
        if rating:
            low, high = (round(rating.rung(end)) for end in rating.band)
            for edge, way in ((self._x(low - 0.5), -1), (self._x(high + 0.5), 1)):
                if em * 1.5 < edge < wall.width() - em * 1.5:
                    start, end = QPointF(edge - way * em, 0), QPointF(edge + way * em, 0)
                    painter.fillRect(wall, ramp(start, end, *_DUSK))

    def _paint_names(self, painter: QPainter, rail: QRectF) -> None:
        paint_rail(painter, rail)
        width = self._x(1) - self._x(0)
        for rung, level in enumerate(self._levels):
            peer = bool(self.rating and level == self.rating.level)
            plate = QRectF(self._x(rung - 0.5), rail.top(), width, rail.height() - 2)
            font, colour = theme.font(1, peer, serif=True), theme.GOLD if peer else theme.PAPER
            write(painter, plate, REGULAR_NAMES[level], font, colour, Qt.AlignmentFlag.AlignHCenter)

    def _paint_player(self, painter: QPainter, cloth: QRectF, rating: Rating) -> None:
        em, colour = theme.em(), QColor(theme.BAIZES[self._baize])
        painter.fillRect(cloth, ramp(cloth.topLeft(), cloth.bottomLeft(), colour.darker(), colour))
        radius = _MARKER * em / 2
        y = cloth.bottom() - radius - 0.3 * em
        painter.setPen(QPen(QColor(255, 255, 255, 60), em / 10))
        painter.drawLine(QPointF(self._x(-0.5), y), QPointF(self._x(len(self._levels) - 1), y))
        for rung in range(len(self._levels)):
            painter.drawLine(QPointF(self._x(rung), y - em / 3), QPointF(self._x(rung), y + em / 3))
        low, high = (QPointF(self._x(rating.rung(end)), y) for end in rating.band)
        for shade, width in ((theme.DARK_BRASS, 0.75), (theme.GOLD, 0.55)):
            painter.setPen(QPen(shade, em * width, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(low, high)
        x = max(self._x(rating.rung(rating.strength)), radius + 0.3 * em)
        tip = QPointF(x, cloth.top())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.GOLD)
        painter.drawPolygon(QPolygonF([tip, QPointF(x - radius, y), QPointF(x + radius, y)]))
        paint_medallion(painter, QRectF(x - radius, y - radius, 2 * radius, 2 * radius), self._face)
