"""What a hand holds for a contract or a bet. Only the facts that point one way are given:
those that speak for this seat's side if the hand is `strong`, and else those against it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import assert_never

from alsos_qt.engine import Bet, Card, Contract, Meld, Phase, Rules, View
from alsos_qt.engine.cards import SUITS, TRUMP_ORDER, in_order, strength
from alsos_qt.engine.goals import AllTricks, Capture, NoTrick, ReachPoints, WinGame, WinTrick
from alsos_qt.engine.melds import BELA, find_melds
from alsos_qt.engine.phases.exchange import is_prize, key_card

from .reasons import CoachReason, bets, hand, named_tricks
from .reasons import melds as meld_reasons


def suit_held(view: View, suit: str) -> tuple[Card, ...]:
    """The hand's cards of the suit, highest first as if they were trumps."""
    return tuple(suit + rank for rank in reversed(TRUMP_ORDER) if suit + rank in view.hand)


def for_contract(view: View, contract: Contract, strong: bool) -> Iterator[CoachReason]:
    trump, table = contract.trump, view.table
    if contract is Contract.BETLI:
        yield from _for_betli(view, safe=strong)
        return
    if trump:
        yield hand.TrumpsHeld(trump, suit_held(view, trump))
    if not strong:
        yield from _weaknesses(view, trump)
        yield from [bets.PointsPooled()] * (pooled(view.rules) and not table.bets)
        return
    if not table.bets:
        yield from _may_swap(view, trump)
    if not table.picked_up and (melds := telling(find_melds(view.hand, trump, view.rules), view)):
        yield meld_reasons.MeldsHeld(melds)
    aced = [suit for suit in SUITS if suit != trump and suit + "A" in view.hand]
    if high := tuple(suit + rank for suit in aced for rank in "AX" if suit + rank in view.hand):
        yield hand.HighCards(high, bool(trump))


def _may_swap(view: View, trump: str | None) -> Iterator[CoachReason]:
    table, key = view.table, key_card(view.table)
    allowed = not table.picked_up and (table.rules.plain_swap or is_prize(table, table.talon.top))
    if key and allowed and trump == table.talon.indicator[0] and key in view.hand:
        yield meld_reasons.MaySwap(key, table.talon.indicator)


def _weaknesses(view: View, trump: str | None) -> Iterator[CoachReason]:
    best = (trump + rank for rank in TRUMP_ORDER[:-3:-1]) if trump else ()
    lacking = tuple(card for card in best if card in view.unseen)
    if lacking and any(card[0] == trump for card in view.hand):
        yield hand.Lacks(lacking)
    aces = tuple(card for card in view.hand if card[1] == "A" and card[0] != trump)
    if len(aces) < 2:
        yield hand.FewAces(aces, bool(trump))


def telling(melds: Iterable[Meld], view: View) -> tuple[Meld, ...]:
    """The melds that bring points or double a stake."""
    doubling = None if view.rules.base.silent_bela else BELA
    return tuple(meld for meld in melds if meld.points(view.rules) or meld == doubling)


def pooled(rules: Rules) -> bool:
    """Whether there are two defenders whose points count together."""
    return rules.defenders_pool and rules.players > 2


def for_bet(view: View, bet: Bet, strong: bool) -> Iterator[CoachReason]:
    """What the hand has to do with a bet, whoever's it is."""
    own, contract = bet.seat == view.seat, view.table.contract
    assert contract
    match goal := view.table.goal_of(bet):
        case NoTrick():
            yield from _for_betli(view, safe=strong)
        case Capture(cards):
            yield from _for_capture(view, cards.under(view.trump), own, strong)
        case WinTrick(card):
            yield from _for_trick(view, card.under(view.trump), own, strong)
        case ReachPoints():
            yield from _points_needed(view, bet, goal)
            facts = for_contract(view, contract, strong)
            yield from (fact for fact in facts if not isinstance(fact, meld_reasons.MeldsHeld))
        case AllTricks():
            yield from _surest_loser(view) if own and not strong else ()
            yield from for_contract(view, contract, strong)
        case WinGame():
            yield from _meld_balance(view, strong)
            yield from [bets.PointsPooled()] * (pooled(view.rules) and strong != own)
            yield from for_contract(view, contract, strong)
        case _:
            assert_never(goal)


def _surest_loser(view: View) -> Iterator[CoachReason]:
    card = max(view.hand, key=lambda each: len(_above(view, each)))
    if above := _above(view, card):
        yield bets.Catchable((card,), in_order(sorted(above, key=view.table.strength)[-2:]))


def _meld_balance(view: View, strong: bool) -> Iterator[CoachReason]:
    table = view.table
    assert table.declarer is not None
    melds = [table.meld_points(seat) for seat in range(table.players)]
    declarer = melds.pop(table.declarer)
    defenders = view.rules.points_to_beat(melds)
    if (
        declarer != defenders
        and ((declarer > defenders) == (view.seat == table.declarer)) == strong
    ):
        yield meld_reasons.MeldBalance(declarer, defenders, pooled(view.rules))


def _for_trick(
    view: View, named: tuple[Card, ...], own: bool, strong: bool
) -> Iterator[CoachReason]:
    """A card wins a late trick once the other trumps are gone, so it is they that count."""
    for card in named:
        if card in view.hand and not own:
            yield bets.HoldsAgainst((card,))
        elif card in view.hand and card[0] != view.trump:
            out = sum(other[0] == card[0] for other in view.unseen)
            yield named_tricks.SuitGuards(card[0], len(suit_held(view, card[0])) - 1, out)
    yield from trump_length(view)
    yield from _top_trumps(view) if strong else _weaknesses(view, view.trump)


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


def _for_capture(
    view: View, named: tuple[Card, ...], own: bool, strong: bool
) -> Iterator[CoachReason]:
    held = tuple(card for card in named if card in view.hand)
    missing = tuple(card for card in named if card in view.unseen)
    buried = tuple(card for card in named if card in view.table.talon.face_up)
    if buried and own != strong:
        yield bets.InTalon(buried)
    elif buried:
        yield from _may_swap(view, view.trump)
    elif strong:
        yield from _capture_assets(view, held, missing, own)
    else:
        yield from _capture_troubles(view, held, missing, own)
    if any(card[0] == view.trump for card in named):
        yield from trump_length(view)


def _capture_assets(
    view: View, held: tuple[Card, ...], missing: tuple[Card, ...], own: bool
) -> Iterator[CoachReason]:
    safe = tuple(card for card in held if card[0] == view.trump and not _above(view, card))
    if not own:
        if held:
            yield bets.Uncatchable(safe, held=True) if safe else bets.HoldsAgainst(held)
    elif not missing:
        yield bets.Uncatchable(safe, held=True) if safe == held else bets.HoldsAll()
    elif held:
        yield bets.HoldsSome(held, missing)
    if own and safe != held:
        yield from _top_trumps(view)


def _capture_troubles(
    view: View, held: tuple[Card, ...], missing: tuple[Card, ...], own: bool
) -> Iterator[CoachReason]:
    if own and missing:
        top = tuple(card for card in missing if card == f"{view.trump}{TRUMP_ORDER[-1]}")
        yield bets.Uncatchable(top, held=False) if top else bets.MustCapture(missing)
    elif not held:
        yield bets.HoldsNone()
    if exposed := tuple(card for card in held if _above(view, card)):
        above = in_order({other for card in exposed for other in _above(view, card)})
        yield bets.Catchable(exposed, above)


def _above(view: View, card: Card) -> list[Card]:
    """The unseen cards of its suit that beat it."""
    suit = (other for other in view.unseen if other[0] == card[0])
    return [other for other in suit if view.table.strength(other) > view.table.strength(card)]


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


def _for_betli(view: View, safe: bool) -> Iterator[CoachReason]:
    """Low cards serve the declarer and the defenders alike."""
    if cards := _betli_extremes(view, min if safe else max):
        yield hand.LowestCards(cards) if safe else hand.HighestCards(cards)
    if view.rules.betli_overtake and not safe:
        yield hand.NoDucking()


def _betli_extremes(view: View, extreme: Callable[[list[int]], int]) -> tuple[Card, ...]:
    """The hand's cards that are the `extreme` beside the unseen ones of their suit."""
    order = view.rules.base.betli_order

    def is_extreme(card: Card) -> bool:
        suit = [card, *(other for other in view.unseen if other[0] == card[0])]
        places = [strength(each, None, order) for each in suit]
        return extreme(places) == places[0]

    return tuple(filter(is_extreme, view.hand))
