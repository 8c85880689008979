"""The beginner: rules of thumb, with a novice's unsteady eye for a hand."""

from random import Random
from threading import Event

from ..engine import Action, Card, Contract, Figure, Phase, Verb, View
from ..engine.actions import ACCEPT, FOLD, GYERUNK, PASS, SWAP, SWAP_BOTH, TAKE
from ..engine.cards import SUITS, points
from .beginner_cards import pick_card
from .beginner_figures import looks_doomed, looks_sure
from .beginner_hands import cannot_win_a_trick, edge, lead
from .player import Player, seed_for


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
        if worthy := [action for action in legal if _worth_saying(view, action, mood)]:
            return max(worthy, key=_rung) if _rung(worthy[0]) else worthy[0]
        melds = [action for action in legal if action.verb is Verb.MELD]
        if melds:
            return max(melds, key=lambda action: len(action.melds))
        cards = [action.what for action in legal if action.verb is Verb.PLAY]
        return Action(Verb.PLAY, pick_card(view, cards)) if cards else PASS


def _bid(view: View, legal: tuple[Action, ...], mood: float) -> Action:
    def appeal(action: Action) -> float:
        if action == TAKE:
            return edge(view, view.table.talon.indicator[0]) + mood
        return mood + edge(view, Contract(action.what).trump) - (action.what not in SUITS)

    best = max((action for action in legal if action != PASS), key=appeal)
    return best if appeal(best) >= 0 else PASS


def _keeping_worth(view: View, card: Card) -> tuple[int, int]:
    return points(card, view.trump), sum(other[0] == card[0] for other in view.hand)


def _rung(action: Action) -> int:
    return Figure(action.what).row.rung if action.verb is Verb.ANNOUNCE else 0


def _worth_saying(view: View, action: Action, mood: float) -> bool:
    if action.what == Figure.BETLI:
        return cannot_win_a_trick(view)
    if action.verb is Verb.ANNOUNCE:
        return looks_sure(view, Figure(action.what), mood)
    bet = view.table.bet(action.what) if action.verb is Verb.KONTRA else None
    return bet is not None and bet.kontras == 0 and looks_doomed(view, bet, mood)


def _gyerunk(view: View, legal: tuple[Action, ...], mood: float) -> Action:
    ahead = lead(view) + mood
    if view.table.proposal is None:
        return GYERUNK if ahead >= 5 else PASS
    return FOLD if ahead <= -5 and FOLD in legal else ACCEPT
