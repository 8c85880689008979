"""Where each of the 32 cards lies, as far as a view can tell."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from alsos_qt.engine import Card, Phase, Verb, View
from alsos_qt.engine.cards import SEQUENCE_ORDER, strength
from alsos_qt.engine.dealing import PACKET
from alsos_qt.engine.events import MeldsShown, Swapped, TrickWon

from ...text.cards import card_tip
from ...text.play.table import PACKET_TIP, PILE_TIP
from ...widgets.rows import RowsModel
from .hand_order import HandOrder
from .seats import seats_from


class Zone(Enum):
    HAND = auto()
    PACKET = auto()
    TRICK = auto()
    PILE = auto()
    STOCK = auto()
    UNDER = auto()
    TOP = auto()
    TURNED = auto()
    HELD_UP = auto()  # in the middle for all to see


@dataclass(frozen=True)
class Frame:
    """A view, and what the telling of the deal adds to it for a moment."""

    view: View
    trick_stays: bool = False  # the last trick is not gathered yet
    held_up: tuple[Card, ...] = ()
    held_up_by: int | None = None  # from whose hand; None for the talon


@dataclass(frozen=True)
class Place:
    """Where one card lies: it is the `index`th of the `count` cards of a seat's zone.

    `card` is None when it lies face down; `legal` is None unless a card is asked for.
    """

    zone: Zone
    seat: int | None
    index: int
    count: int
    card: Card | None
    tip: str = ""
    legal: bool | None = None
    lit: bool = False
    hidden: int = 0  # the face-down cards that its group begins with
    refused: bool = False  # a turned-up card whose suit did not become trumps
    trump: bool = False  # in a hand

    def __str__(self) -> str:
        return self.tip


class CardsModel(RowsModel[Place]):
    order: HandOrder | None = None  # of the viewer's hand, if they may arrange it
    marks_trumps = True

    def show(self, frame: Frame, sort: str, lit: Collection[Card], asking: bool) -> None:
        view = frame.view
        actions = view.legal_actions() if asking else ()
        legal = {each.what for each in actions if each.verb in (Verb.PLAY, Verb.DISCARD)}
        if frame.trick_stays:
            last = view.table.tricks[-1]
            lit = {last.card_of(last.winner)}
        trump = view.trump if view.table.bets and self.marks_trumps else None
        own_hand = Zone.HAND, view.seat
        backs = {Zone.PACKET: PACKET_TIP(), Zone.PILE: PILE_TIP()}
        self.set_rows(
            [
                Place(
                    zone,
                    seat,
                    index,
                    len(cards),
                    card,
                    tip=card_tip(card, view.table) if card else backs.get(zone, ""),
                    legal=card in legal if legal and (zone, seat) == own_hand else None,
                    lit=card in lit,
                    hidden=cards.count(None),
                    refused=zone is Zone.UNDER
                    and bool(view.table.bets)
                    and view.table.talon.indicator[0] != view.trump,
                    trump=zone is Zone.HAND and card is not None and card[0] == trump,
                )
                for zone, seat, cards in _groups(frame, sort, self.order)
                for index, card in enumerate(cards)
            ]
        )


def sorted_hand(cards: Collection[Card], view: View, sort: str) -> list[Card]:
    """Trumps on the left, then the suits in their bidding order, highest first."""
    table = view.table
    trump = table.trump if table.bets else None

    proposed = table.talon.indicator[0] if table.phase is Phase.TAKING else trump

    def rank(card: Card) -> int:
        if sort == "sequence":
            return -SEQUENCE_ORDER.index(card[1])
        return strength(card, proposed, table.plain_order) * (1 if sort == "rising" else -1)

    return sorted(cards, key=lambda card: (card[0] != trump, "MPTZ".index(card[0]), rank(card)))


def _groups(
    frame: Frame, sort: str, order: HandOrder | None
) -> Iterator[tuple[Zone, int | None, Sequence[Card | None]]]:
    view, table, held_up = frame.view, frame.view.table, frame.held_up
    gathered = table.tricks[:-1] if frame.trick_stays else table.tricks
    for seat in seats_from(view.seat, table.players):
        known = [card for card in _known_cards(view, seat) if card not in held_up]
        lifted = sum(card not in table.played for card in held_up) * (seat == frame.held_up_by)
        hidden = view.sizes[seat] - len(known) - lifted
        known = sorted_hand(known, view, sort)
        if order and seat == view.seat:
            known = order.arranged(known)
        yield Zone.HAND, seat, [*[None] * hidden, *known]
        yield Zone.PACKET, seat, [None] * (0 if table.picked_up else PACKET[table.players])
        won = (card for trick in gathered if trick.winner == seat for card in trick.cards)
        yield Zone.PILE, seat, [None for card in won if card not in held_up]
    leader, trick = table.tricks[-1][:2] if frame.trick_stays else (table.leader, table.trick)
    for place, card in enumerate(trick):
        # Each card is a group of its own, and the rows' order tells which lies on which.
        yield Zone.TRICK, table.after(leader, place), [card]
    talon = table.talon
    swapper = next((event.seat for event in table.events if isinstance(event, Swapped)), None)
    drawn = sum(card not in talon.face_up for card in held_up) if frame.held_up_by is None else 0
    yield Zone.UNDER, swapper, [card for card in [talon.under] if card not in held_up]
    yield Zone.STOCK, None, [None] * (talon.face_down - drawn)
    yield Zone.TOP, None, [card for card in [talon.top] if card and card not in held_up]
    yield Zone.TURNED, None, talon.turned
    yield Zone.HELD_UP, frame.held_up_by, held_up


def _known_cards(view: View, seat: int) -> Collection[Card]:
    if view.open_hands and view.open_hands[seat]:
        return view.open_hands[seat]
    if seat == view.seat and view.hand:
        return view.hand
    # Shown melds stay face up through the talk, until the next trick is complete.
    shown: set[Card] = set()
    for event in view.table.events:
        if isinstance(event, TrickWon):
            shown.clear()
        elif isinstance(event, MeldsShown) and event.seat == seat:
            shown.update(card for meld in event.melds for card in meld.cards(view.trump))
    return shown - set(view.table.played)
