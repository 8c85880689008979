"""The regulars between beginner and master: master's first impressions, and a person's faults.

None of them errs at random. Each has lasting prejudices about a hand, forgets cards, and plays
the obvious card unless it feels plainly wrong, so that it misses the finer plays.
"""

from math import inf
from threading import Event
from typing import NamedTuple

from ..engine import Action, Card, Phase, Verb, View
from ..engine.actions import play
from ..engine.cards import points
from ..engine.melds import BELA
from .beginner_betli import lacking_low_cards
from .beginner_cards import pick_card
from .beginner_hands import aces_in, bids_void
from .card_play import CardEffort, choose_card, habits
from .encoding import INDEX, mask
from .manners import is_settled
from .master import Master
from .talk import Leaning, TurnSearch
from .untrained import open_untrained_bets
from .words import Word

CAREFUL_DEALS = 64
BETLI_LIKE = 6  # low cards lacking
MEMORABLE = 10  # points


class Style(NamedTuple):
    """A leaning is how much better a word seems than it is, as a share of the payoff at risk."""

    bidding: float = 0  # the leanings
    figures: float = 0
    doubling: float = 0
    aces: float = 0  # towards a bid, for each ace after the first
    memory: int = 12  # the last tricks of which it remembers the small cards too
    tolerance: float = 0  # of all stakes: the loss that it does not feel in the obvious card
    pulling: float = 0  # likewise, in a lead of its best trump
    works_out: int = 0  # the last tricks


STYLES = {
    "dreamer": Style(bidding=0.62, figures=0.68, doubling=-0.9, aces=0.5, memory=0, tolerance=1),
    "doubler": Style(figures=-0.65, doubling=0.65, aces=0.5, memory=0, tolerance=0.5),
    "club": Style(figures=-0.45, doubling=-0.45, aces=0.25, memory=3, tolerance=0.15, works_out=2),
    "puller": Style(figures=-0.2, doubling=-0.2, aces=0.15, pulling=0.12, works_out=4),
}


class Regular(Master):
    card_effort = CardEffort(playouts=0, solved=32, nodes=1000, cards=4)

    def __init__(self, style: Style, seed: int = 0, time_limit: float | None = None) -> None:
        super().__init__(seed, time_limit)
        self.style = style

    def talk(self, start: View, cancel: Event | None) -> TurnSearch:
        deals = CAREFUL_DEALS * _needs_care(start)
        return TurnSearch(self.think(start, cancel), deals, self._leaning(start))

    def _leaning(self, view: View) -> Leaning:
        style = self.style
        for_aces = style.aces * (aces_in(view) - 1)
        shares = {
            Verb.TAKE: style.bidding + for_aces,
            Verb.BID: style.bidding + for_aces,
            Verb.ANNOUNCE: style.figures,
            Verb.KONTRA: style.doubling,
            Verb.GYERUNK: style.doubling / 3,
            Verb.RAISE: style.doubling / 2,
        }

        def leaning(word: Word) -> float:
            if bids_void(view, word.action):
                return -inf
            share = shares.get(word.action.verb, 0)
            # Nobody's taste for figures runs to a betli, or for doubling to a war of it.
            return (min(share, 0) if _is_grave(view, word.action) else share) * word.risk

        return leaning

    def card(self, view: View, cancel: Event | None) -> Action:
        thought, style = self.think(view, cancel), self.style
        cards = [action.what for action in view.legal_actions() if action.verb is Verb.PLAY]
        if len(view.hand) <= style.works_out or is_settled(view) or open_untrained_bets(thought):
            return choose_card(thought, self.card_effort)
        liking, stakes = habits(thought, mask(self._forgotten(view))), thought.at_stake()
        tempting = [(pick_card(view, cards), style.tolerance)]
        if pull := _pull(view, cards):
            tempting.insert(0, (pull, style.pulling))
        for card, tolerance in tempting:
            if -liking[INDEX[card]] < tolerance * stakes:
                return play(card)
        return play(max(cards, key=lambda card: liking[INDEX[card]]))

    def _forgotten(self, view: View) -> list[Card]:
        """The cards of little worth in the earlier tricks, which it takes to be still about."""
        tricks = view.table.tricks
        earlier = tricks[: max(len(tricks) - self.style.memory, 0)]
        return [c for trick in earlier for c in trick.cards if points(c, view.trump) < MEMORABLE]


def _needs_care(view: View) -> bool:
    """Habit is no guide under changed rules, nor to a betli or to what a béla may cost."""
    legal = view.legal_actions()
    if any(action.what == "betli" for action in legal) and lacking_low_cards(view) <= BETLI_LIKE:
        return True
    return bool(view.rules.changes) or (
        view.phase is Phase.MELDS and any(BELA in action.melds for action in legal)
    )


def _is_grave(view: View, word: Action) -> bool:
    doubled = view.table.bet(word.what) if word.verb is Verb.KONTRA else None
    return word.what == "betli" or word.verb is Verb.RAISE or bool(doubled and doubled.kontras)


def _pull(view: View, cards: list[Card]) -> Card | None:
    """The best trump, if the seat is to lead and a trump is still unseen."""
    if view.table.trick or not any(card[0] == view.trump for card in view.unseen):
        return None
    return max((c for c in cards if c[0] == view.trump), key=view.table.strength, default=None)
