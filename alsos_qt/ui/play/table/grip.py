"""The hand card that the mouse holds, from the press to the release."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QApplication

from alsos_qt.engine import Card

from .scene import TableScene
from .sprite import CardSprite

# In the system's drag distances. Generous, so that an unsteady hand still clicks.
_LIFTS, _SLIPS = 2, 4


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

    @property
    def holding(self) -> bool:
        return self._held is not None

    def take(self, sprite: CardSprite, point: QPointF) -> None:
        if sprite.card:
            offset = QPointF(sprite.pose.x, sprite.pose.y) - point
            self._held = _Held(sprite, sprite.card, point, offset)
            self._furthest = 0

    def move(self, point: QPointF) -> None:
        held = self._held
        if held and self._strayed(held, point) > _LIFTS and held.sprite.card == held.card:
            self._scene.carried = held.sprite
            centre = point + held.offset
            held.sprite.carry(held.sprite.pose._replace(x=centre.x(), y=centre.y(), angle=0))

    def chosen(self, point: QPointF, *places: QRectF) -> Card | None:
        """The card, if letting go here is a click on it or drops it on one of the places."""
        held = self._held
        if not held:
            return None
        # The pointer or the card itself may be what reaches the place.
        dropped = any(each.contains(point) or each.contains(point + held.offset) for each in places)
        return held.card if dropped or self._strayed(held, point) <= _SLIPS else None

    def let_go(self) -> None:
        """The card glides back into the hand."""
        if self._held:
            self._held = self._scene.carried = self._scene.hovered = None
            self._scene.arrange(self._scene.glide)

    def _strayed(self, held: _Held, point: QPointF) -> float:
        distance = (point - held.start).manhattanLength() / QApplication.startDragDistance()
        self._furthest = max(self._furthest, distance)
        return self._furthest
