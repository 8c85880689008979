"""What a hand holds for a contract, for or against a bet, and in the exchange."""

from collections.abc import Iterator
from itertools import takewhile

from alsos_qt.engine import Action, Bet, Card, Contract, Figure, Phase, View
from alsos_qt.engine.actions import SWAP_BOTH
from alsos_qt.engine.bets import POINT_FIGURES, cards_to_capture
from alsos_qt.engine.cards import SUITS, TRUMP_ORDER, points, strength, total_points
from alsos_qt.engine.melds import find_melds
from alsos_qt.engine.phases.exchange import is_prize, key_card

from .why import Kind, Why


def suit_held(view: View, suit: str) -> tuple[Card, ...]:
    """Highest first, as trumps."""
    return tuple(suit + rank for rank in reversed(TRUMP_ORDER) if suit + rank in view.hand)


def for_contract(view: View, contract: Contract) -> Iterator[Why]:
    trump, table = contract.trump, view.table
    if contract is Contract.BETLI:
        yield from _lowest_cards(view)
        return
    yield from _trumps_held(view, trump)
    key = key_card(table)
    may_swap = table.rules.plain_swap or is_prize(table, table.talon.top)
    if not table.bets and trump == table.talon.indicator[0] and may_swap and key in view.hand:
        yield Why(Kind.MAY_SWAP, (key, table.talon.indicator))
    if not table.picked_up and (melds := find_melds(view.hand, trump)):
        yield Why(Kind.MELDS_HELD, melds=melds)
    yield from _high_cards(view, trump)


def longer_suit(view: View) -> Iterator[Why]:
    """A suit for the second round, if the hand has more of it than of the indicator's."""
    best = max(SUITS, key=lambda suit: len(suit_held(view, suit)))
    held = suit_held(view, best)
    if len(held) > max(2, len(suit_held(view, view.table.talon.indicator[0]))):
        yield Why(Kind.LONGER_SUIT, held, suit=best)


def for_bet(view: View, bet: Bet) -> Iterator[Why]:
    """What the hand has to do with a bet, whoever's it is."""
    table = view.table
    own = bet.seat == view.seat
    if Figure.BETLI in (bet.figure, table.contract):
        yield from _lowest_cards(view)
    elif named := cards_to_capture(bet.figure, view.trump):
        yield from _for_capture(view, named, own)
    elif bet.figure is Figure.ULTIMO:
        yield from _trump_length(view)
        yield from _top_trumps(view)
    elif bet.figure in POINT_FIGURES:
        yield from _points_needed(view, bet)
        yield from _strength(view)
    elif bet.figure is Figure.VOLAT:
        yield from _strength(view)
    else:
        melds = [table.meld_points(seat) for seat in range(table.players)]
        if any(melds) and table.declarer is not None:
            yield Why(Kind.MELD_BALANCE, count=melds.pop(table.declarer), other=max(melds))
        assert table.contract
        yield from for_contract(view, table.contract)


def _points_needed(view: View, bet: Bet) -> Iterator[Why]:
    need = view.rules.threshold(bet.figure, view.trump)
    if bet.figure is not Figure.KETSZAZAS:
        yield Why(Kind.POINTS_NEEDED, count=need)
    elif view.phase is Phase.LATE_TALK:  # the only talk that comes after the melds are settled
        counted = view.table.meld_points(bet.seat)
        yield Why(Kind.POINTS_NEEDED, count=max(need - counted, 0), other=counted)
    else:
        yield Why(Kind.POINTS_WITH_MELDS, count=need)
        over = view.phase is Phase.KONTRA_TALK
        melds = view.holding.declared if over else find_melds(view.hand, view.trump)
        if melds and bet.seat == view.seat:
            yield Why(Kind.MELDS_HELD, melds=melds)


def _strength(view: View) -> Iterator[Why]:
    yield from _trumps_held(view, view.trump)
    yield from _high_cards(view, view.trump)


def _trumps_held(view: View, trump: str | None) -> Iterator[Why]:
    if trump:
        held = suit_held(view, trump)
        yield Why(Kind.TRUMPS_HELD if held else Kind.NO_TRUMPS_HELD, held, suit=trump)


def for_swap(view: View, action: Action) -> Iterator[Why]:
    talon, key = view.table.talon, key_card(view.table)
    took = (talon.under, talon.top) if action == SWAP_BOTH and talon.top else (talon.under,)
    yield Why(Kind.SWAP_GAINS, took, total_points(took, view.trump))
    before = find_melds(view.hand, view.trump)
    after = find_melds([*(card for card in view.hand if card != key), *took], view.trump)
    if sum(meld.points for meld in after) > sum(meld.points for meld in before):
        yield Why(Kind.SWAP_MAKES, melds=tuple(meld for meld in after if meld not in before))


def against_swap(view: View) -> Iterator[Why]:
    key = key_card(view.table)
    assert key
    before = find_melds(view.hand, view.trump)
    swapped = [*(card for card in view.hand if card != key), view.table.talon.under]
    after = find_melds(swapped, view.trump)
    if sum(meld.points for meld in after) < sum(meld.points for meld in before):
        yield Why(Kind.SWAP_BREAKS, melds=tuple(meld for meld in before if meld not in after))
    if key[1] == "7":
        yield Why(Kind.KEEPS_SEVEN, (key,))
        yield from _trump_length(view)


def for_discard(view: View, card: Card) -> Iterator[Why]:
    kept = [each for each in view.hand if each != card]
    yield Why(Kind.DISCARD_WORTH, count=points(card, view.trump))
    if all(each[0] != card[0] for each in kept):
        yield Why(Kind.LAST_OF_SUIT, suit=card[0])
    if (melds := find_melds(kept, view.trump)) and melds == find_melds(view.hand, view.trump):
        yield Why(Kind.MELDS_HELD, melds=melds)


def _for_capture(view: View, named: tuple[Card, ...], own: bool) -> Iterator[Why]:
    table = view.table
    held = tuple(card for card in named if card in view.hand)
    buried = tuple(card for card in named if card in table.talon.face_up)
    if buried:
        yield Why(Kind.IN_TALON, buried)
    if not own:
        if held:
            yield Why(Kind.HOLDS_AGAINST, held)
    elif held == named:
        yield Why(Kind.HOLDS_ALL, held)
    else:
        if held:
            yield Why(Kind.HOLDS_SOME, held)
        if missing := tuple(card for card in named if card in view.unseen):
            yield Why(Kind.MUST_CAPTURE, missing)
    yield from _top_trumps(view)
    yield from _trump_length(view)


def _top_trumps(view: View) -> Iterator[Why]:
    order = [f"{view.trump}{rank}" for rank in reversed(TRUMP_ORDER)]
    top = tuple(takewhile(lambda card: card in view.hand, order))
    if len(top) > 1:
        yield Why(Kind.TOP_TRUMPS, top, len(top))


def _trump_length(view: View) -> Iterator[Why]:
    if view.trump:
        held = suit_held(view, view.trump)
        out = sum(card[0] == view.trump for card in view.unseen)
        yield Why(Kind.TRUMP_LENGTH, count=len(held), other=out)


def _high_cards(view: View, trump: str | None) -> Iterator[Why]:
    """Plain aces, and the tens behind them."""
    aced = [suit for suit in SUITS if suit != trump and suit + "A" in view.hand]
    if high := tuple(suit + rank for suit in aced for rank in "AX" if suit + rank in view.hand):
        yield Why(Kind.HIGH_CARDS, high)


def _lowest_cards(view: View) -> Iterator[Why]:
    order = view.rules.base.betli_order

    def lowest(card: Card) -> bool:
        suit = (other for other in view.unseen if other[0] == card[0])
        return all(strength(other, None, order) > strength(card, None, order) for other in suit)

    if cards := tuple(filter(lowest, view.hand)):
        yield Why(Kind.LOWEST_CARDS, cards)
