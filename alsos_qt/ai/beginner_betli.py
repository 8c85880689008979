"""The beginner in betli and klopitzky, where tricks are to be avoided."""

from collections.abc import Sequence

from ..engine import Card, Contract, View
from ..engine.cards import SUITS
from .beginner_hands import takes, unseen_around


def lacking_low_cards(view: View) -> int:
    """0 for a hand that can duck every lead, and more for each low card that it lacks."""
    order = view.rules.base.betli_order
    suits = (sorted(order.index(c[1]) for c in view.hand if c[0] == suit) for suit in SUITS)
    return sum(map(suit_danger, suits))


def suit_danger(heights: Sequence[int]) -> int:
    """For one's cards in a suit, each as the number of cards below it, lowest first."""
    return max((0, *(height - 2 * place for place, height in enumerate(heights))))


def duck(view: View, cards: Sequence[Card]) -> Card:
    """Lead low, and shed the highest card that loses."""
    table = view.table
    if table.contract is Contract.BETLI and view.rules.betli_overtake:
        own = view.seat == table.declarer
        return _declare_overtaking(view, cards) if own else _defend_overtaking(view, cards)
    if losers := [card for card in cards if table.trick and not takes(view, card)]:
        return max(losers, key=table.strength)
    last = len(table.trick) == table.players - 1
    return (max if last else min)(cards, key=table.strength)


def _declare_overtaking(view: View, cards: Sequence[Card]) -> Card:
    """A card with an unseen one below it can be forced to win, so it goes at the first chance."""
    table = view.table
    if table.trick and takes(view, cards[0]):
        return min(cards, key=table.strength)
    if not table.trick:
        # Whoever can must overtake it, so a lead needs only higher cards somewhere.
        safety = min(3, max(unseen_around(view, card).higher for card in cards))
        cards = [card for card in cards if unseen_around(view, card).higher >= safety]
    return max(cards, key=lambda card: (unseen_around(view, card).lower, table.strength(card)))


def _defend_overtaking(view: View, cards: Sequence[Card]) -> Card:
    """Keep the trick low until the declarer has played, in a suit that the declarer may hold."""
    table = view.table
    assert table.declarer is not None
    if not table.trick:
        void = {
            trick.cards[0][0]
            for trick in table.tricks
            if trick.card_of(table.declarer)[0] != trick.cards[0][0]
        }
        return min(
            cards,
            key=lambda card: (
                card[0] in void,
                unseen_around(view, card).higher == 0,
                table.strength(card),
            ),
        )
    waits = (table.declarer - table.leader) % table.players > len(table.trick)
    return (min if waits and takes(view, cards[0]) else max)(cards, key=table.strength)
