"""Several people at one screen: whose cards are in sight, and when it is handed on."""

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
            if self._last_move and self._last_move.before.to_act != seat:
                self._last_move = None
            self._reseat(seat, lifted=True)

    def draw_curtain(self) -> None:
        """Hides the viewer's cards, until whoever is to act lifts it."""
        if self.curtained and self._lifted:
            self._looked[self.viewer] = len(self.deal.table.events)
            self._reseat(self.viewer, lifted=False)

    @property
    def can_take_back(self) -> bool:
        """Only the last move, while it has turned nothing up and nobody else has looked."""
        return self._last_move is not None and self._last_move.after is self.deal

    def take_back(self) -> None:
        if self._last_move and self.can_take_back:
            self.set_deal(self._last_move.before)

    def set_open_hands(self, shown: bool) -> None:
        super().set_open_hands(shown and not self.curtained)

    def stop(self) -> None:
        super().stop()
        self._lifted = False  # somebody else may be sitting there when the table comes back

    def note_move(self, after: Deal) -> None:
        """Call it before going on to a position that the viewer has chosen."""
        events = after.table.events[len(self.deal.table.events) :]
        quiet = not after.result and all(isinstance(each, Said | TrickWon) for each in events)
        self._last_move = _Move(self.deal, after) if quiet else None

    @property
    def must_hand_on(self) -> bool:
        """Whether the viewer's cards are in sight, and another person is to act."""
        sitting, seat = self.sitting, self.deal.to_act
        return bool(sitting and self._lifted and seat != self.viewer and seat in sitting.people)

    def await_person(self) -> None:
        """Sends `awaiting` if the screen is with whoever is to decide, and else hands it on."""
        seat = self.deal.to_act
        if not self.shared or seat in (None, self.viewer) or self.veiled:
            self.awaiting.emit()
        elif self.must_hand_on:  # once the viewer has seen their own card land
            pace = tempo(self.prefs)
            self.start_pause(pace.glide + pace.read // 2)
        elif seat is not None:
            self._reseat(seat, lifted=False)

    def _reseat(self, seat: int, lifted: bool) -> None:
        self._viewer, self._lifted = seat, lifted
        self.hold(token := object())
        self.reseated.emit()
        self.changed.emit()
        self.release(token)

    def _forget_looks(self) -> None:
        self._lifted, self._looked, self._last_move = False, {}, None
