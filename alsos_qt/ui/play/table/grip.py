"""The hand card that the mouse holds, from the press to the release."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QApplication

from alsos_qt.engine import Card

from .scene import TableScene
from .sprite import CardSprite

# In the system's drag distances. Generous, so that an unsteady hand still clicks.
_LIFTS, _SLIPS = 2, 4
# In card heights: how far a card must rise to leave the hand, and once it has moved along it.
_LEAVES, _LEAVES_AFTER_SLIDING = 0.25, 0.55


class _Held(NamedTuple):
    sprite: CardSprite
    card: Card
    start: QPointF
    offset: QPointF  # from the pointer to the card's centre


class Grip:
    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._held: _Held | None = None
        self._furthest = 0.0  # that the pointer has been from the press, in drag distances
        self._slid = False  # along the hand, so that it is no click any more
        self.may_play = True
        self.may_slide = False

    @property
    def holding(self) -> bool:
        return self._held is not None

    def take(self, sprite: CardSprite, point: QPointF) -> None:
        if sprite.card:
            offset = QPointF(sprite.pose.x, sprite.pose.y) - point
            self._held = _Held(sprite, sprite.card, point, offset)
            self._furthest, self._slid, self.may_play = 0, False, True

    def move(self, point: QPointF) -> None:
        held = self._held
        if held and self._strayed(held, point) > _LIFTS and held.sprite.card == held.card:
            self._scene.carried = held.sprite
            centre = point + held.offset
            held.sprite.carry(held.sprite.pose._replace(x=centre.x(), y=centre.y(), angle=0))
            slid = self.slid_to(point)
            self._scene.open_gap(slid[1] if slid else None)

    def clicked(self, point: QPointF) -> Card | None:
        """The card, if letting go here is a click on it."""
        held = self._held
        if held and self._strayed(held, point) <= _SLIPS and self.may_play and not self._slid:
            return held.card
        return None

    def dropped(self, point: QPointF, *places: QRectF) -> Card | None:
        """The card, if letting go here takes it out of the hand and drops it on such a place."""
        held = self._held
        if not held or not self.may_play or self._in_hand(held, point):
            return None
        # The pointer or the card itself may be what reaches the place.
        there = any(each.contains(point) or each.contains(point + held.offset) for each in places)
        return held.card if there else None

    def slid_to(self, point: QPointF) -> tuple[Card, int] | None:
        """The card and its new place, if letting go here moves it along the hand."""
        held, plan, count = self._held, self._scene.plan, len(self._scene.hand)
        if not (held and held.sprite.place and self.may_slide and self._slid):
            return None
        if not self._in_hand(held, point) or point.x() < plan.column - plan.rim * 2:
            return None
        x = (point + held.offset).x()
        return held.card, min(range(count), key=lambda at: abs(plan.in_hand(at, count).x - x))

    def let_go(self) -> None:
        """The card glides back into the hand."""
        if self._held:
            self._held = self._scene.carried = self._scene.hovered = self._scene.gap = None
            self._scene.arrange(self._scene.glide)

    def _in_hand(self, held: _Held, point: QPointF) -> bool:
        rise = (held.start.y() - point.y()) / self._scene.plan.card
        return rise < (_LEAVES_AFTER_SLIDING if self._slid else _LEAVES)

    def _strayed(self, held: _Held, point: QPointF) -> float:
        way = (point - held.start) / QApplication.startDragDistance()
        if abs(way.x()) > max(_LIFTS, 2 * abs(way.y())) and self._in_hand(held, point):
            self._slid = True
        self._furthest = max(self._furthest, way.manhattanLength())
        return self._furthest
