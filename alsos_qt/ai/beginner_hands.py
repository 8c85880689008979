"""How the beginner sizes up a hand."""

from collections.abc import Sequence

from ..engine import Card, Contract, View
from ..engine.cards import SUITS

_TRUMP_WORTH = {"U": 5.0, "9": 3.5, "A": 2.5, "X": 2.0, "K": 1.5, "O": 1.5, "8": 1.2, "7": 1.2}
_WORTH_TO_BID = {2: 9.8, 3: 8.8}  # of the first cards
_PACKET_WORTH = {2: 3.5, 3: 2.5}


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


def lead(view: View) -> float:
    """How far this seat believes its side to be ahead in the game."""
    table = view.table
    if table.contract is Contract.BETLI:
        return 0.0
    others = max(table.meld_points(seat) for seat in range(table.players) if seat != view.seat)
    if view.seat == table.declarer:
        return edge(view, view.trump) + (table.meld_points(view.seat) - others) / 8
    assert table.declarer is not None
    melds = table.meld_points(view.seat) - table.meld_points(table.declarer)
    return edge(view, view.trump) + 1 + melds / 8


def cannot_win_a_trick(view: View) -> bool:
    order = view.rules.base.betli_order
    for suit in SUITS:
        ranks = sorted(order.index(card[1]) for card in view.hand if card[0] == suit)
        if any(rank > 2 * place for place, rank in enumerate(ranks)):
            return False
    return True
