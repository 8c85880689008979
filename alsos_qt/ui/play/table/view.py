"""The table with the mouse and the keys: it reports which card the player chose."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from alsos_qt.engine import Card, Phase
from alsos_qt.engine.actions import discard, play

from ...preferences import CONFIRM_CARD, SORT, Preferences
from ...text.cards import card_title
from ...text.play.table import HAND_SORTED, MOVED_TO
from ...widgets.controls import announce, is_enter
from ...widgets.input_gate import Device, new_question
from ..models.cards import Zone
from .chooser import STEPS, CardChooser
from .display import TableDisplay
from .grip import Grip
from .sprite import CardSprite


class TableView(TableDisplay):
    pressed = Signal()  # anywhere, or Enter or Space: it ends a pause
    card_chosen = Signal(str)
    pile_clicked = Signal()
    arranged = Signal()  # the mouse has moved a card along the hand
    packet_clicked = Signal()  # the viewer's own

    def __init__(self, prefs: Preferences, parent: QWidget | None = None) -> None:
        super().__init__(prefs, parent)
        self.under_sheet = False  # a sheet lies over the game, and a press would close it
        self.confirms_cards: Callable[[], bool] = lambda: prefs[CONFIRM_CARD]
        self.grip, self._chooser = Grip(self._scene), CardChooser(self, self._scene)
        self.setMouseTracking(True)

    def set_asking(self, asking: bool) -> None:
        """Marks the legal cards, if the view's seat is to play or discard one."""
        self._asking = asking
        self._show_cards()
        # An Enter that was meant to end a pause must not play the card that is offered next.
        if asking and not self._chooser.picked:
            new_question(self, Device.KEYBOARD)
        if asking and self._chooser.by_keyboard:
            self._chooser.offer()

    def show_anew(self) -> None:
        """Drops any gesture that is under way, since what is in sight has changed."""
        self.grip.let_go()
        self.show_news()

    def show_news(self) -> None:
        """As `show_anew`, but a card that is being moved along the hand may still be put there."""
        self.grip.may_play = False
        if self._scene.gap is None:
            self.grip.let_go()
        self._chooser.forget()
        new_question(self)

    def forget_hand(self) -> None:
        """As `show_anew`, and no card stays singled out, for another's hand is to come."""
        self.show_anew()
        self._hover(None)
        self._chooser.focus(None)

    def suggest(self, card: Card) -> None:
        self._chooser.suggest(card)

    def sort_hand(self) -> None:
        if self.cards.order:
            self.cards.order.clear()
            self._chooser.forget()
            self._show_cards()
            announce(self, HAND_SORTED())

    def only_hurries(self, point: QPoint | None) -> bool:
        """Whether a click there, or with no point Enter, would only end a pause."""
        if self.under_sheet:
            return False
        if point is None:
            return not (self._asking or self._chooser.picked)
        at = QPointF(self.mapFromGlobal(point))
        return self._hand_sprite_at(at) is None and not (self._asking and self._own_packet_at(at))

    def _own_packet_at(self, point: QPointF) -> bool:
        place = sprite.place if (sprite := self._scene.sprite_at(point)) else None
        return bool(place and (place.zone, place.seat) == (Zone.PACKET, self._scene.plan.viewer))

    def _follow_setting(self, setting: object) -> None:
        if setting is SORT:
            self.sort_hand()
        super()._follow_setting(setting)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_anew()
        super().resizeEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), self.tip_at(QPointF(event.pos())), self)
            return True
        if event.type() == QEvent.Type.Leave:
            self._hover(None)
        return super().viewportEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _hand_sprite_at(self, point: QPointF) -> CardSprite | None:
        sprite = self._scene.sprite_at(point)
        return sprite if sprite in self._scene.hand else None

    def _hover(self, sprite: CardSprite | None) -> None:
        card = sprite.card if sprite else None
        if card != self._scene.hovered:
            self._scene.hovered = card
            self._scene.arrange(self._scene.glide // 2)
            shape = Qt.CursorShape.PointingHandCursor if card else Qt.CursorShape.ArrowCursor
            self.viewport().setCursor(shape)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.grip.let_go()
        if event.button() != Qt.MouseButton.LeftButton:
            return
        point = event.position()
        sprite = self._scene.sprite_at(point)
        self._chooser.use_mouse()
        if not sprite or sprite.card != self._scene.raised:
            self._chooser.forget()
        if sprite and sprite in self._scene.hand:
            self.grip.may_slide = self.cards.order is not None
            self.grip.take(sprite, point)
        on_pile = sprite and sprite.place and sprite.place.zone is Zone.PILE
        on_packet = self._asking and not self.under_sheet and self._own_packet_at(point)
        self.pressed.emit()
        if on_packet:
            self.packet_clicked.emit()
        if on_pile:
            self.pile_clicked.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has done what was meant; the second must not end the pause after it."""
        self.grip.let_go()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if not event.buttons() & Qt.MouseButton.LeftButton:  # its release went elsewhere
            self.grip.let_go()
        if self.grip.holding:
            self.grip.move(point)
            if self._scene.gap is not None:
                self._chooser.forget()
        else:
            self._hover(self._hand_sprite_at(point))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        plan, point = self._scene.plan, event.position()
        places = [plan.middle.adjusted(0, 0, 0, plan.lift)]
        if self.frame and self.frame.view.phase is Phase.DISCARD:
            places.append(plan.talon)
        if card := self.grip.dropped(point, *places):
            self.card_chosen.emit(card)
        elif card := self.grip.clicked(point):
            self._choose(card, meant=card == self._scene.raised)
        elif slid := self.grip.slid_to(point):
            self._scene.gap = None
            self._move_card(*slid)
            self.arranged.emit()
        self.grip.let_go()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, focused = Qt.Key(event.key()), self._scene.focused
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if key == Qt.Key.Key_Escape and (self.grip.holding or self._scene.raised):
            self.grip.let_go()
            self._chooser.forget()
        elif is_enter(event) or key == Qt.Key.Key_Space:
            self._chooser.by_keyboard = True
            if not event.isAutoRepeat() and not self.grip.holding:
                self._confirm()
        elif key in STEPS and shifted and focused and focused in self.hand:
            self._move_card(focused, self.hand.index(focused) + STEPS[key])
        elif key in (*STEPS, Qt.Key.Key_Home, Qt.Key.Key_End):
            self._chooser.step(key)
        else:
            event.ignore()

    def _move_card(self, card: Card, place: int) -> None:
        hand = self.hand
        if self.cards.order is not None and place in range(len(hand)):
            self._scene.set_raised(None)
            if hand[place] != card:
                self.cards.order.move(hand, card, place)
                self._show_cards()
            announce(self, MOVED_TO(card=card_title(card), place=place + 1, total=len(hand)))

    def _confirm(self) -> None:
        chooser = self._chooser
        card = self._scene.raised or self._scene.focused
        if not self._asking:
            self.pressed.emit()
            if chooser.picked and self._asking:  # the pause hid nothing
                self.card_chosen.emit(chooser.picked)
        elif card and card in chooser.allowed:
            self._choose(card, meant=card == chooser.picked)
        else:
            chooser.offer()

    def _choose(self, card: Card, meant: bool) -> None:
        """A card that cannot be played is reported at once, so that the player hears why."""
        legal = self.frame.view.legal_actions() if self.frame else ()
        playable = play(card) in legal or discard(card) in legal
        if playable and self.confirms_cards() and not meant:
            self._chooser.hold_up(card)
        else:
            self._scene.set_raised(None)
            self.card_chosen.emit(card)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._chooser.by_keyboard = True
        if self._chooser.by_keyboard:
            self._chooser.offer()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.grip.let_go()
        self._chooser.leave()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return QWidget.focusNextPrevChild(self, forward)
