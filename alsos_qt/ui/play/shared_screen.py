"""Several people at one screen: whose cards are in sight, and when it is handed on."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject

from alsos_qt.engine import PACK, Action, Deal, Phase, Table, View
from alsos_qt.engine.events import Event, Said, TrickWon
from alsos_qt.engine.table import Holding

from ..preferences import Preferences
from .table_controller import TableController
from .tempo import tempo

_BY_THE_HAND = (Phase.DISCARD, Phase.MELDS, Phase.FIRST_TRICK, Phase.PLAY)


def formality(deal: Deal) -> Action | None:
    """The next action, if everybody can tell that there is no other, whatever the hand holds."""
    table, seat = deal.table, deal.to_act
    if seat is None:
        return None
    view = deal.view(seat)
    if view.phase in _BY_THE_HAND:
        return view.legal_actions()[0] if view.sizes[seat] == 1 else None
    legal = replace(view, holding=_all_it_might_hold(table, seat)).legal_actions()
    return legal[0] if len(legal) == 1 else None


def _all_it_might_hold(table: Table, seat: int) -> Holding:
    others = (each for each in range(table.players) if each != seat)
    kept = {card for each in others for card in table.kept_cards(each)}
    return Holding(tuple(card for card in PACK if card not in kept))


def _next_person(deal: Deal, people: Collection[int]) -> int | None:
    """Who of the people is to decide next, if everybody can tell already."""
    table, seat = deal.table, deal.to_act
    if seat is None or formality(deal):
        return None
    to_play = table.players - len(table.trick) if deal.phase is Phase.PLAY else 1
    coming = (table.after(seat, step) for step in range(to_play))
    return next((each for each in coming if each in people), None)


class _Move(NamedTuple):
    before: Deal
    after: Deal


class SharedScreen(TableController):
    """Gives the screen to each person in turn. With one person it changes nothing.

    Behind the curtain the view holds no hand at all, so nothing that is made from it can tell one.
    """

    def __init__(self, prefs: Preferences, parent: QObject | None = None) -> None:
        super().__init__(prefs, parent)
        self._lifted = False  # by the viewer
        self._turned_down = False  # the viewer's cards are, and the curtain is yet to fall
        self._looked: dict[int, int] = {}  # how many events each seat has seen
        self._last_move: _Move | None = None
        self.jumped.connect(self._forget_looks)

    @property
    def veiled(self) -> bool:
        return self.curtained and not self._lifted

    @property
    def view(self) -> View:
        view, sitting = super().view, self.sitting
        if self.veiled:
            return replace(view, holding=Holding(()), open_hands=None)
        if sitting and sitting.open_handed and not self.open_hands:
            hands = enumerate(self.deal.hands)
            shown = tuple(hand if seat in sitting.people else () for seat, hand in hands)
            return replace(view, open_hands=shown)
        return view

    def news(self) -> tuple[Event, ...]:
        seat, events = self.deal.to_act, self.deal.table.events
        own = (
            at for at, each in enumerate(events, 1) if isinstance(each, Said) and each.seat == seat
        )
        return () if seat is None else events[self._looked.get(seat, max(own, default=0)) :]

    def lift_curtain(self) -> None:
        seat = self.deal.to_act
        if self.sitting and self.veiled and seat is not None and seat in self.sitting.people:
            self._reseat(seat, lifted=True)

    def draw_curtain(self) -> None:
        """Hides the viewer's cards, until whoever is to act lifts it."""
        if self.curtained and (self._lifted or self._turned_down):
            self._looked[self.viewer] = len(self.deal.table.events)
            self._reseat(self.viewer, lifted=False)

    @property
    def can_take_back(self) -> bool:
        """Only the last move, if it turned nothing up, and while its maker's cards are in sight."""
        return self._lifted and self._last_move is not None and self._last_move.after is self.deal

    def take_back(self) -> None:
        if self._last_move and self.can_take_back:
            self.set_deal(self._last_move.before)

    def advance(self, deal: Deal) -> None:
        """Turns the viewer's cards down with the move that ends their turn at the screen."""
        if self.sitting and self._lifted and not self.has_answered(deal):
            person = _next_person(deal, self.sitting.people)
            if person not in (None, self.viewer):
                self._lifted, self._turned_down = False, True
        super().advance(deal)

    def has_answered(self, deal: Deal) -> bool:
        """Whether whoever is to act there has answered ahead, and will not be called."""
        return False

    def set_open_hands(self, shown: bool) -> None:
        super().set_open_hands(shown and not self.curtained)

    def stop(self) -> None:
        super().stop()
        # Somebody else may be sitting there when the table comes back.
        self._lifted, self._turned_down, self._last_move = False, False, None

    def note_move(self, after: Deal) -> None:
        """Call it before going on to a position that the viewer has chosen."""
        events = after.table.events[len(self.deal.table.events) :]
        quiet = not after.result and all(isinstance(each, Said | TrickWon) for each in events)
        self._last_move = _Move(self.deal, after) if quiet else None

    @property
    def must_hand_on(self) -> bool:
        """Whether a person is to act, and the screen is still with the one before."""
        if self.curtained:
            people = self.sitting.people if self.sitting else ()
            waits = self._turned_down and self.deal.to_act in people
            return waits or (self._lifted and self.calls_another)
        return self.shared and self.calls_another

    def await_person(self) -> None:
        """Sends `awaiting`, unless the screen must be handed on once the last move is seen."""
        if self.must_hand_on:
            pace = tempo(self.prefs)
            self.start_pause(pace.glide + pace.read // 2)
        else:
            self.awaiting.emit()

    def hand_on(self) -> None:
        """The curtain falls, or with open hands the next person takes the near place."""
        if self.curtained:
            self.draw_curtain()
        elif (seat := self.deal.to_act) is not None:
            self._reseat(seat, lifted=False)

    def _reseat(self, seat: int, lifted: bool) -> None:
        self._viewer, self._lifted = seat, lifted
        self._turned_down, self._last_move = False, None
        self.hold(token := object())
        self.reseated.emit()
        self.changed.emit()
        self.release(token)

    def _forget_looks(self) -> None:
        self._lifted = self._turned_down = False
        self._looked, self._last_move = {}, None
