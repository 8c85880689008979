"""What a hand holds for a contract, and for or against a bet."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, takewhile
from typing import assert_never

from alsos_qt.engine import Bet, Card, Contract, Meld, Phase, Rules, View
from alsos_qt.engine.cards import SUITS, TRUMP_ORDER, strength
from alsos_qt.engine.goals import AllTricks, Capture, NoTrick, ReachPoints, WinGame, WinTrick
from alsos_qt.engine.melds import BELA, find_melds
from alsos_qt.engine.phases.exchange import is_prize, key_card

from .reasons import CoachReason, bets, hand, named_tricks
from .reasons import melds as meld_reasons


def suit_held(view: View, suit: str) -> tuple[Card, ...]:
    """The hand's cards of the suit, highest first as if they were trumps."""
    return tuple(suit + rank for rank in reversed(TRUMP_ORDER) if suit + rank in view.hand)


def for_contract(view: View, contract: Contract) -> Iterator[CoachReason]:
    trump, table = contract.trump, view.table
    if contract is Contract.BETLI:
        yield from _for_betli(view)
        return
    yield from _trumps_held(view, trump)
    yield from _pooling(view)
    key = key_card(table)
    may_swap = table.rules.plain_swap or is_prize(table, table.talon.top)
    if not table.bets and trump == table.talon.indicator[0] and may_swap and key in view.hand:
        assert key
        yield meld_reasons.MaySwap(key, table.talon.indicator)
    if not table.picked_up and (melds := telling(find_melds(view.hand, trump, view.rules), view)):
        yield meld_reasons.MeldsHeld(melds)
    yield from _high_cards(view, trump)


def against_contract(view: View, contract: Contract) -> Iterator[CoachReason]:
    """What to weigh before bidding on a weak hand."""
    if contract is Contract.BETLI:
        if cards := _betli_extremes(view, max):
            yield hand.HighestCards(cards)
        yield from _no_ducking(view)
    else:
        yield from islice(for_contract(view, contract), 1)
        yield from _pooling(view)


def telling(melds: Iterable[Meld], view: View) -> tuple[Meld, ...]:
    """The melds that bring points or double a stake."""
    doubling = None if view.rules.base.silent_bela else BELA
    return tuple(meld for meld in melds if meld.points(view.rules) or meld == doubling)


def pooled(rules: Rules) -> bool:
    """Whether there are two defenders whose points count together."""
    return rules.defenders_pool and rules.players > 2


def _pooling(view: View) -> Iterator[CoachReason]:
    if pooled(view.rules):
        yield bets.PointsPooled()


def longer_suit(view: View) -> Iterator[CoachReason]:
    """A suit for the second round, if the hand has more of it than of the indicator's."""
    best = max(SUITS, key=lambda suit: len(suit_held(view, suit)))
    held = suit_held(view, best)
    if len(held) > max(2, len(suit_held(view, view.table.talon.indicator[0]))):
        yield hand.LongerSuit(best, held)


def for_bet(view: View, bet: Bet) -> Iterator[CoachReason]:
    """What the hand has to do with a bet, whoever's it is."""
    own = bet.seat == view.seat
    match goal := view.table.goal_of(bet):
        case NoTrick():
            yield from _for_betli(view)
        case Capture(cards):
            yield from _for_capture(view, cards.under(view.trump), own)
        case WinTrick(card):
            yield from _for_trick(view, card.under(view.trump), own)
        case ReachPoints():
            yield from _points_needed(view, bet, goal)
            yield from _strength(view)
        case AllTricks():
            yield from _strength(view)
        case WinGame():
            yield from _for_game(view)
        case _:
            assert_never(goal)


def _for_game(view: View) -> Iterator[CoachReason]:
    table = view.table
    melds = [table.meld_points(seat) for seat in range(table.players)]
    if any(melds) and table.declarer is not None:
        declarer = melds.pop(table.declarer)
        yield meld_reasons.MeldBalance(
            declarer, view.rules.points_to_beat(melds), pooled(view.rules)
        )
    assert table.contract
    yield from for_contract(view, table.contract)


def _for_trick(view: View, named: tuple[Card, ...], own: bool) -> Iterator[CoachReason]:
    """A card wins a late trick once the other trumps are gone, so it is they that count."""
    for card in named:
        if card in view.hand and not own:
            yield bets.HoldsAgainst((card,))
        elif card in view.hand and card[0] != view.trump:
            yield bets.HoldsSome((card,))
            out = sum(other[0] == card[0] for other in view.unseen)
            yield named_tricks.SuitGuards(card[0], len(suit_held(view, card[0])) - 1, out)
    yield from trump_length(view)
    yield from _top_trumps(view)


def _points_needed(view: View, bet: Bet, goal: ReachPoints) -> Iterator[CoachReason]:
    need = goal.needed(view.trump)
    if not goal.with_melds:
        yield bets.PointsNeeded(need)
    elif view.phase is Phase.LATE_TALK:  # the only talk that comes after the melds are settled
        counted = view.table.meld_points(bet.seat)
        yield bets.PointsNeeded(max(need - counted, 0), from_melds=counted)
    else:
        yield bets.PointsWithMelds(need)
        over = view.phase is Phase.KONTRA_TALK
        melds = view.holding.declared if over else find_melds(view.hand, view.trump, view.rules)
        if bet.seat == view.seat and (melds := telling(melds, view)):
            yield meld_reasons.MeldsHeld(melds)


def _strength(view: View) -> Iterator[CoachReason]:
    yield from _trumps_held(view, view.trump)
    yield from _high_cards(view, view.trump)


def _trumps_held(view: View, trump: str | None) -> Iterator[CoachReason]:
    if trump:
        yield hand.TrumpsHeld(trump, suit_held(view, trump))


def _for_capture(view: View, named: tuple[Card, ...], own: bool) -> Iterator[CoachReason]:
    table = view.table
    held = tuple(card for card in named if card in view.hand)
    buried = tuple(card for card in named if card in table.talon.face_up)
    if buried:
        yield bets.InTalon(buried)
    if not own:
        if held:
            yield bets.HoldsAgainst(held)
    elif held == named:
        yield bets.HoldsAll()
    else:
        if held:
            yield bets.HoldsSome(held)
        if missing := tuple(card for card in named if card in view.unseen):
            yield bets.MustCapture(missing)
    yield from _top_trumps(view)
    yield from trump_length(view)


def _top_trumps(view: View) -> Iterator[CoachReason]:
    order = [f"{view.trump}{rank}" for rank in reversed(TRUMP_ORDER)]
    top = tuple(takewhile(lambda card: card in view.hand, order))
    if len(top) > 1:
        yield hand.TopTrumps(len(top))


def trump_length(view: View) -> Iterator[CoachReason]:
    if view.trump:
        held = suit_held(view, view.trump)
        out = sum(card[0] == view.trump for card in view.unseen)
        yield hand.TrumpLength(len(held), most_out=out)


def _high_cards(view: View, trump: str | None) -> Iterator[CoachReason]:
    aced = [suit for suit in SUITS if suit != trump and suit + "A" in view.hand]
    if high := tuple(suit + rank for suit in aced for rank in "AX" if suit + rank in view.hand):
        yield hand.HighCards(high)


def _for_betli(view: View) -> Iterator[CoachReason]:
    if cards := _betli_extremes(view, min):
        yield hand.LowestCards(cards)
    yield from _no_ducking(view)


def _no_ducking(view: View) -> Iterator[CoachReason]:
    if view.rules.betli_overtake:
        yield hand.NoDucking()


def _betli_extremes(view: View, extreme: Callable[[list[int]], int]) -> tuple[Card, ...]:
    """The hand's cards that are the `extreme` beside the unseen ones of their suit."""
    order = view.rules.base.betli_order

    def is_extreme(card: Card) -> bool:
        suit = [card, *(other for other in view.unseen if other[0] == card[0])]
        places = [strength(each, None, order) for each in suit]
        return extreme(places) == places[0]

    return tuple(filter(is_extreme, view.hand))
