"""One card on the table. It knows how to glide and turn over, and nothing of the game."""

from PySide6.QtCore import QEasingCurve, QObject, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from alsos_qt.engine import Card

from ...art.card_art import ASPECT, CardArt, halo, shadow, veil
from ..models.cards import Place, Zone
from .pose import Pose
from .trump_mark import trump_mark

_EASING = QEasingCurve(QEasingCurve.Type.OutCubic)
_HEAPS = (Zone.PILE, Zone.STOCK, Zone.PACKET)
# In heights, from the left edge and the middle: in the strip that shows, and on no index.
_STAR, _STAR_IN_LARGE_PRINT = (0.085, -0.19), (0.1, 0.44)
FLYING = 1000


def picture_height(height: float, ratio: float) -> int:
    """How large to draw a card: a small one that lies askew is sharp only if it is reduced."""
    pixels = round(height * ratio)
    return pixels * 2 if pixels < 220 else pixels * 3 // 2 if pixels < 320 else pixels


class CardSprite(QGraphicsPixmapItem):
    """A card's picture, with its shadow or glow.

    Qt alone paints it, so that a thinking computer cannot stall a frame on Python's lock.
    """

    def __init__(self, owner: QObject | None, art: CardArt) -> None:
        super().__init__()
        self.art = art
        self.ratio = 1.0
        self.place: Place | None = None
        self.holder: QGraphicsItem | None = None  # cuts off what the table's edge hides, at rest
        self.pose = self.target = self._origin = Pose(0, 0, 0, 100)
        self._face: Card | None = None
        self._pictures = [QPixmap()] * 4
        self._picture_pixels = self._shown_pixels = 1
        self._turning = self._flies = False
        self._delay = self._z = 0.0
        # Shadow and veil are pictures that all cards share, which saves most of the memory.
        self._halo, self._veil = QGraphicsPixmapItem(self), QGraphicsPixmapItem(self)
        self._mark = QGraphicsPixmapItem(self)
        self._halo.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        for item in (self._halo, self, self._veil, self._mark):
            item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._motion = QVariantAnimation(owner, startValue=0.0, endValue=1.0)
        self._motion.valueChanged.connect(self._step)

    @property
    def card(self) -> Card | None:
        return self.place.card if self.place else None

    @property
    def moving(self) -> bool:
        return self._motion.state() == QVariantAnimation.State.Running

    def glide(
        self, target: Pose, z: float, glow: QColor | None, duration: int, delay: int = 0
    ) -> None:
        """Moves to the target and shows what `place` says, turning over if it must."""
        dimmed = bool(self.place and (self.place.legal is False or self.place.refused))
        pixels = picture_height(target.height, self.ratio)
        # In a heap only the lowest cards cast a shadow, or the shadows would add up to black.
        heaped = self.place is None or (self.place.zone in _HEAPS and self.place.index > 1)
        self._pictures = [
            halo(pixels, glow, edge=0.022) if glow else QPixmap() if heaped else shadow(pixels),
            self.art.face(self.card, pixels),
            veil(pixels) if dimmed else QPixmap(),
            trump_mark(pixels) if self.place and self.place.trump else QPixmap(),
        ]
        self._z, self._picture_pixels = z, pixels
        if self.moving and target == self.target and duration:
            return
        self._motion.stop()
        self._origin, self.target = self.pose, target
        self._turning = self._face != self.card
        far = abs(target.y - self.pose.y) > target.height * 0.5
        self._flies = far or delay > 0
        if duration == 0 or (target == self.pose and not self._turning):
            self._delay = 0
            self._step(1.0)
            return
        self._delay = delay / (duration + delay)
        self._motion.setDuration(duration + delay)
        self._motion.start()

    def finish(self) -> None:
        if self.moving:
            self._motion.setCurrentTime(self._motion.duration())

    def carry(self, pose: Pose) -> None:
        """Follows the pointer."""
        self._motion.stop()
        self.target = pose
        self._show_picture()
        self._put(pose, 1)
        self._set_flying(False)
        self.setZValue(2 * FLYING)

    def _show_picture(self) -> None:
        items, pixels = (self._halo, self, self._veil, self._mark), self._picture_pixels
        for item, picture in zip(items, self._pictures, strict=True):
            if item.pixmap().cacheKey() != picture.cacheKey():
                item.setPixmap(picture)
                item.setOffset(-picture.width() / 2, -picture.height() / 2)
        across, down = _STAR_IN_LARGE_PRINT if self.art.large_print else _STAR
        self._mark.setPos(pixels * (across - ASPECT / 2), pixels * down)
        self._face, self._shown_pixels = self.card, pixels

    def _step(self, elapsed: float) -> None:
        if elapsed < self._delay:
            return
        time = (elapsed - self._delay) / (1 - self._delay)
        if not self._turning or time >= 0.35 or self.pixmap().isNull():
            self._show_picture()
        eased = _EASING.valueForProgress(time)
        pose = self.target if time >= 1 else self._origin.towards(self.target, eased)
        if self.parentItem() is not self.holder and (time > 0.6 or not self.holder):
            self._change_holder()
        self._put(pose, min(1, max(0.03, abs(time / 0.35 - 1))) if self._turning else 1)
        self._set_flying(self._flies and time < 1)

    def _set_flying(self, flying: bool) -> None:
        """In the air it lies over the others, and nobody can see that it is painted roughly."""
        self.setZValue(self._z + FLYING * flying)
        modes = Qt.TransformationMode
        mode = modes.FastTransformation if flying else modes.SmoothTransformation
        if mode != self.transformationMode():
            self.setTransformationMode(mode)
            self._halo.setTransformationMode(mode)

    def _change_holder(self) -> None:
        # Qt clips a child's repainting to its parent, and would leave the old picture lying
        # outside it. Taken off the scene first, the card is wiped wherever it was last painted.
        if self.holder and (scene := self.scene()):
            scene.removeItem(self)
        self.setParentItem(self.holder)  # type: ignore[arg-type]

    def _put(self, pose: Pose, turned: float) -> None:
        self.pose = pose
        self.show()
        scale = pose.height / self._shown_pixels
        transform = QTransform().translate(pose.x, pose.y).rotate(pose.angle)
        self.setTransform(transform.scale(scale * turned, scale))
