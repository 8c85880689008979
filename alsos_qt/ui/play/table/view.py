"""The table as a widget: it shows any view, and reports which card the player chose."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QToolTip, QWidget

from alsos_qt.engine import Card, Phase, View

from ...art import theme
from ...art.baize import paint_baize
from ...art.card_art import ART_SETTINGS, CardArt
from ...preferences import BAIZE, SORT, Preferences
from ...text.cards import order_text, trumps_text
from ...text.play.table import CARD_TABLE
from ...text.signs import unsigned
from ...widgets.controls import announce, is_enter
from ...widgets.input_gate import Device, new_question
from ..models.cards import CardsModel, Frame, Zone
from ..models.seats import SeatsModel
from ..tempo import tempo
from .card_lists import CardLists
from .grip import Grip
from .layout import Layout
from .scene import TableScene
from .sprite import CardSprite


class TableView(QGraphicsView):
    pressed = Signal()  # anywhere, or Enter or Space: it ends a pause
    card_chosen = Signal(str)
    pile_clicked = Signal()
    laid_out = Signal()

    def __init__(self, prefs: Preferences, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._prefs = prefs
        self.art = CardArt(prefs)
        self.cards, self.seats = CardsModel(self), SeatsModel(self)
        self._scene = TableScene(self, self.cards, self.seats, self.art)
        self.frame: Frame | None = None
        self._lit: Collection[Card] = ()
        self._asking = self._by_keyboard = False
        self._picked: Card | None = None  # with the arrow keys, in the position in sight
        self._left_on: Card | None = None  # where the keys were when the focus went away
        self.under_sheet = False  # a sheet lies over the game, and a press would close it
        self.lists = CardLists(self.viewport())
        self.grip = Grip(self._scene)
        self.setScene(self._scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setAcceptDrops(False)
        self.setMouseTracking(True)
        self.setAccessibleName(CARD_TABLE())
        prefs.changed.connect(self._follow_setting)

    def scene(self) -> TableScene:
        return self._scene

    def show_view(self, view: View, names: Sequence[str]) -> None:
        self.show_frame(Frame(view), names)

    def show_frame(self, frame: Frame, names: Sequence[str]) -> None:
        table, plan = frame.view.table, self._scene.plan
        self.frame = frame
        seating = table.players, frame.view.seat, bool(frame.view.open_hands)
        if seating != (plan.players, plan.viewer, plan.open_hands):
            self._lay_out()
        self.seats.show(table, names)
        self._scene.set_trumps(unsigned(trumps_text(table)), table.trump)
        self._show_cards()

    def set_asking(self, asking: bool) -> None:
        """Marks the legal cards, if the view's seat is to play or discard one."""
        self._asking = asking
        self._show_cards()
        # An Enter that was meant to end a pause must not play the card that is offered next.
        if asking and not self._picked:
            new_question(self, Device.KEYBOARD)
        if asking and self._by_keyboard:
            self._focus_a_legal_card()

    def show_anew(self) -> None:
        """Drops any gesture that is under way, since what is in sight has changed."""
        self.grip.let_go()
        self._picked = None
        new_question(self)

    def only_hurries(self, point: QPoint | None) -> bool:
        """Whether a click there, or with no point Enter, would only end a pause."""
        if self.under_sheet:
            return False
        if point is None:
            return not (self._asking or self._picked)
        return self._hand_sprite_at(QPointF(self.mapFromGlobal(point))) is None

    def light(self, cards: Collection[Card]) -> None:
        self._lit = cards
        self._show_cards()

    def card_point(self, card: Card) -> QPointF:
        """A point on the part of a hand card that shows."""
        pose = next(sprite.target for sprite in self._scene.hand if sprite.card == card)
        return QPointF(pose.x - pose.height * 0.24, pose.y)

    def tip_at(self, point: QPointF) -> str:
        if self.frame and self._scene.trumps.text and self._scene.plan.trumps.contains(point):
            return order_text(self.frame.view.table)
        sprite = self._scene.sprite_at(point)
        return str(sprite.place) if sprite else ""

    def _show_cards(self) -> None:
        if self.frame:
            self._scene.glide = tempo(self._prefs).glide if self.isVisible() else 0
            self.cards.show(self.frame, self._prefs[SORT], self._lit, self._asking)
            self._list_cards()

    def _list_cards(self) -> None:
        self.lists.show(self.cards.rows, self._scene.plan, [seat.name for seat in self.seats.rows])

    def _follow_setting(self, setting: object) -> None:
        if setting in ART_SETTINGS:
            self.art = CardArt(self._prefs)
        if setting in (*ART_SETTINGS, BAIZE):
            self._lay_out()
        elif setting is SORT:
            self._show_cards()

    def _lay_out(self) -> None:
        view = self.frame.view if self.frame else None
        old = self._scene.plan
        players, seat = (view.rules.players, view.seat) if view else (old.players, old.viewer)
        crowded, spread = old.crowded, bool(view and view.open_hands)
        plan = Layout(self.width(), self.height(), players, theme.em(), seat, crowded, spread)
        self._scene.set_plan(plan, self.devicePixelRatioF(), self.art)
        self.resetCachedContent()
        if view and len(self.seats.rows) == players:
            self._list_cards()
        self.viewport().update()
        self.laid_out.emit()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_baize(painter, self.sceneRect(), self._prefs[BAIZE], self._scene.plan.rim)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.show_anew()
        self._lay_out()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.DevicePixelRatioChange):
            self._lay_out()
        return super().event(event)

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
        self._by_keyboard, self._picked, self._left_on = False, None, None
        self._focus(None)
        if sprite and sprite in self._scene.hand:
            self.grip.take(sprite, point)
        on_pile = sprite and sprite.place and sprite.place.zone is Zone.PILE
        self.pressed.emit()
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
        else:
            self._hover(self._hand_sprite_at(point))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        plan = self._scene.plan
        places = [plan.middle.adjusted(0, 0, 0, plan.lift)]
        if self.frame and self.frame.view.phase is Phase.DISCARD:
            places.append(plan.talon)
        if card := self.grip.chosen(event.position(), *places):
            self.card_chosen.emit(card)
        self.grip.let_go()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key == Qt.Key.Key_Escape and self.grip.holding:
            self.grip.let_go()
        elif is_enter(event) or key == Qt.Key.Key_Space:
            self._by_keyboard = True
            if not event.isAutoRepeat() and not self.grip.holding:
                self._confirm()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End):
            self._by_keyboard = True
            self._step_focus(key)
        else:
            event.ignore()

    def _step_focus(self, key: Qt.Key) -> None:
        cards, focused = self._allowed_cards(), self._scene.focused
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(key)
        if step and focused and focused in cards:
            self._focus(cards[(cards.index(focused) + step) % len(cards)])
        elif cards:
            self._focus(cards[-1 if key in (Qt.Key.Key_End, Qt.Key.Key_Left) else 0])
        self._picked = self._scene.focused

    def _confirm(self) -> None:
        if not self._asking:
            self.pressed.emit()
            if self._picked and self._asking:  # the pause hid nothing
                self.card_chosen.emit(self._picked)
        elif self._scene.focused in self._allowed_cards():
            self.card_chosen.emit(self._scene.focused)
        else:
            self._focus_a_legal_card()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._by_keyboard = True
        if self._by_keyboard:
            self._focus_a_legal_card()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.grip.let_go()
        self._left_on = self._scene.focused or self._left_on
        self._focus(None)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return QWidget.focusNextPrevChild(self, forward)

    def _allowed_cards(self) -> list[Card]:
        places = [sprite.place for sprite in self._scene.hand if sprite.place]
        return [place.card for place in places if place.card and place.legal is not False]

    def _focus_a_legal_card(self) -> None:
        allowed = self._allowed_cards()
        if allowed and self.hasFocus() and self._scene.focused not in allowed:
            self._focus(self._left_on if self._left_on in allowed else allowed[0])
            self._left_on = None

    def _focus(self, card: Card | None) -> None:
        if card == self._scene.focused:
            return
        self._scene.focused = card
        self._scene.arrange(self._scene.glide // 2)
        place = next((each for each in self.cards.rows if card and each.card == card), None)
        text = place.tip if place else ""
        self.setAccessibleDescription(text)
        announce(self, text)
