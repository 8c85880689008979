"""Every way in which the cards that a seat cannot see might lie."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from alsos_qt.engine import Card, Deal, View
from alsos_qt.engine.cards import in_order
from alsos_qt.engine.table import Holding, State

from .knowledge import may_hold, surely_held

Hands = tuple[tuple[Card, ...], ...]


def possible_hands(view: View) -> Iterator[Hands]:
    """Every way to deal the hands, by seat, that the view allows once the packets are picked up."""
    choices = [
        (frozenset(view.hand), frozenset(view.hand))
        if seat == view.seat
        else (surely_held(view, seat), may_hold(view, seat))
        for seat in range(view.table.players)
    ]

    def dealt(hands: Hands) -> Iterator[Hands]:
        seat = len(hands)
        if seat == len(choices):
            yield hands
            return
        sure, possible = choices[seat]
        free = in_order(possible.difference(sure, *hands))
        for more in combinations(free, view.sizes[seat] - len(sure)):
            yield from dealt((*hands, in_order((*sure, *more))))

    return dealt(())


def lie(view: View, hands: Sequence[tuple[Card, ...]]) -> Deal:
    """The position with these hands, and the other unseen cards in the talon."""
    holdings = [Holding(hand) for hand in hands]
    holdings[view.seat] = view.holding
    talon = in_order(set(view.unseen).difference(*hands))
    return Deal(State(view.table, tuple(holdings), ((),) * len(hands), talon))
