"""How the beginner sizes up a hand and a card."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine import Action, Card, Contract, Verb, View
from ..engine.cards import winning_place

_TRUMP_WORTH = {"U": 5.0, "9": 3.5, "A": 2.5, "X": 2.0, "K": 1.5, "O": 1.5, "8": 1.2, "7": 1.2}
_WORTH_TO_BID = {2: 9.8, 3: 8.8}  # of the first cards
_PACKET_WORTH = {2: 3.5, 3: 2.5}
_POOL_WORTH = 1.5  # what a second defender's points cost the declarer


def hand_worth(hand: Sequence[Card], trump: str | None) -> float:
    """Trumps, aces and guarded tens, on a scale where the trump alsó is 5."""
    worth = 0.0
    for suit, rank in ((card[0], card[1]) for card in hand):
        if suit == trump:
            worth += _TRUMP_WORTH[rank]
        elif rank == "A":
            worth += 2.0 if trump else 3.0
        elif rank == "X":
            worth += (1.5 if trump else 2.2) if suit + "A" in hand else 0.6
        elif rank == "K" and not trump:
            worth += 0.8
    return worth


def edge(view: View, trump: str | None) -> float:
    """How far the hand is above one that is just worth a bid."""
    players = view.rules.players
    own_cards = [trick.card_of(view.seat) for trick in view.table.tricks]
    par = _WORTH_TO_BID[players] + view.table.picked_up * _PACKET_WORTH[players]
    return hand_worth([*view.hand, *own_cards], trump) - par


def game_edge(view: View, trump: str | None) -> float:
    """As `edge`, for a declarer, who needs more against defenders that pool their points."""
    return edge(view, trump) - _pool_worth(view)


def aces_in(view: View) -> int:
    return sum(card[1] == "A" for card in view.hand)


def bids_void(view: View, action: Action) -> bool:
    """Whether it would make trumps of a suit of which the seat holds no card."""
    if action.verb not in (Verb.TAKE, Verb.BID):
        return False
    suit = Contract(action.what).trump if action.what else view.table.talon.indicator[0]
    return suit is not None and all(card[0] != suit for card in view.hand)


def lead(view: View) -> float:
    """How far this seat believes its side to be ahead in the game."""
    table = view.table
    if table.contract is Contract.BETLI:
        return 0.0
    assert table.declarer is not None
    melds = {seat: table.meld_points(seat) for seat in range(table.players)}
    declared = melds.pop(table.declarer)
    if view.seat == table.declarer:
        ahead = declared - view.rules.points_to_beat(melds.values())
        return game_edge(view, view.trump) + ahead / 8
    own = sum(melds.values()) if view.rules.defenders_pool else melds[view.seat]
    return edge(view, view.trump) + 1 + _pool_worth(view) + (own - declared) / 8


def _pool_worth(view: View) -> float:
    return _POOL_WORTH * view.rules.defenders_pool * (view.rules.players - 2)


class Around(NamedTuple):
    lower: int
    higher: int


def unseen_around(view: View, card: Card) -> Around:
    """How many unseen cards of its suit there are on either side of a card."""
    own = view.table.strength(card)
    lower = [view.table.strength(other) < own for other in view.unseen if other[0] == card[0]]
    return Around(sum(lower), len(lower) - sum(lower))


def takes(view: View, card: Card) -> bool:
    """Whether the card would beat the trick so far."""
    table = view.table
    return winning_place((*table.trick, card), view.trump, table.plain_order) == len(table.trick)
