"""An opponent's hand, held behind the table's far edge."""

from typing import NamedTuple

from ...art.card_art import ASPECT
from ..models.cards import Place
from .pose import Pose


class FarHand(NamedTuple):
    start: float  # the end that is next to the portrait
    way: int  # 1 if it reaches out to the right from there
    room: float
    foot: float  # down to here a hand of backs is hidden by the table's edge
    top: float  # of open cards, of which the upper part shows
    back: int  # the height of a card's back
    face: int  # and of a card that is shown

    def pose(self, place: Place, spread: bool) -> Pose:
        """Backs close up to let shown cards be read."""
        backs = min(place.hidden, place.count - 1)
        faces = place.count - 1 - backs
        width = (self.back if place.hidden == place.count else self.face) * ASPECT
        room = max(0.0, self.room - width)
        face = min(self.face * 0.42, (room - backs * self.back * 0.03) / max(faces, 1))
        back = min(self.back * 0.17, (room - faces * face) / max(backs, 1))
        length = backs * back + faces * face
        along = min(place.index, backs) * back + max(place.index - backs, 0) * face
        x = self.start + along + (width / 2 if self.way > 0 else -width / 2 - length)
        if spread:
            return Pose(x, self.top + self.face / 2, 0, self.face)
        if place.card:
            return Pose(x, self.foot - self.face / 2, 0, self.face)
        bend = (along - length / 2) / self.back if place.hidden == place.count else 0
        y = self.foot - self.back * (0.62 - 0.09 * bend**2)
        return Pose(x, y + self.back * 0.04, bend * 13, self.back)
