"""The beginner: rules of thumb, with a novice's unsteady eye for a hand."""

from collections.abc import Sequence
from random import Random
from threading import Event

from ..engine import Action, Bet, Card, Contract, Figure, Phase, Verb, View
from ..engine.actions import ACCEPT, FOLD, GYERUNK, PASS, SWAP, SWAP_BOTH, TAKE
from ..engine.bets import cards_to_capture
from ..engine.cards import SUITS, points, strength
from .beginner_cards import pick_card
from .player import Player, seed_for

_TRUMP_WORTH = {"U": 5.0, "9": 3.5, "A": 2.5, "X": 2.0, "K": 1.5, "O": 1.5, "8": 1.2, "7": 1.2}
_WORTH_TO_BID = {2: 9.8, 3: 8.8}  # of the first cards
_PACKET_WORTH = {2: 3.5, 3: 2.5}


class Beginner(Player):
    def _decide(self, view: View, legal: tuple[Action, ...], cancel: Event | None) -> Action:
        mood = Random(seed_for(view, self.seed)).uniform(-1, 1)
        if view.phase in (Phase.TAKING, Phase.BIDDING):
            return _bid(view, legal, mood)
        if view.phase is Phase.EXCHANGE:
            return SWAP_BOTH if SWAP_BOTH in legal else SWAP
        if view.phase is Phase.DISCARD:
            return min(legal, key=lambda action: _keeping_worth(view, action.what))
        if view.phase is Phase.GYERUNK:
            return _gyerunk(view, legal, mood)
        for action in legal:
            if _worth_saying(view, action, mood):
                return action
        melds = [action for action in legal if action.verb is Verb.MELD]
        if melds:
            return max(melds, key=lambda action: len(action.melds))
        cards = [action.what for action in legal if action.verb is Verb.PLAY]
        return Action(Verb.PLAY, pick_card(view, cards)) if cards else PASS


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


def _edge(view: View, trump: str | None) -> float:
    """How far the hand is above one that is just worth a bid."""
    players = view.rules.players
    own_cards = [trick.card_of(view.seat) for trick in view.table.tricks]
    par = _WORTH_TO_BID[players] + view.table.picked_up * _PACKET_WORTH[players]
    return hand_worth([*view.hand, *own_cards], trump) - par


def _lead(view: View) -> float:
    """How far this seat believes its side to be ahead in the game."""
    table = view.table
    if table.contract is Contract.BETLI:
        return 0.0
    others = max(table.meld_points(seat) for seat in range(table.players) if seat != view.seat)
    if view.seat == table.declarer:
        return _edge(view, view.trump) + (table.meld_points(view.seat) - others) / 8
    assert table.declarer is not None
    melds = table.meld_points(view.seat) - table.meld_points(table.declarer)
    return _edge(view, view.trump) + 1 + melds / 8


def _bid(view: View, legal: tuple[Action, ...], mood: float) -> Action:
    def edge(action: Action) -> float:
        if action == TAKE:
            return _edge(view, view.table.talon.indicator[0]) + mood
        return mood + _edge(view, Contract(action.what).trump) - (action.what not in SUITS)

    best = max((action for action in legal if action != PASS), key=edge)
    return best if edge(best) >= 0 else PASS


def _keeping_worth(view: View, card: Card) -> tuple[int, int]:
    return points(card, view.trump), sum(other[0] == card[0] for other in view.hand)


def _worth_saying(view: View, action: Action, mood: float) -> bool:
    if action.what == Figure.BETLI:
        return _cannot_win_a_trick(view)
    if action.verb is Verb.ANNOUNCE:
        return _looks_sure(view, Figure(action.what), mood)
    bet = view.table.bet(action.what) if action.verb is Verb.KONTRA else None
    return bet is not None and bet.kontras == 0 and _looks_doomed(view, bet, mood)


def _cannot_win_a_trick(view: View) -> bool:
    order = view.rules.base.betli_order
    for suit in SUITS:
        ranks = sorted(order.index(card[1]) for card in view.hand if card[0] == suit)
        if any(rank > 2 * place for place, rank in enumerate(ranks)):
            return False
    return True


def _looks_sure(view: View, figure: Figure, mood: float) -> bool:
    hand, trump = view.hand, view.trump
    trumps = sum(card[0] == trump for card in hand)
    edge = _edge(view, trump) + mood
    wanted = cards_to_capture(figure, trump)
    if wanted:
        top = trump is None or f"{trump}U" in hand
        return set(wanted) <= set(hand) and top and (trump is None or trumps >= 5)
    if figure is Figure.ULTIMO:
        return trumps >= 5 and edge >= 2
    if figure is Figure.KASSZA:
        return _lead(view) >= 2
    if figure is Figure.ABSZOLUT:
        return edge >= 4
    return figure is Figure.KETSZAZAS and view.table.meld_points(view.seat) >= 120 and edge >= 2


def _looks_doomed(view: View, bet: Bet, mood: float) -> bool:
    trump = view.trump
    if bet.figure is Figure.GAME:
        return view.table.picked_up and _lead(view) + mood >= 2.5
    if f"{trump}U" in view.hand:
        return bet.figure in (Figure.TULETROA, Figure.OSSZESADU, Figure.VOLAT)
    trumps = [strength(card, trump) for card in view.hand if card[0] == trump]
    return bet.figure is Figure.ULTIMO and len(trumps) >= 4


def _gyerunk(view: View, legal: tuple[Action, ...], mood: float) -> Action:
    lead = _lead(view) + mood
    if view.table.proposal is None:
        return GYERUNK if lead >= 5 else PASS
    return FOLD if lead <= -5 and FOLD in legal else ACCEPT
