"""Claiming the rest of the tricks, and conceding them.

Everything here takes a view, so that no answer can tell where a card is.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from alsos_qt.engine import Card, Contract, Phase, Table, View
from alsos_qt.engine.cards import SUITS, winning_place
from alsos_qt.engine.goals import WinTrick
from alsos_qt.engine.phases.play import following

from .knowledge import holder_after, legal_cards, may_hold, still_to_play, surely_held


@dataclass(frozen=True)
class Claim:
    """One that holds however the cards lie and are played: all the rest, or in betli none.

    `line` is the order in which the cards win. In betli it is the first card; the rest duck.
    """

    line: tuple[Card, ...]

    def card(self, view: View) -> Card:
        return next((card for card in self.line if card in view.hand), None) or _ducking(view)


def claim(view: View) -> Claim | None:
    """What the seat to act can prove. A line must also make its figures of the last tricks."""
    table = view.table
    if table.phase is not Phase.PLAY or table.to_act != view.seat:
        return None
    if plays_betli(view):
        safe = (card for card in legal_cards(view) if _ducks_all_after(view, card))
        return next((Claim((card,)) for card in safe), None)
    if not _tricks_are_wanted(table):
        return None
    return next((Claim(line) for line in _lines(view) if _wins_all(view, line)), None)


def plays_betli(view: View) -> bool:
    return view.table.contract is Contract.BETLI and view.table.declarer == view.seat


def nothing_left(view: View) -> bool:
    """Whether the seat to act has no partner and can take no more tricks, whatever it plays."""
    table = view.table
    alone = table.players == 2 or table.declarer == view.seat
    if table.phase is not Phase.PLAY or not (alone and table.trick and _tricks_are_wanted(table)):
        return False
    if any(holder_after(view, card) == view.seat for card in legal_cards(view)):
        return False
    return all(card[0] != table.trump and _is_lowest(view, card) for card in view.hand)


def conceding_card(view: View) -> Card:
    """The card that gives the most away. A trick that cannot be lost stays its winner's."""
    if _tricks_are_wanted(view.table):
        return _ducking(view)
    return max(legal_cards(view), key=view.table.strength)


def _tricks_are_wanted(table: Table) -> bool:
    return bool(table.contract and table.contract.counts_points)


def _others(view: View) -> list[int]:
    return [seat for seat in range(view.table.players) if seat != view.seat]


def _outstanding(view: View, suit: str) -> list[Card]:
    """The cards of a suit that another seat may hold, lowest first."""
    cards = {card for seat in _others(view) for card in may_hold(view, seat) if card[0] == suit}
    return sorted(cards, key=view.table.strength)


def _is_lowest(view: View, card: Card) -> bool:
    strength = view.table.strength
    return all(strength(other) > strength(card) for other in _outstanding(view, card[0]))


# Taking all


def _lines(view: View) -> Iterator[tuple[Card, ...]]:
    """After each first card that holds the trick: the trumps, then the rest, each from the top."""
    table = view.table
    goals = (table.goal_of(bet) for bet in table.bets if bet.seat == view.seat)
    due = {
        len(view.hand) - goal.from_end: card
        for goal in goals
        if isinstance(goal, WinTrick) and goal.from_end <= len(view.hand)
        for card in goal.card.under(table.trump)
        if card in view.hand
    }
    free = [card for card in view.hand if card not in due.values()]
    free.sort(key=lambda card: (card[0] == table.trump, table.strength(card)), reverse=True)
    for first in [due[0]] if 0 in due else free:
        if first in legal_cards(view) and holder_after(view, first) == view.seat:
            rest = (card for card in free if card != first)
            yield first, *(due.get(turn) or next(rest) for turn in range(1, len(view.hand)))


def _wins_all(view: View, line: Sequence[Card]) -> bool:
    table, waiting = view.table, still_to_play(view)
    tricks = [(*table.trick, line[0]), *((card,) for card in line[1:])]
    return not any(
        _can_take_one(table, hand, tricks if seat in waiting else tricks[1:])
        for seat in _others(view)
        for hand in _strongest_hands(view, seat)
    )


def _strongest_hands(view: View, seat: int) -> Iterator[frozenset[Card]]:
    """For each way in which the seat's suits may be divided, the highest cards that it may hold.

    Any other lie is no more dangerous than one of these, so millions come down to hundreds.
    """
    sure, size = surely_held(view, seat), view.sizes[seat]
    free = sorted(may_hold(view, seat) - sure, key=view.table.strength, reverse=True)
    suits = [[card for card in free if card[0] == suit] for suit in SUITS]
    third = [each for each in _others(view) if each != seat]
    shared = frozenset(card for each in third for card in may_hold(view, each)) - sure
    spare = len(shared) - sum(view.sizes[each] for each in third)
    own = [sum(card not in shared for card in suit) for suit in suits]
    for counts in product(*(range(len(suit) + 1) for suit in suits)):
        from_third = sum(max(0, count - alone) for count, alone in zip(counts, own, strict=True))
        if len(sure) + sum(counts) == size and from_third <= spare:
            yield sure.union(*(suit[:count] for suit, count in zip(suits, counts, strict=True)))


def _can_take_one(table: Table, hand: frozenset[Card], tricks: list[tuple[Card, ...]]) -> bool:
    """Whether the hand can win one of the tricks, each given up to the claimer's card."""
    hands = {hand}
    for trick in tricks:
        after: set[frozenset[Card]] = set()
        for held in hands:
            cards = sorted(following(trick, table.trump, held), key=table.strength, reverse=True)
            if winning_place((*trick, cards[0]), table.trump, table.plain_order) == len(trick):
                return True
            lowest = {card[0]: card for card in cards}
            after.update(held - {card} for card in lowest.values())
        hands = after
    return False


# Taking none


def _ducking(view: View) -> Card:
    """The highest card that stays under the trick so far; failing that, the lowest."""
    cards, strength = legal_cards(view), view.table.strength
    under = [card for card in cards if holder_after(view, card) != view.seat]
    return max(under, key=strength) if under else min(cards, key=strength)


def _is_exit(view: View, card: Card) -> bool:
    """Whether a later seat must beat it: it cannot be without the suit, and has nothing lower."""
    return _is_lowest(view, card) and any(
        any(each[0] == card[0] for each in surely_held(view, seat))
        or sum(each[0] != card[0] for each in may_hold(view, seat)) < view.sizes[seat]
        for seat in still_to_play(view)
    )


def _ducks_all_after(view: View, first: Card) -> bool:
    table = view.table
    if holder_after(view, first) == view.seat and not _is_exit(view, first):
        return False
    rest = sorted((card for card in view.hand if card != first), key=table.strength)
    if table.rules.betli_overtake:
        return all(_is_lowest(view, card) for card in rest)
    # The n-th lowest of a suit must go under the n-th lowest that is out.
    return all(
        table.strength(own) < table.strength(other)
        for suit in SUITS
        for own, other in zip(
            (card for card in rest if card[0] == suit), _outstanding(view, suit), strict=False
        )
    )
