"""What can truly be said for a card, from the player's own view. The weightiest comes first."""

from collections.abc import Iterator, Sequence

from alsos_qt.engine import Bet, Card, Contract, Figure, Verb, View
from alsos_qt.engine.bets import cards_to_capture
from alsos_qt.engine.cards import in_order, points, strength, total_points
from alsos_qt.engine.progress import progress

from .knowledge import holder_after, may_hold, opposed, still_to_play, surely_held, threats
from .why import Kind, Why

_CHEAP = 4  # points: a király or less
_FEW = 2


def card_reasons(view: View, card: Card) -> list[Why]:
    legal = [action.what for action in view.legal_actions() if action.verb is Verb.PLAY]
    assert view.table.contract
    if not view.table.contract.counts_points:
        return list(_shunning(view, card, legal))
    if holder_after(view, card) != view.seat:
        now = _yielding(view, card, legal)
    else:
        now = _contending(view, card) if threats(view, card) else _winning(view, card, legal)
    return [*_guarding(view, card, legal), *now, *_afterwards(view, card)]


def _guarding(view: View, card: Card, legal: Sequence[Card]) -> Iterator[Why]:
    """The trumps that could be played instead, while an ultimó needs them."""
    bet = view.table.bet(f"{Figure.ULTIMO}@{view.seat}")
    spared = tuple(each for each in legal if each[0] == view.trump)
    if bet and spared and card[0] != view.trump and progress(view.table, bet).made is None:
        yield Why(Kind.KEEPS_TRUMPS, spared, sum(each[0] == view.trump for each in view.hand))


def _rank(view: View, card: Card) -> int:
    return strength(card, view.trump, view.table.plain_order)


def _against(view: View) -> set[Card]:
    seats = (seat for seat in range(view.table.players) if opposed(view.table, seat, view.seat))
    return {card for seat in seats for card in may_hold(view, seat)}


def _higher(view: View, card: Card) -> tuple[Card, ...]:
    suit = (other for other in _against(view) if other[0] == card[0])
    return in_order(other for other in suit if _rank(view, other) > _rank(view, card))


def _wanted(view: View, cards: Sequence[Card]) -> Iterator[tuple[Bet, tuple[Card, ...]]]:
    """The open bets that name some of these cards."""
    for bet in view.table.bets:
        named = tuple(card for card in cards_to_capture(bet.figure, view.trump) if card in cards)
        if named and progress(view.table, bet).made is None:
            yield bet, named


def _winning(view: View, card: Card, legal: Sequence[Card]) -> Iterator[Why]:
    table = view.table
    trick = (*table.trick, card)
    if still_to_play(view):
        yield Why(Kind.SURE_WINNER)
    else:
        yield Why(Kind.TAKES_TRICK, count=total_points(trick, view.trump))
    for bet, cards in _wanted(view, trick):
        if bet.seat == view.seat:
            yield Why(Kind.CAPTURES, cards, bet=bet)
        elif opposed(table, bet.seat, view.seat):
            yield Why(Kind.BREAKS, cards, bet=bet)
    if not table.trick:
        yield from _drawing(view, card)
        return
    winners = [c for c in legal if holder_after(view, c) == view.seat and not threats(view, c)]
    if points(card, view.trump) > _CHEAP and (higher := _higher(view, card)):
        yield Why(Kind.BANKS_POINTS, higher, points(card, view.trump))
    elif len(winners) > 1 and card == min(winners, key=lambda each: _rank(view, each)):
        yield Why(Kind.LOWEST_WINNER)


def _contending(view: View, card: Card) -> Iterator[Why]:
    table, feared = view.table, in_order(threats(view, card))
    leading = not table.trick
    drawing = list(_drawing(view, card)) if leading else []
    yield from drawing
    if drawing and card[0] != view.trump:
        yield from _holding_back(view, card)
    elif card[0] != view.trump and all(other[0] == view.trump for other in feared):
        yield Why(Kind.ONLY_TRUMPS_BEAT, count=len(feared), suit=card[0])
    elif len(feared) <= _FEW:
        yield Why(Kind.ONLY_THESE_BEAT, feared)
    elif not leading:
        yield Why(Kind.AHEAD_SO_FAR)
    elif points(card, view.trump) <= _CHEAP:
        yield Why(Kind.CHEAP_LEAD, count=points(card, view.trump))
        yield from _holding_back(view, card)
    else:
        yield Why(Kind.MAY_LOSE, tuple(other for other in feared if other[0] == card[0]))


def _holding_back(view: View, card: Card) -> Iterator[Why]:
    """The first plain ace or ten that would be in danger if it were led instead."""
    for kept in view.hand:
        if kept == card or kept[0] == view.trump or points(kept, None) <= _CHEAP:
            continue
        if forced := next(_drawing(view, kept), None):
            yield Why(Kind.WOULD_BE_TRUMPED, (kept,), suit=kept[0], seat=forced.seat)
            return
        if _higher(view, kept):
            yield Why(Kind.TEN_WAITS, (kept,), suit=kept[0])
            return


def _drawing(view: View, card: Card) -> Iterator[Why]:
    """What a lead does to the other side's trumps."""
    table, trump = view.table, view.trump
    out = sum(other[0] == trump for other in _against(view))
    if card[0] == trump:
        held = sum(each[0] == trump for each in view.hand)
        # A low trump from a short holding only gives a trick away.
        if out and (held > out or (held > 1 and not _higher(view, card))):
            yield Why(Kind.DRAWS_TRUMPS, count=held, other=out)
        return
    for seat in still_to_play(view):
        suits = {other[0] for other in may_hold(view, seat)}
        if opposed(table, seat, view.seat) and trump in suits and card[0] not in suits:
            sure = any(other[0] == trump for other in surely_held(view, seat))
            yield Why(Kind.FORCES_TRUMP, count=int(sure), suit=card[0], seat=seat)


def _yielding(view: View, card: Card, legal: Sequence[Card]) -> Iterator[Why]:
    table, worth = view.table, points(card, view.trump)
    holder = holder_after(view, card)
    winners = [each for each in legal if holder_after(view, each) == view.seat]
    if not opposed(table, holder, view.seat):
        sure = worth and not threats(view, card)
        yield Why(Kind.FEEDS_PARTNER if sure else Kind.PARTNER_AHEAD, count=worth, seat=holder)
        if sure:
            return
    elif winners:
        kept = min(winners, key=lambda each: _rank(view, each))
        yield Why(Kind.DUCKS, (kept,), total_points((*table.trick, card), view.trump))
    else:
        yield Why(Kind.CANNOT_WIN)
    worths = [points(each, view.trump) for each in legal]
    if worth == min(worths) < max(worths):
        yield Why(Kind.FEWEST_POINTS, count=worth)
    for bet, cards in _wanted(view, [each for each in legal if each != card]):
        if not any(each == bet for each, _ in _wanted(view, [card])):
            yield Why(Kind.KEEPS_FOR_BET, cards, bet=bet)


def _afterwards(view: View, card: Card) -> Iterator[Why]:
    kept = [each for each in view.hand if each != card]
    trumps = [each for each in kept if each[0] == view.trump]
    if len(kept) == 1:
        above = (c for c in view.unseen if c[0] == view.trump)
        if trumps and all(_rank(view, other) < _rank(view, trumps[0]) for other in above):
            yield Why(Kind.KEEPS_FOR_LAST, tuple(trumps))
    elif trumps and card[0] in {c[0] for c in _against(view)} - {c[0] for c in kept}:
        yield Why(Kind.LAST_OF_SUIT, suit=card[0])


def _shunning(view: View, card: Card, legal: Sequence[Card]) -> Iterator[Why]:
    """Betli and klopitzky."""
    table = view.table
    if not table.trick:
        higher = len(_higher(view, card))
        out = sum(other[0] == card[0] for other in _against(view))
        yield Why(Kind.LEAD_RANK, count=higher, other=out - higher, suit=card[0])
        return
    defending = table.contract is Contract.BETLI and view.seat != table.declarer
    under = [each for each in legal if holder_after(view, each) != view.seat]
    if defending and holder_after(view, card) == table.declarer:
        yield Why(Kind.LEAVES_DECLARER)
    elif card[0] != table.trick[0][0]:
        yield Why(Kind.THROWS_OFF, suit=table.trick[0][0])
    elif card not in under:
        yield Why(Kind.AHEAD_SO_FAR if under or defending else Kind.CANNOT_DUCK)
    else:
        yield Why(Kind.STAYS_UNDER)
        if len(under) > 1 and card == max(under, key=lambda each: _rank(view, each)):
            yield Why(Kind.HIGHEST_SAFE)
