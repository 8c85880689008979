"""Plays a moment over the table. Its pictures are drawn once, and then only moved."""

import math
import random
from collections.abc import Callable
from typing import assert_never

from PySide6.QtCore import QEasingCurve, QEvent, QLineF, QObject, QPointF, QVariantAnimation, Signal
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from alsos_qt.engine import Card

from ...art import theme
from ...art.card_art import CardArt
from ..models.cards import Place, Zone
from ..models.moments import Flourish, TableMoment
from .layout import Layout
from .pose import Pose
from .props import Prop
from .scene import TableScene
from .sprite import FLYING, CardSprite

_Step = Callable[[float], None]  # given the milliseconds since the start
_KNOCKS = (120, 320)  # ms, as in the sound
_LANDS = 260  # likewise
_FADE = 140
_SPRING = QEasingCurve(QEasingCurve.Type.OutBack)


class MomentStage(QObject):
    key_pressed = Signal(object)  # the QKeyEvent that has ended a moment

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self.moment: TableMoment | None = None
        self._root: QGraphicsItem | None = None
        self._steps: list[_Step] = []
        self._window: QWindow | None = None
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(self._step)
        self._clock.finished.connect(self.stop)

    @property
    def _plan(self) -> Layout:
        return self._scene.plan

    def play(self, moment: TableMoment, length: int, art: CardArt, window: QWindow | None) -> None:
        """Any click or key in the window ends it."""
        self.stop()
        self.moment, self._root, self._window = moment, QGraphicsRectItem(), window
        self._root.setZValue(4 * FLYING)
        self._scene.addItem(self._root)
        match moment.flourish:
            case Flourish.KNOCK:
                self._knock(moment)
            case Flourish.FAN:
                self._fan(moment, art)
            case Flourish.LANDING:
                self._land(moment, art)
            case Flourish.SHOWER:
                self._shower(length)
            case _:
                assert_never(moment.flourish)
        if window:
            window.installEventFilter(self)
        self._clock.setDuration(length)
        self._clock.start()
        self._step(0.0)

    def stop(self) -> None:
        self._clock.stop()
        if self._root:
            self._steps = []
            self._scene.removeItem(self._root)
            self._jolt(0)
        if self._window:
            self._window.removeEventFilter(self)
        self.moment = self._root = self._window = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress):
            self.stop()
            if isinstance(event, QKeyEvent):
                self.key_pressed.emit(event)
        return False

    def _step(self, share: float) -> None:
        if self._root:
            length = self._clock.duration()
            self._root.setOpacity(min(1, (1 - share) * length / _FADE))
            for step in self._steps:
                step(share * length)

    def _prop(self) -> Prop:
        prop = Prop(0)
        prop.ratio = self._scene.ratio
        assert self._root
        prop.setParentItem(self._root)
        return prop

    def _card(self, card: Card, art: CardArt) -> CardSprite:
        sprite = CardSprite(None, art)
        sprite.ratio, sprite.place = self._scene.ratio, Place(Zone.HELD_UP, None, 0, 1, card)
        sprite.holder = self._root
        sprite.glide(Pose(0, 0, 0, self._plan.card), 0, theme.GOLD, 0)
        return sprite

    def _pop(self, prop: Prop, point: QPointF, start: float) -> None:
        prop.setPos(point)
        prop.setZValue(3 * FLYING)
        self._steps.append(lambda now: prop.setScale(_sprung(now, start, 220)))

    def _plaque(self, moment: TableMoment, point: QPointF, start: float) -> None:
        plan = self._plan
        scale = plan.card * 0.18 / plan.em
        plaque = self._prop().plaque(moment.words, scale, plan.middle.width() * 0.8)
        self._pop(plaque, point, start)

    def _burst(self, point: QPointF, start: float) -> None:
        burst = self._prop().burst(self._plan.card * 0.95)
        self._pop(burst, point, start)
        burst.setZValue(-1)

    def _impact(self, point: QPointF, radius: float, times: tuple[int, ...]) -> None:
        """At each time a ring flies out, and the cards on the table jump."""
        ring = self._prop().shock(radius)
        ring.setPos(point)
        ring.setZValue(-1)

        def step(now: float) -> None:
            since = min(1, *((now - time) / 190 for time in times if now >= time), 1)
            ring.setScale(0.75 + since * 0.45)
            ring.setOpacity(1 - since**2)
            self._jolt(round(math.sin(since * math.pi) * self._plan.card * 0.025))

        self._steps.append(step)

    def _jolt(self, height: float) -> None:
        for sprite in self._scene.sprites:
            if sprite.place and sprite.place.zone is not Zone.HAND:
                sprite.setY(-height)

    def _knock(self, moment: TableMoment) -> None:
        plan, side = self._plan, self._plan.side(moment.seat)
        size, way = min(plan.card * 0.56, plan.middle.height() * 0.29), 1 if side else -1
        across = side * plan.card * 0.7 if plan.players == 3 else 0
        # The sleeve ends at the owner's edge of the middle, and hides no face.
        edge = plan.middle.top() if side else plan.middle.bottom()
        spot = QPointF(plan.centre.x() + across, edge + way * size * 1.3)
        arm = QLineF(spot, spot + QPointF(across * 0.6, -way * plan.card))
        fist = self._prop().fist(size)
        fist.setRotation(270 - arm.angle())
        self._impact(spot, size * 1.05, _KNOCKS)
        self._plaque(moment, QPointF(spot.x(), spot.y() + way * size * 1.2), _KNOCKS[0])

        def step(now: float) -> None:
            first, second = _KNOCKS
            between = max(0.0, min(1.0, (now - first) / (second - first)))
            raised = 1 - (now / first) ** 2 if now < first else math.sin(between * math.pi) * 0.7
            fist.setPos(arm.pointAt(raised * 0.14))
            fist.setScale(1 + raised * 0.3)

        self._steps.append(step)

    def _fan(self, moment: TableMoment, art: CardArt) -> None:
        plan, pile = self._plan, self._plan.seat(moment.seat).pile
        centre, cards = plan.centre, [self._card(card, art) for card in moment.cards]
        self._burst(centre, 120)
        self._plaque(moment, centre + QPointF(0, plan.card * 0.5 * bool(cards)), 160)

        def step(now: float) -> None:
            for place, card in enumerate(cards):
                turn = (place - (len(cards) - 1) / 2) * min(15, 70 / len(cards))
                arm = QLineF.fromPolar(plan.card * 1.5, 90 - turn)
                x, y = centre.x() + arm.dx(), centre.y() + plan.card * 1.46 + arm.dy()
                goal = Pose(x, y, turn, plan.card)
                card.carry(pile.towards(goal, _sprung(now, place * 25, 320)))

        self._steps.append(step)

    def _land(self, moment: TableMoment, art: CardArt) -> None:
        plan, card = self._plan, self._card(moment.cards[0], art)
        rest = plan.pose(Place(Zone.TRICK, moment.seat, 0, 1, None))
        high = Pose(rest.x, rest.y - plan.card * 0.2, rest.angle - 14, plan.card * 1.6)
        spot = QPointF(rest.x, rest.y)
        self._burst(spot, _LANDS)
        self._impact(spot, plan.card * 0.85, (_LANDS,))
        self._plaque(moment, spot + QPointF(0, plan.card * 0.45), _LANDS)

        def step(now: float) -> None:
            card.carry(rest.towards(high, math.sin(min(1, now / _LANDS) ** 1.6 * math.pi)))

        self._steps.append(step)

    def _shower(self, length: int) -> None:
        """Suit signs rain on the table, around the sheet that tells who has won."""
        plan, chance = self._plan, random.Random(1910)
        pictures = [self._prop().suit(suit, round(plan.card * 0.24)) for suit in "ZTPM" * 10]
        spray = [(chance.random(), chance.random(), chance.uniform(-1, 1)) for _ in pictures]

        def step(now: float) -> None:
            for picture, (across, lead, spin) in zip(pictures, spray, strict=True):
                fallen = now / length * (0.55 + lead * 0.3) + lead * 0.75 - 0.35
                sway = math.sin(now / 170 + lead * 9) * plan.em
                picture.setPos(across * plan.width + sway, fallen * plan.height)
                picture.setRotation(spin * now / 4)

        self._steps.append(step)


def _sprung(now: float, start: float, length: float) -> float:
    return _SPRING.valueForProgress(max(0.0, min(1.0, (now - start) / length)))
