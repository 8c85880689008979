"""The sizes and the regions of a table of a given size."""

from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF


@dataclass(frozen=True)
class Measures:
    """The viewer is below, the next seat on the right."""

    width: int
    height: int
    players: int
    em: int
    viewer: int = 0
    crowded: bool = False  # a dialog takes the middle, so the trick lies aside
    open_hands: bool = False  # the opponents' cards are large, and spread to be read

    @cached_property
    def card(self) -> int:
        """A hand card's height, in steps, so that resizing seldom redraws the pack."""
        wanted = min(self.height * 0.255, max(self.width * 0.21, self.height * 0.215))
        return max(48, round(wanted / 8) * 8)

    @cached_property
    def small(self) -> int:
        return round(self.card * 0.58)

    @cached_property
    def rim(self) -> float:
        return max(8, self.card * 0.07)

    @cached_property
    def margin(self) -> float:
        return self.rim * 1.6

    @cached_property
    def lift(self) -> float:
        return self.card * 0.11

    @cached_property
    def column(self) -> float:
        """Where the left column ends: trumps, the talon and the player's own tricks."""
        return self.margin + max(self.card, min(self.em * 10.5, self.width * 0.22))

    @cached_property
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
        top = self.middle.top() + self.rim * 0.5
        return QRectF(self.margin, top, self.column - self.margin, self.em * 2.9 - self.rim * 0.2)

    @property
    def talon(self) -> QRectF:
        """With some room around it, for a card to be dropped on."""
        return QRectF(0, self.trumps.bottom(), self.middle.left(), self.card * 0.8 + self.rim * 3)

    @property
    def talon_caption(self) -> QRectF:
        """Above the card that lies crosswise."""
        talon, top = self.card * 0.8, self.trumps.bottom() + self.rim * 1.4
        return QRectF(self.margin + talon * 0.68, top, talon * 0.6, talon * 0.3)

    @cached_property
    def _hand_centre(self) -> float:
        left = self.column + self.card * 0.1
        return max(
            self.width / 2, min((left + self.width - self.margin) / 2, left + self.card * 2.6)
        )

    def side(self, seat: int) -> int:
        """0 at the bottom; across the table, 1 for the right and -1 for the left."""
        turn = (seat - self.viewer) % self.players
        return (0, 1, -1)[turn]

    @cached_property
    def far_edge(self) -> float:
        """Where the wall meets the table."""
        return round(self.middle.top() - self.rim * 1.25)
