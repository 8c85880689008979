"""The scene: a view of the card and seat models, with the table's lettering."""

from dataclasses import replace

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QGraphicsScene

from alsos_qt.engine import PACK, Card

from ...art import theme
from ...art.card_art import CardArt
from ...text.play.table import TALON_CAPTION
from ..models.cards import CardsModel, Place, Zone
from ..models.seats import SeatsModel
from .drawing_ahead import DrawingAhead
from .layout import Layout
from .people import People
from .pose import Pose
from .signs import Sign
from .sprite import FLYING, CardSprite, picture_height
from .sprite_matching import match_sprites

_FOCUS_GLOW = QColor("#5ab4ff")
_DUSK = QColor(14, 8, 4, 185)
_RAISED = 1.9  # lifts


class TableScene(QGraphicsScene):
    def __init__(self, parent: QObject, cards: CardsModel, seats: SeatsModel, art: CardArt) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._cards, self._seats = cards, seats
        self.plan = Layout(800, 600, 2, theme.em())
        self.glide, self.ratio = 0, 1.0
        self.hovered: Card | None = None
        self.focused: Card | None = None
        self.raised: Card | None = None  # by a first click
        self.carried: CardSprite | None = None
        self.gap: int | None = None  # the place in the hand that is kept for the carried card
        self.sprites = [CardSprite(self, art) for _ in PACK]  # in the order of the model's rows
        self.people = People(self)
        self.plates, self.bubbles = self.people.plates, self.people.bubbles
        self.label = Sign(3 * FLYING)
        self._beyond = QGraphicsRectItem()  # the far edge, where the opponents hold their cards
        self._beyond.setPen(Qt.PenStyle.NoPen)
        self._beyond.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape)
        self._beyond.setZValue(-1)
        self._sheet = QRectF()  # where a sheet of paper lies on the table
        self.dusk = QGraphicsRectItem()
        self.dusk.setPen(Qt.PenStyle.NoPen)
        self.dusk.setBrush(_DUSK)
        self.dusk.setZValue(3.5 * FLYING)
        self.dusk.hide()
        self.trumps, self.talon, self.prompt = Sign(0), Sign(0), Sign(3 * FLYING)
        self._trumps: tuple[str, str | None] = ("", None)
        self._urgent = False
        self._drawing = DrawingAhead(self, self._still)
        for item in (self._beyond, self.dusk, *self.sprites, *self._signs):
            self.addItem(item)
        cards.dataChanged.connect(self._follow_cards)
        cards.rowsInserted.connect(self._follow_cards)
        for signal in (seats.dataChanged, seats.rowsInserted, seats.rowsRemoved):
            signal.connect(self._follow_seats)

    @property
    def _signs(self) -> tuple[Sign, ...]:
        return self.trumps, self.talon, self.prompt, self.label

    @property
    def hand(self) -> list[CardSprite]:
        return [sprite for sprite in self.sprites if sprite.place and self._in_hand(sprite.place)]

    def set_plan(self, plan: Layout, ratio: float, art: CardArt) -> None:
        """Lays everything out anew, at once."""
        self.plan, self.ratio = plan, ratio
        self.setSceneRect(0, 0, plan.width, plan.height)
        self._beyond.setRect(0, 0, plan.width, plan.far_edge)
        self.dusk.setRect(self.sceneRect())
        heights = (plan.card, plan.open_card) if plan.open_hands else (plan.card,)
        art.largest = max(picture_height(height, ratio) for height in heights)
        self._drawing.want(art)
        for sprite in self.sprites:
            sprite.ratio, sprite.art = ratio, art
        for sign in (*self._signs, *self.people.signs):
            sign.ratio = ratio
        self.arrange(0)
        self.people.show(plan, self._seats.rows, anew=True)
        self.set_raised(self.raised, self.label.text)
        self.talon.show_caption(plan.talon_caption, TALON_CAPTION())
        self.set_trumps(*self._trumps)
        self.set_prompt(self.prompt.text, self._urgent)
        for seat, bubble in enumerate(self.bubbles):
            self.set_bubble(seat, bubble.text)

    def set_crowded(self, crowded: bool) -> None:
        if crowded != self.plan.crowded:
            self.plan = replace(self.plan, crowded=crowded)
            self.arrange(self.glide)

    def set_sheet(self, area: QRectF, dims: bool = False) -> None:
        """Around a sheet that `dims` the table, the light is low and no lettering is cut."""
        self._sheet = area
        self.dusk.setVisible(dims)
        near = self.people.portraits[self.plan.viewer]
        cut = {self.trumps: self.plan.trumps, self.talon: self.plan.talon_caption}
        for seat in range(self.plan.players):
            cut[self.plates[seat]] = self.plan.seat(seat).plate
        cut[near] = self.plan.seat(self.plan.viewer).portrait
        for sign in (self.trumps, self.talon, *self.people.signs):
            place = cut.get(sign, sign.sceneBoundingRect() if sign in self.bubbles else QRectF())
            sign.setVisible(not (dims and area.intersects(place)))
        if self.raised:
            self.arrange(0)
            self.set_raised(self.raised, self.label.text)

    def set_trumps(self, text: str, suit: str | None) -> None:
        self._trumps = text, suit
        self.trumps.show_trumps(self.plan.trumps, text, suit)

    def set_prompt(self, text: str, urgent: bool = False) -> None:
        self._urgent = urgent
        foot, middle = self.plan.prompt, self.plan.middle
        width = 2 * min(foot.x() - middle.left(), middle.right() - foot.x())
        self.prompt.show_prompt(foot, text, width, urgent)

    def set_bubble(self, seat: int, text: str) -> None:
        self.people.say(self.plan, seat, text)

    def set_raised(self, card: Card | None, words: str = "") -> None:
        """Lifts a card of the hand, with a label above it in the prompt's stead."""
        if card != self.raised:
            self.raised = card
            self.arrange(self.glide // 2)
        pose = next((sprite.target for sprite in self.hand if card and sprite.card == card), None)
        if pose:
            top = self._sheet.top() if self._sheet.isValid() else pose.bounds().top()
            foot = QPointF(pose.x, top - self.plan.rim * 0.6)
            self.label.show_label(foot, words, self.plan.middle)
        else:
            self.label.clear()
        self.prompt.setOpacity(0 if pose else 1)

    def open_gap(self, gap: int | None) -> None:
        if gap != self.gap:
            self.gap = gap
            self.arrange(self.glide // 2)

    def sprite_at(self, point: QPointF) -> CardSprite | None:
        """The card there, or that rests there: a lifted one must not slip from the pointer."""
        for sprite in reversed(self.sprites):
            place = None if sprite.holder and point.y() > self.plan.far_edge else sprite.place
            if place and (self.plan.pose(place).covers(point) or sprite.pose.covers(point)):
                return sprite
        return None

    def arrange(self, duration: int) -> None:
        for z, sprite in enumerate(self.sprites):
            if sprite.place and sprite is not self.carried:
                far = sprite.place.zone is Zone.HAND and not self._in_hand(sprite.place)
                sprite.holder = self._beyond if far else None
                sprite.glide(self._pose(sprite.place), z + 1, self._glow(sprite.place), duration)

    def deal(self) -> int:
        """Deals the present cards out from the middle. Returns how long that takes."""
        order = sorted(range(len(self.sprites)), key=self._dealing_turn)
        gap = self.glide // 9
        for turn, row in enumerate(order):
            sprite, place = self.sprites[row], self._cards.rows[row]
            holder, sprite.place, sprite.holder = sprite.holder, None, None
            sprite.glide(self.plan.dealing_pose(), FLYING - turn, None, 0)
            sprite.place, sprite.holder = place, holder
            sprite.glide(self._pose(place), row + 1, None, self.glide, turn * gap + bool(gap))
            # Only the pack's last card is painted while it waits; the others lie under it.
            sprite.setVisible(row == order[-1] or not sprite.moving)
        return self.glide + len(order) * gap

    def finish_moves(self) -> None:
        for sprite in self.sprites:
            sprite.finish()

    def _still(self) -> bool:
        return not (self.carried or any(sprite.moving for sprite in self.sprites))

    def _dealing_turn(self, row: int) -> int:
        return (Zone.HAND, Zone.UNDER, Zone.PACKET, *Zone).index(self._cards.rows[row].zone)

    def _in_hand(self, place: Place) -> bool:
        return place.zone is Zone.HAND and place.seat == self.plan.viewer

    def _pose(self, place: Place) -> Pose:
        pose = self.plan.pose(place)
        if place.zone is Zone.UNDER and place.lit:  # drawn out, as far as there is room
            return pose._replace(x=max(pose.x, self.plan.column - pose.height / 2))
        if not self._in_hand(place):
            return pose
        if self.gap is not None and self.carried and self.carried.place:
            index = place.index - (place.index > self.carried.place.index)
            pose = self.plan.in_hand(index + (index >= self.gap), place.count)
        chosen = place.card == self.focused or (
            place.card == self.hovered and place.legal is not False
        )
        rise = 1 if (place.card and chosen) or place.lit else 0.4 if place.legal else 0
        if place.card and place.card == self.raised:
            rise = 1 if self._sheet.isValid() else _RAISED  # not under the sheet
        return pose._replace(y=pose.y - rise * self.plan.lift)

    def _glow(self, place: Place) -> QColor | None:
        if place.card and place.card in (self.focused, self.raised) and self._in_hand(place):
            return _FOCUS_GLOW
        return theme.GOLD if place.lit else None

    def _follow_cards(self) -> None:
        rows = self._cards.rows
        old = [sprite.place for sprite in self.sprites if sprite.place]
        if old:
            self.sprites = [self.sprites[row] for row in match_sprites(old, rows)]
        for sprite, place in zip(self.sprites, rows, strict=True):
            sprite.place = place
        if self.carried not in self.hand:
            self.carried = None
        self.arrange(self.glide if old else 0)
        if self.glide:
            self._drawing.start()

    def _follow_seats(self) -> None:
        self.people.show(self.plan, self._seats.rows)
