"""Where every card lies on a table of a given size."""

from PySide6.QtCore import QRectF

from ...art.card_art import ASPECT
from ..models.cards import Place, Zone
from .pose import Pose
from .seat_layout import SeatingLayout


class Layout(SeatingLayout):
    def pose(self, place: Place) -> Pose:
        index, count = place.index, place.count
        seat = self.viewer if place.seat is None else place.seat
        from_centre = index - (count - 1) / 2
        talon = round(self.card * 0.8)
        stock_x = self.margin + talon * ASPECT / 2
        stock_y = self.trumps.bottom() + self.rim * 1.4 + talon / 2
        match place.zone:
            case Zone.HAND if self.side(seat) == 0:
                return self.in_hand(index, count)
            case Zone.HAND:
                return self._fan(self.side(seat)).pose(place, self.open_hands)
            case Zone.PACKET:
                return self._pile(seat, from_centre * 3, from_centre * self.small * 0.02)
            case Zone.PILE:
                return self._pile(seat, index // self.players * 5 % 13 - 6, 0)
            case Zone.TRICK:
                return self._in_trick(seat)
            case Zone.STOCK:
                return Pose(stock_x + index * 0.7, stock_y - index * 0.7, 0, talon)
            case Zone.TOP:
                return Pose(stock_x + talon * 0.04, stock_y - talon * 0.04, 0, talon)
            case Zone.UNDER:
                return Pose(self.margin + talon * 0.74, stock_y + talon * 0.12, 90, talon)
            case Zone.TURNED:
                x = stock_x + index * self.small * 0.3
                return Pose(x, stock_y + talon * 0.56 + self.small / 2, 0, self.small)
            case Zone.HELD_UP:
                room = self.middle.width() - self.card * ASPECT
                step = min(self.card * ASPECT * 1.06, room / max(count - 1, 1))
                x = self.middle.center().x() + from_centre * step
                return Pose(x, self.centre.y(), 0, self.card)

    def cup_beside(self, turned: int) -> QRectF:
        """The cup is taken away if it stands where so many turned-up cards lie."""
        cards = (self.pose(Place(Zone.TURNED, None, each, turned, None)) for each in range(turned))
        return QRectF() if any(self.cup.intersects(each.bounds()) for each in cards) else self.cup

    def in_hand(self, index: int, count: int) -> Pose:
        from_centre = index - (count - 1) / 2
        half = min(self._hand_centre - self.column, self.width - self.margin - self._hand_centre)
        room = 2 * half - self.card * (ASPECT + 0.22)
        offset = from_centre * min(self.card * 0.4, room / max(count - 1, 1))
        bend = offset / max(room / 2, self.card * 2.2)
        y = self.hand_top + self.card * (0.5 + 0.075 * bend**2)
        return Pose(self._hand_centre + offset, y, bend * 5, self.card)

    def _pile(self, seat: int, angle: float, shift: float) -> Pose:
        pile = self.seat(seat).pile
        return pile._replace(x=pile.x + shift, angle=pile.angle + angle)

    def _in_trick(self, seat: int) -> Pose:
        side = self.side(seat)
        if self.crowded:
            return self.seat(seat).aside
        rise = min(self.card * 0.3, (self.middle.height() - self.em * 2.4 - self.card * 1.06) / 2)
        x, y = self.centre.x(), self.centre.y()
        if self.players == 2:
            way = 1 if side else -1
            return Pose(x + way * self.card * 0.27, y - way * rise * 0.7, way * 4, self.card)
        x += side * self.card * 0.68
        return Pose(x, y - rise if side else y + rise, side * 7, self.card)

    def dealing_pose(self) -> Pose:
        return Pose(self.centre.x(), self.centre.y(), 0, round(self.card * 0.8))
