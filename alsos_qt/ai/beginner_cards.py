"""The beginner's card play: cash winners, win cheaply, feed a partner, give little away."""

from collections.abc import Sequence

from ..engine import Card, Figure, View
from ..engine.bets import cards_to_capture
from ..engine.cards import points, strength, winning_place


def pick_card(view: View, cards: Sequence[Card]) -> Card:
    contract = view.table.contract
    if contract is not None and not contract.counts_points:
        return _duck(view, cards)
    return _follow(view, cards) if view.table.trick else _lead(view, cards)


def _height(view: View, card: Card) -> int:
    return strength(card, view.trump, view.table.plain_order)


def _cost(view: View, card: Card) -> tuple[bool, bool, int, int]:
    """How much it hurts to lose a card."""
    named = any(card in cards_to_capture(bet.figure, view.trump) for bet in view.table.bets)
    return named, card[0] == view.trump, points(card, view.trump), _height(view, card)


def _is_master(view: View, card: Card) -> bool:
    height = _height(view, card)
    return not any(other[0] == card[0] and _height(view, other) > height for other in view.unseen)


def _takes(view: View, card: Card) -> bool:
    table = view.table
    return winning_place((*table.trick, card), view.trump, table.plain_order) == len(table.trick)


def _lead(view: View, cards: Sequence[Card]) -> Card:
    trump = view.trump
    masters = [card for card in cards if _is_master(view, card)]
    draws_trumps = view.seat == view.table.declarer and any(c[0] == trump for c in view.unseen)
    for card in sorted(masters, key=lambda card: _cost(view, card)[1:], reverse=True):
        if card[0] != trump or draws_trumps:
            return card
    return min(cards, key=lambda card: _cost(view, card))


def _follow(view: View, cards: Sequence[Card]) -> Card:
    table = view.table
    place = winning_place(table.trick, view.trump)
    holder = table.after(table.leader, place)
    last = len(table.trick) == table.players - 1
    if table.same_side(holder, view.seat) and (last or _is_master(view, table.trick[place])):
        # Only one defender has to beat the declarer, so points go to the one in front.
        helps = any(bet.seat == holder and bet.figure is not Figure.KASSZA for bet in table.bets)
        ahead = table.trick_points(holder) >= table.trick_points(view.seat)
        gifts = [card for card in cards if not _takes(view, card)]
        if gifts and (helps or ahead):
            return max(gifts, key=lambda card: (card[0] != view.trump, points(card, view.trump)))
    winners = [card for card in cards if _takes(view, card)]
    safe = [card for card in winners if last or _is_master(view, card)]
    plain = [card for card in safe if card[0] != view.trump]
    if plain:
        return max(plain, key=lambda card: points(card, view.trump))
    if safe:
        return min(safe, key=lambda card: _height(view, card))
    return min(cards, key=lambda card: _cost(view, card))


def _duck(view: View, cards: Sequence[Card]) -> Card:
    """Betli and klopitzky: lead low, and shed the highest card that loses."""
    table = view.table
    losers = [card for card in cards if table.trick and not _takes(view, card)]
    if losers:
        return max(losers, key=lambda card: _height(view, card))
    last = len(table.trick) == table.players - 1
    return (max if last else min)(cards, key=lambda card: _height(view, card))
