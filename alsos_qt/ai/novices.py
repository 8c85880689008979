"""The two regulars below the beginner. Like it, they need no compiled core."""

from threading import Event

from ..engine import Action, Card, Verb, View
from ..engine.actions import play
from ..engine.cards import points
from .beginner import Beginner
from .beginner_cards import pick_card
from .beginner_hands import aces_in, takes

_RAISING = (Verb.ANNOUNCE, Verb.KONTRA, Verb.GYERUNK, Verb.RAISE)


class Timid(Beginner):
    """Bids only a strong hand, never doubles, and is loath to lead a trump."""

    def boldness(self, view: View) -> float:
        return -2.2

    def _decide(self, view: View, legal: tuple[Action, ...], cancel: Event | None) -> Action:
        meek = tuple(each for each in legal if each.verb not in _RAISING[1:])
        action = super()._decide(view, meek, cancel)
        if action.verb is not Verb.PLAY or view.table.trick or action.what[0] != view.trump:
            return action
        plain = [card for card in _cards(legal) if card[0] != view.trump]
        return play(pick_card(view, plain)) if plain else action


class Novice(Beginner):
    """Bids on its aces, knows no figure and no kontra, and remembers no card: it leads its best,
    and wins a trick with its best."""

    def boldness(self, view: View) -> float:
        return 1.5 * aces_in(view)

    def _decide(self, view: View, legal: tuple[Action, ...], cancel: Event | None) -> Action:
        action = super()._decide(view, tuple(e for e in legal if e.verb not in _RAISING), cancel)
        contract = view.table.contract
        if action.verb is not Verb.PLAY or not (contract and contract.counts_points):
            return action
        cards = _cards(legal)
        hopeful = [card for card in cards if not view.table.trick or takes(view, card)]
        choose = max if hopeful else min
        return play(choose(hopeful or cards, key=lambda card: points(card, view.trump)))


def _cards(legal: tuple[Action, ...]) -> list[Card]:
    return [action.what for action in legal if action.verb is Verb.PLAY]
