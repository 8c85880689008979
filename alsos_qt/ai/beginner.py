"""The beginner: rules of thumb, and too much faith in aces."""

from random import Random
from threading import Event

from ..engine import Action, Card, Contract, Figure, Phase, Verb, View
from ..engine.actions import ACCEPT, FOLD, GYERUNK, PASS, SWAP, SWAP_BOTH, TAKE
from ..engine.cards import SUITS, points
from .beginner_betli import lacking_low_cards
from .beginner_figures import is_unusual, looks_doomed, looks_sure
from .beginner_hands import aces_in, bids_void, game_edge, lead
from .beginner_trials import quiet_action, works_out
from .player import Player, seed_for

ACE_CHARM = 0.7  # what each ace seems to add beyond its worth, where the trump alsó is 5


class Beginner(Player):
    def boldness(self, view: View) -> float:
        """How much better than it is the hand seems for a bid, where the trump alsó is 5."""
        return 0

    def _decide(self, view: View, legal: tuple[Action, ...], cancel: Event | None) -> Action:
        random = Random(seed_for(view, self.seed))
        mood = ACE_CHARM * (min(aces_in(view), 3) - 1.5)
        if view.phase in (Phase.TAKING, Phase.BIDDING):
            return _bid(view, legal, mood + self.boldness(view))
        if view.phase is Phase.EXCHANGE:
            return SWAP_BOTH if SWAP_BOTH in legal else SWAP
        if view.phase is Phase.DISCARD:
            return min(legal, key=lambda action: _keeping_worth(view, action.what))
        if view.phase is Phase.GYERUNK:
            return _gyerunk(view, legal, mood)
        worthy = [action for action in legal if _worth_saying(view, action, mood, random)]
        # One word may shut out another, so an unusual figure comes first, the dearest.
        if unusual := [word for word in worthy if _announces_unusual(view, word)]:
            return max(unusual, key=lambda word: view.rules.stake(word.what))
        if worthy:
            return worthy[0]
        return quiet_action(view)


def _bid(view: View, legal: tuple[Action, ...], mood: float) -> Action:
    def appeal(action: Action) -> float:
        if action == TAKE:
            return game_edge(view, view.table.talon.indicator[0]) + mood
        return mood + game_edge(view, Contract(action.what).trump) - (action.what not in SUITS)

    bids = (action for action in legal if action != PASS and not bids_void(view, action))
    return max((action for action in bids if appeal(action) >= 0), key=appeal, default=PASS)


def _keeping_worth(view: View, card: Card) -> tuple[int, int]:
    return points(card, view.trump), sum(other[0] == card[0] for other in view.hand)


def _announces_unusual(view: View, action: Action) -> bool:
    return action.verb is Verb.ANNOUNCE and is_unusual(view, Figure(action.what))


def _worth_saying(view: View, action: Action, mood: float, random: Random) -> bool:
    if action.what == Figure.BETLI:
        if view.rules.betli_overtake:  # low cards alone no longer make it safe
            return lacking_low_cards(view) <= 1 and works_out(view, action, random)
        return lacking_low_cards(view) == 0
    if _announces_unusual(view, action):
        return works_out(view, action, random)
    if action.verb is Verb.ANNOUNCE:
        return looks_sure(view, Figure(action.what), mood)
    bet = view.table.bet(action.what) if action.verb is Verb.KONTRA else None
    return bet is not None and bet.kontras == 0 and looks_doomed(view, bet, mood)


def _gyerunk(view: View, legal: tuple[Action, ...], mood: float) -> Action:
    ahead = lead(view) + mood
    if view.table.proposal is None:
        return GYERUNK if ahead >= 5 and GYERUNK in legal else PASS
    return FOLD if ahead <= -5 and FOLD in legal else ACCEPT
