"""The table as a widget that shows any view."""

from collections.abc import Callable, Collection, Sequence

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from alsos_qt.engine import Card, View

from ...art import theme
from ...art.card_art import ART_SETTINGS, CardArt
from ...art.room import paint_cup, paint_room
from ...preferences import BAIZE, REAL_TABLE, SORT, Preferences
from ...text.cards import order_text, trumps_text
from ...text.play.table import CARD_TABLE
from ...text.signs import unsigned
from ..faces import FACES, seat_faces
from ..models.cards import CardsModel, Frame
from ..models.moments import TableMoment, moment_length
from ..models.seats import SeatsModel
from ..tempo import tempo
from .card_lists import CardLists
from .layout import Layout
from .scene import TableScene
from .stage import MomentStage


class TableDisplay(QGraphicsView):
    laid_out = Signal()

    def __init__(self, prefs: Preferences, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._prefs = prefs
        self.art = CardArt(prefs)
        self.cards, self.seats = CardsModel(self), SeatsModel(self)
        self._scene = TableScene(self, self.cards, self.seats, self.art)
        self.frame: Frame | None = None
        self._lit: Collection[Card] = ()
        self._asking = False
        self._turned = 0  # cards that lie face up under the talon
        self.faces: Callable[[], Sequence[str]] | None = None  # by seat, if not the usual ones
        self.in_match = False  # only there does the real table's setting hold
        self.lists = CardLists(self.viewport())
        self.stage = MomentStage(self._scene)
        self.setScene(self._scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setAcceptDrops(False)
        self.setAccessibleName(CARD_TABLE())
        prefs.changed.connect(self._follow_setting)

    def scene(self) -> TableScene:
        return self._scene

    @property
    def counted(self) -> bool:
        """Whether the table keeps count of the points for the player."""
        return not (self.in_match and self._prefs[REAL_TABLE])

    @property
    def hand(self) -> list[Card]:
        """The viewer's cards, as they lie."""
        return [sprite.card for sprite in self._scene.hand if sprite.card]

    def show_view(self, view: View, names: Sequence[str]) -> None:
        self.show_frame(Frame(view), names)

    def show_frame(self, frame: Frame, names: Sequence[str]) -> None:
        table, plan = frame.view.table, self._scene.plan
        self.frame = frame
        seating = table.players, frame.view.seat, bool(frame.view.open_hands)
        if seating != (plan.players, plan.viewer, plan.open_hands):
            self._lay_out()
        if self._turned != len(table.talon.turned):
            self._turned = len(table.talon.turned)
            self.resetCachedContent()
            self.viewport().update()
        self._show_seats(names)
        self._scene.set_trumps(unsigned(trumps_text(table)), table.trump)
        self._show_cards()

    def perform(self, moment: TableMoment) -> None:
        if (length := moment_length(tempo(self._prefs))) and self.isVisible():
            self.stage.play(moment, length, self.art, self.window().windowHandle())

    def light(self, cards: Collection[Card]) -> None:
        self._lit = cards
        self._show_cards()

    def card_point(self, card: Card) -> QPointF:
        """A point on the part of a hand card that shows."""
        pose = next(sprite.target for sprite in self._scene.hand if sprite.card == card)
        return QPointF(pose.x - pose.height * 0.24, pose.y)

    def tip_at(self, point: QPointF) -> str:
        sign = self._scene.trumps
        if self.frame and sign.text and sign.opacity() and self._scene.plan.trumps.contains(point):
            return order_text(self.frame.view.table)
        sprite = self._scene.sprite_at(point)
        return str(sprite.place) if sprite else ""

    def _show_cards(self) -> None:
        if self.frame:
            self._scene.glide = tempo(self._prefs).glide if self.isVisible() else 0
            self.cards.show(self.frame, self._prefs[SORT], self._lit, self._asking)
            self._list_cards()

    def _show_seats(self, names: Sequence[str]) -> None:
        if self.frame:
            view, seats = self.frame.view, self.seats
            seats.faces = self.faces() if self.faces else seat_faces(self._prefs, names, view.seat)
            seats.counted = self.counted
            seats.show(view.table, names)

    def _list_cards(self) -> None:
        names = [seat.name for seat in self.seats.rows]
        self.lists.show(self.cards.rows, self._scene.plan, names)

    def _follow_setting(self, setting: object) -> None:
        if setting in ART_SETTINGS:
            self.art = CardArt(self._prefs)
        if setting in (*ART_SETTINGS, BAIZE):
            self._lay_out()
        elif setting is SORT:
            self._show_cards()
        elif setting in (*FACES, REAL_TABLE):
            self._show_seats([seat.name for seat in self.seats.rows])

    def _lay_out(self) -> None:
        view = self.frame.view if self.frame else None
        old = self._scene.plan
        players, seat = (view.rules.players, view.seat) if view else (old.players, old.viewer)
        crowded, spread = old.crowded, bool(view and view.open_hands)
        plan = Layout(self.width(), self.height(), players, theme.em(), seat, crowded, spread)
        self.stage.stop()
        self._scene.set_plan(plan, self.devicePixelRatioF(), self.art)
        self.resetCachedContent()
        if view and len(self.seats.rows) == players:
            self._list_cards()
        self.viewport().update()
        self.laid_out.emit()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        plan = self._scene.plan
        paint_room(painter, self.sceneRect(), self._prefs[BAIZE], plan.rim, plan.far_edge)
        if (cup := plan.cup_beside(self._turned)).isValid():
            paint_cup(painter, cup)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.DevicePixelRatioChange):
            self._lay_out()
        return super().event(event)
