"""How one card lies."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QTransform

from ...art.card_art import ASPECT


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

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))
