"""The people at the table: for each seat a portrait, a name plate and a bubble."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient
from PySide6.QtWidgets import QGraphicsScene

from ...art import theme
from ...art.portraits import paint_medallion, portrait
from ..models.seats import NamePlate
from .layout import Layout
from .signs import Sign
from .sprite import FLYING

_SEATS = range(3)


class Likeness(Sign):
    """A portrait. The lamp shines on whoever is to act."""

    def show_across(self, area: QRectF, plate: NamePlate) -> None:
        lamp = area.adjusted(-area.width() * 0.45, -area.top(), area.width() * 0.45, 0)
        picture = portrait(plate.face, plate.mood, round(area.height()), self.ratio)
        with self._drawing(lamp, f"{plate.face} {plate.mood}") as painter:
            if plate.to_act:
                _shine(painter, lamp, area.center(), lamp.width() / 2, 0.3)
            painter.drawPixmap(area.topLeft().toPoint(), picture)

    def show_near(self, area: QRectF, plate: NamePlate) -> None:
        reach = area.width() * 0.16
        lamp = area.adjusted(-reach, -reach, reach, reach)
        with self._drawing(lamp, f"{plate.face} {plate.mood}") as painter:
            if plate.to_act:
                _shine(painter, lamp, area.center(), lamp.width() / 2, 0.76)
            paint_medallion(painter, area, plate.face, plate.mood)


def _shine(painter: QPainter, area: QRectF, centre: QPointF, radius: float, core: float) -> None:
    light, colour = QRadialGradient(centre, radius), QColor(theme.GOLD)
    for stop, alpha in ((core, 225), ((1 + core) / 2, 80), (1, 0)):
        colour.setAlpha(alpha)
        light.setColorAt(stop, colour)
    painter.fillRect(area, light)


class People:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.portraits = [Likeness(-2) for _ in _SEATS]
        self.plates = [Sign(0.5) for _ in _SEATS]
        self.bubbles = [Sign(3 * FLYING) for _ in _SEATS]
        self._drawn: dict[Sign, object] = {}
        for sign in self.signs:
            scene.addItem(sign)

    @property
    def signs(self) -> tuple[Sign, ...]:
        return *self.portraits, *self.plates, *self.bubbles

    def show(self, plan: Layout, rows: Sequence[NamePlate], anew: bool = False) -> None:
        """Redraws only what has changed, unless it is all to be drawn `anew`."""
        if anew:
            self._drawn.clear()
        for seat, likeness, plate in zip(_SEATS, self.portraits, self.plates, strict=True):
            if seat >= min(len(rows), plan.players):
                for sign in (likeness, plate):
                    sign.clear()
                    self._drawn.pop(sign, None)
                continue
            row, place = rows[seat], plan.seat(seat)
            if self._is_new(plate, row):
                plate.show_plate(place.plate, row)
            if row.face and self._is_new(likeness, (row.face, row.mood, row.to_act)):
                show = likeness.show_across if plan.side(seat) else likeness.show_near
                show(place.portrait, row)

    def say(self, plan: Layout, seat: int, text: str) -> None:
        if text and seat < plan.players:
            self.bubbles[seat].show_bubble(plan.seat(seat).speech, text)
        else:
            self.bubbles[seat].clear()

    def _is_new(self, sign: Sign, content: object) -> bool:
        new = self._drawn.get(sign) != content
        self._drawn[sign] = content
        return new
