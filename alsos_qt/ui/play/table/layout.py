"""Where things lie on a table of a given size. The viewer is below, the next seat on the right."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QTransform

from ...art.card_art import ASPECT
from ..models.cards import Place, Zone


class Pose(NamedTuple):
    """A card's centre, its turn in degrees and its height."""

    x: float
    y: float
    angle: float
    height: float

    def covers(self, point: QPointF) -> bool:
        local = QTransform().rotate(-self.angle).map(point - QPointF(self.x, self.y))
        return abs(local.x()) <= self.height * ASPECT / 2 and abs(local.y()) <= self.height / 2

    def bounds(self) -> QRect:
        width = self.height * ASPECT
        card = QRectF(-width / 2, -self.height / 2, width, self.height)
        return QTransform().translate(self.x, self.y).rotate(self.angle).mapRect(card).toRect()


@dataclass(frozen=True)
class Layout:
    width: int
    height: int
    players: int
    em: int
    viewer: int = 0
    crowded: bool = False  # a dialog takes the middle, so the trick lies aside
    open_hands: bool = False  # the opponents' fans are spread, and their piles go under the plates

    @cached_property
    def card(self) -> int:
        """A hand card's height, in steps, so that resizing seldom redraws the pack."""
        wanted = min(self.height * 0.255, max(self.width * 0.21, self.height * 0.215))
        return max(48, round(wanted / 8) * 8)

    @property
    def small(self) -> int:
        return round(self.card * 0.58)

    @property
    def rim(self) -> float:
        return max(8, self.card * 0.07)

    @property
    def margin(self) -> float:
        return self.rim * 1.6

    @property
    def lift(self) -> float:
        return self.card * 0.11

    @cached_property
    def column(self) -> float:
        """Where the left column ends: trumps, the talon and the player's own tricks."""
        return self.margin + max(self.card, min(self.em * 10.5, self.width * 0.22))

    @property
    def hand_top(self) -> float:
        return self.height - self.margin - self.card * 1.04

    @cached_property
    def middle(self) -> QRectF:
        """Free of every card but the trick's: dialogs go here."""
        top = self.margin + max(self.small, self.em * 5.6) + self.rim * 0.6
        corner = QPointF(self.width - self.margin, self.hand_top - self.lift - self.rim * 0.4)
        return QRectF(QPointF(self.column + self.rim * 0.6, top), corner)

    @property
    def centre(self) -> QPointF:
        return QPointF(self._hand_centre, self.middle.center().y() - self.em * 1.1)

    @property
    def prompt(self) -> QPointF:
        return QPointF(self._hand_centre, self.middle.bottom())

    @property
    def trumps(self) -> QRectF:
        return QRectF(self.margin, self.middle.top(), self.column - self.margin, self.em * 2.9)

    @property
    def talon(self) -> QRectF:
        """With some room around it, for a card to be dropped on."""
        return QRectF(0, self.trumps.bottom(), self.middle.left(), self.card * 0.8 + self.rim * 3)

    @property
    def talon_caption(self) -> QRectF:
        """Above the card that lies crosswise."""
        talon, top = self.card * 0.8, self.trumps.bottom() + self.rim * 1.4
        return QRectF(self.margin + talon * 0.68, top, talon * 0.6, talon * 0.3)

    @property
    def _hand_centre(self) -> float:
        left = self.column + self.card * 0.1
        return max(
            self.width / 2, min((left + self.width - self.margin) / 2, left + self.card * 2.6)
        )

    def side(self, seat: int) -> int:
        """0 at the bottom; across the table, 1 for the right and -1 for the left."""
        turn = (seat - self.viewer) % self.players
        return (0, 1, -1)[turn]

    def _band(self, seat: int) -> tuple[float, float, float]:
        """An opponent's row: the centres of the plate, the hand and the pile."""
        plate, pile, gap = self._plate_width, self._pile_room, self.rim
        whole = plate + self._fan_room + pile + 2 * gap
        if self.players == 2:
            start, way = self._hand_centre - self._fan_room / 2 - plate - gap, 1
            start = min(start, self.width - self.margin - whole)
        else:
            way = -self.side(seat)
            start = self.margin if way > 0 else self.width - self.margin
        offsets = plate / 2, plate + gap + self._fan_room / 2, whole - pile / 2
        return start + way * offsets[0], start + way * offsets[1], start + way * offsets[2]

    @property
    def _plate_width(self) -> float:
        share = 0.3 if self.players == 2 else 0.15 if self.open_hands else 0.19
        return min(self.em * 10.5, self.width * share)

    @property
    def _pile_room(self) -> float:
        return 0 if self.open_hands else self.small * ASPECT * 1.25

    @property
    def _fan_room(self) -> float:
        share = (self.width - 2 * self.margin) / (self.players - 1)
        room = share - self._plate_width - self._pile_room - self.rim * 2.6
        step = 0.42 if self.open_hands else 0.3
        return min(room, self.small * (ASPECT + step * (11 if self.players == 2 else 8)))

    def plate(self, seat: int) -> QRectF:
        height = self.em * 3.0
        if self.side(seat) == 0:
            top = self.height - self.margin - height
            return QRectF(self.margin, top, self.column - self.margin, height)
        width = self._plate_width
        return QRectF(self._band(seat)[0] - width / 2, self.margin, width, height)

    def pose(self, place: Place) -> Pose:
        index, count = place.index, place.count
        seat = self.viewer if place.seat is None else place.seat
        from_centre = index - (count - 1) / 2
        talon = round(self.card * 0.8)
        stock_x = self.margin + talon * ASPECT / 2
        stock_y = self.trumps.bottom() + self.rim * 1.4 + talon / 2
        match place.zone:
            case Zone.HAND if self.side(seat) == 0:
                return self._in_hand(from_centre, count)
            case Zone.HAND:
                x = self._band(seat)[1] + self._across(place)
                return Pose(x, self.margin + self.small / 2, 0, self.small)
            case Zone.PACKET:
                return self._pile(seat, from_centre * 5, from_centre * self.small * 0.04)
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

    def _across(self, place: Place) -> float:
        """From the centre of an opponent's hand. Backs close up to let shown cards be read."""
        room, backs = self._fan_room - self.small * ASPECT, min(place.hidden, place.count - 1)
        faces = place.count - 1 - backs
        face = min(self.small * 0.42, (room - backs * self.small * 0.04) / max(faces, 1))
        back = min(self.small * 0.3, (room - faces * face) / max(backs, 1))
        along = min(place.index, backs) * back + max(place.index - backs, 0) * face
        return along - (backs * back + faces * face) / 2

    def _in_hand(self, from_centre: float, count: int) -> Pose:
        half = min(self._hand_centre - self.column, self.width - self.margin - self._hand_centre)
        room = 2 * half - self.card * (ASPECT + 0.22)
        offset = from_centre * min(self.card * 0.4, room / max(count - 1, 1))
        bend = offset / max(room / 2, self.card * 2.2)
        y = self.hand_top + self.card * (0.5 + 0.075 * bend**2)
        return Pose(self._hand_centre + offset, y, bend * 5, self.card)

    def _pile(self, seat: int, angle: float, shift: float) -> Pose:
        if self.side(seat) != 0 and self.open_hands:
            plate = self.plate(seat)
            height = min(plate.width(), (self.middle.top() - plate.bottom() - self.rim) / ASPECT)
            y = (plate.bottom() + self.middle.top()) / 2
            return Pose(plate.center().x() + shift, y, 90 + angle, round(height))
        if self.side(seat) != 0:
            return Pose(
                self._band(seat)[2] + shift, self.margin + self.small / 2, angle, self.small
            )
        plate = self.plate(seat)
        y = plate.top() - self.rim - self.small * ASPECT / 2
        return Pose(plate.center().x() + shift, y, 90 + angle, self.small)

    def _in_trick(self, seat: int) -> Pose:
        side = self.side(seat)
        if self.crowded:
            return self._pile(seat, 0, 0)
        rise = min(self.card * 0.3, (self.middle.height() - self.em * 2.4 - self.card * 1.06) / 2)
        x, y = self.centre.x(), self.centre.y()
        if self.players == 2:
            way = 1 if side else -1
            return Pose(x + way * self.card * 0.27, y - way * rise * 0.7, way * 4, self.card)
        x += side * self.card * 0.68
        return Pose(x, y - rise if side else y + rise, side * 7, self.card)

    def dealing_pose(self) -> Pose:
        return Pose(self.centre.x(), self.centre.y(), 0, round(self.card * 0.8))
