"""Where people sit: each one's portrait, plate, words and cards."""

from functools import cached_property
from math import copysign
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from ...art.card_art import ASPECT
from ...art.portraits import PORTRAIT_ASPECT
from .far_hand import FarHand
from .measures import Measures
from .pose import Pose

_STRIP = 0.235  # of a card's height: the width that shows its corner tab whole


class Speech(NamedTuple):
    room: QRectF
    mouth: QPointF  # where the bubble points


class SeatLayout(NamedTuple):
    portrait: QRectF
    plate: QRectF
    speech: tuple[Speech, ...]  # for short words first, and then for longer ones
    pile: Pose  # the packet, and later the tricks
    aside: Pose  # the card in the trick, while a dialog takes the middle


class SeatingLayout(Measures):
    @property
    def cup(self) -> QRectF:
        """Between the talon and the viewer's portrait; empty if there is no room."""
        bottom = self.seat(self.viewer).portrait.top() - self.rim * 1.5
        side = min(self.card * 0.56, bottom - self.talon.bottom())
        return QRectF(self.margin, bottom - side, side, side) if side > self.card / 3 else QRectF()

    @property
    def open_card(self) -> int:
        """The height of an open hand's cards: over half of each shows, and its whole corner."""
        steps = 11 if self.players == 2 else 8
        fitting = min(self._fan_room / (ASPECT + _STRIP * steps), self.far_edge / 0.66)
        return max(self.small, int(min(fitting, max(self.card * 0.95, self.em * 10)) / 4) * 4)

    def seat(self, seat: int) -> SeatLayout:
        return self._seats[self.side(seat)]

    @cached_property
    def _seats(self) -> dict[int, SeatLayout]:
        return {0: self._near_seat(), 1: self._far_seat(1), -1: self._far_seat(-1)}

    def _near_seat(self) -> SeatLayout:
        width, height = self.column - self.margin, self._plate_height
        plate = QRectF(self.margin, self.height - self.margin - height, width, height)
        side = min(width * 0.54, self.card * 0.62)
        portrait = QRectF(self.margin, plate.top() - side - self.rim * 0.4, side, side)
        pile = round(min(self.small * 0.8, (width - side - self.rim) / ASPECT))
        pose = Pose((portrait.right() + plate.right()) / 2 + 2, portrait.center().y(), 0, pile)
        top = self.trumps.bottom()
        speech = QRectF(self.margin, top, width, portrait.top() - top - self.em * 0.6)
        mouth = QPointF(portrait.center().x(), portrait.top() + 2)
        aside = pose._replace(y=portrait.bottom() - self.small / 2, height=self.small)
        return SeatLayout(portrait, plate, (Speech(speech, mouth),), pose, aside)

    def _far_seat(self, side: int) -> SeatLayout:
        """From the outside in: the plate, with the words over it, the portrait and the fan."""
        fan, edge, foot = self._fan(side), self.far_edge, self.middle.top() - self.rim * 0.3
        way, wide = fan.way, self._portrait_width
        x = fan.start - way * (self.rim * 0.6 + self._person_width / 2)
        portrait = QRectF(x - wide / 2, edge - wide / PORTRAIT_ASPECT, wide, wide / PORTRAIT_ASPECT)
        plate = QRectF(0, foot - self._plate_height, self._plate_width, self._plate_height)
        inside = x + way * (wide * 0.4 + self.em * 0.4), fan.start + way * fan.room
        lips, top = portrait.top() + portrait.height() * 0.55, self.rim * 0.4

        def speech(ends: tuple[float, float], top: float, bottom: float) -> Speech:
            room = QRectF(QPointF(min(ends), top), QPointF(max(ends), bottom))
            return Speech(room, QPointF(x + copysign(wide * 0.3, ends[0] - x), lips))

        if self._tight:
            plate.translate(x - plate.width() / 2, self.rim * 0.2)
            low = fan.start, inside[1]  # under the cards' corners
            words = [speech(low, foot - self.em * lines, foot) for lines in (2, 3.4, 4.8)]
            aside = Pose(x, self.margin / 3 + self.small / 2, 0, self.small)
        else:
            plate.translate(x - way * (wide + plate.width()) / 2 - plate.width() / 2, 0)
            wall = self.margin / 3 if way > 0 else self.width - self.margin / 3
            outside = 2 * x - inside[0], wall
            words = [speech(outside, top, plate.top() - 2), speech(inside, top, foot)]
            end = inside[1] + way * (self._aside_width - self.small * ASPECT / 2)
            aside = Pose(end, foot - self.small / 2, 0, self.small)
        return SeatLayout(portrait, plate, tuple(words), self._far_pile(x, way), aside)

    def _far_pile(self, x: float, way: int) -> Pose:
        """On the cloth in front of its owner, clear of the trick."""
        height = round(self.small * 0.8)
        reach = self.card * (0.62 if self.players == 2 else 1.08) + height * 0.55
        if way > 0:
            x = max(min(x, self.centre.x() - reach), self.middle.left() + height * 0.55)
        else:
            x = min(max(x, self.centre.x() + reach), self.middle.right() - height * 0.55)
        return Pose(x, self.middle.top() + self.rim * 0.6 + height * ASPECT / 2, 90, height)

    def _fan(self, side: int) -> FarHand:
        way = 1 if self.players == 2 else -side
        person = self._person_width + self.rim * 0.6
        before = person + (0 if self._tight else self._plate_width)
        start = self._outside + before if way > 0 else self.width - self._outside - before
        if self.players == 2:
            last = self.width - self.margin - self._fan_room - self._aside_width
            start = max(start, min(self._hand_centre + person - self._person_width / 2, last))
        face = self.open_card if self.open_hands else self.small
        top = max(face * 0.11, self.far_edge - face * 0.9)
        foot = self.far_edge + self.rim * 0.9
        return FarHand(start, way, self._fan_room, foot, top, round(self.small * 0.72), face)

    @property
    def _tight(self) -> bool:
        """Whether open hands need the plates' room, which then stand in front of the portraits."""
        return self.open_hands and self.players == 3

    @property
    def _outside(self) -> float:
        return self.margin / 3 if self._tight else self.margin

    @property
    def _portrait_width(self) -> float:
        return round(self.far_edge - 2) * PORTRAIT_ASPECT

    @property
    def _person_width(self) -> float:
        return self._plate_width if self._tight else self._portrait_width

    @property
    def _plate_height(self) -> float:
        return self.em * (2.3 if self._tight else 2.6)

    @property
    def _plate_width(self) -> float:
        if self._tight:
            return max(self._portrait_width, min(self.em * 7.5, self.width * 0.12))
        return min(self.em * 10.5, self.width * (0.22 if self.players == 2 else 0.16))

    @property
    def _aside_width(self) -> float:
        """What is kept free of an open hand. A closed one is short enough."""
        return self.small * ASPECT if self.open_hands and not self._tight else 0

    @property
    def _fan_room(self) -> float:
        share = (self.width - 2 * self._outside) / (self.players - 1)
        plate = 0 if self._tight else self._plate_width
        room = share - self._person_width - plate - self._aside_width - self.rim * 1.4
        return min(
            room, max(self.card * 3.6, self.em * 36) if self.open_hands else self.small * 3.4
        )
