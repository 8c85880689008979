"""What can truly be said for a card, from the player's own view. The weightiest comes first."""

from collections.abc import Iterator, Sequence

from alsos_qt.engine import Bet, Card, Contract, Verb, View
from alsos_qt.engine.cards import in_order, points, total_points
from alsos_qt.engine.events import Trick
from alsos_qt.engine.goals import ReachPoints
from alsos_qt.engine.phases.play import overtaking
from alsos_qt.engine.progress import progress

from . import named_trick_reasons
from .figure_cards import to_capture
from .knowledge import (
    holder_after,
    may_hold,
    opposed,
    opposing_cards,
    still_to_play,
    surely_held,
    threats,
)
from .reasons import CoachReason, bets, ducking, tricks

_CHEAP = 4  # points: a király or less
_FEW = 2


def card_reasons(view: View, card: Card) -> list[CoachReason]:
    legal = [action.what for action in view.legal_actions() if action.verb is Verb.PLAY]
    assert view.table.contract
    if not view.table.contract.counts_points:
        return list(_shunning(view, card, legal))
    if holder_after(view, card) != view.seat:
        now = _yielding(view, card, legal)
    else:
        now = _contending(view, card) if threats(view, card) else _winning(view, card, legal)
    return [*named_trick_reasons.for_card(view, card, legal), *now, *_afterwards(view, card)]


def _higher(view: View, card: Card) -> tuple[Card, ...]:
    suit = (other for other in opposing_cards(view) if other[0] == card[0])
    return in_order(
        other for other in suit if view.table.strength(other) > view.table.strength(card)
    )


def _wanted(view: View, cards: Sequence[Card]) -> Iterator[tuple[Bet, tuple[Card, ...]]]:
    """The open bets that must capture some of these cards."""
    for bet in view.table.bets:
        goal = view.table.goal_of(bet)
        named = tuple(card for card in to_capture(goal, view.trump) if card in cards)
        if named and progress(view.table, bet).made is None:
            yield bet, named


def _winning(view: View, card: Card, legal: Sequence[Card]) -> Iterator[CoachReason]:
    table = view.table
    trick = (*table.trick, card)
    if still_to_play(view):
        yield tricks.SureWinner()
    else:
        yield tricks.TakesTrick(total_points(trick, view.trump))
    yield from _settling_points(view, trick)
    for bet, cards in _wanted(view, trick):
        if bet.seat == view.seat:
            yield bets.Captures(bet, cards)
        elif opposed(table, bet.seat, view.seat):
            yield bets.Breaks(bet, cards)
    if not table.trick:
        yield from _drawing(view, card)
        return
    winners = [c for c in legal if holder_after(view, c) == view.seat and not threats(view, c)]
    if points(card, view.trump) > _CHEAP and (higher := _higher(view, card)):
        yield tricks.BanksPoints(points(card, view.trump), higher)
    elif len(winners) > 1 and card == min(winners, key=lambda each: view.table.strength(each)):
        yield tricks.LowestWinner()


def _settling_points(view: View, trick: tuple[Card, ...]) -> Iterator[CoachReason]:
    """The bets on points that are settled once this seat takes the trick, which has these cards."""
    table = view.table
    for bet in table.bets:
        stands = progress(table, bet)
        if not isinstance(table.goal_of(bet), ReachPoints) or stands.made is not None:
            continue
        if bet.seat == view.seat and stands.have + total_points(trick, view.trump) >= stands.need:
            yield bets.ReachesPoints(bet, stands.need)
        elif opposed(table, bet.seat, view.seat) and len(trick) == table.players:
            tricks_after = (*table.tricks, Trick(table.leader, trick, view.seat))
            if progress(table._replace(trick=(), tricks=tricks_after), bet).made is False:
                yield bets.DeniesPoints(bet, stands.need)


def _contending(view: View, card: Card) -> Iterator[CoachReason]:
    table, feared = view.table, in_order(threats(view, card))
    leading = not table.trick
    drawing = list(_drawing(view, card)) if leading else []
    yield from drawing
    if drawing and card[0] != view.trump:
        yield from _holding_back(view, card)
    elif card[0] != view.trump and all(other[0] == view.trump for other in feared):
        yield tricks.OnlyTrumpsBeat(card[0])
    elif len(feared) <= _FEW:
        yield tricks.OnlyTheseBeat(feared)
    elif not leading:
        yield tricks.AheadSoFar()
    elif points(card, view.trump) <= _CHEAP:
        yield tricks.CheapLead(points(card, view.trump))
        yield from _holding_back(view, card)
    else:
        yield tricks.MayLose(tuple(other for other in feared if other[0] == card[0]))


def _holding_back(view: View, card: Card) -> Iterator[CoachReason]:
    """The first plain ace or ten that would be in danger if it were led instead."""
    for kept in view.hand:
        if kept == card or kept[0] == view.trump or points(kept, None) <= _CHEAP:
            continue
        if forced := next(_forcing(view, kept), None):
            yield tricks.WouldBeTrumped(kept, forced.seat)
            return
        if _higher(view, kept):
            yield tricks.TenWaits(kept)
            return


def _drawing(view: View, card: Card) -> Iterator[CoachReason]:
    """What a lead does to the other side's trumps."""
    if card[0] != view.trump:
        yield from _forcing(view, card)
        return
    held = sum(each[0] == view.trump for each in view.hand)
    out = sum(other[0] == view.trump for other in opposing_cards(view))
    # A low trump from a short holding only gives a trick away.
    if out and (held > out or (held > 1 and not _higher(view, card))):
        yield tricks.DrawsTrumps(held, out)


def _forcing(view: View, card: Card) -> Iterator[tricks.ForcesTrump]:
    """The opponents who are out of a plain lead's suit, and may have a trump for it."""
    table, trump = view.table, view.trump
    for seat in still_to_play(view):
        suits = {other[0] for other in may_hold(view, seat)}
        if opposed(table, seat, view.seat) and trump in suits and card[0] not in suits:
            sure = any(other[0] == trump for other in surely_held(view, seat))
            yield tricks.ForcesTrump(seat, card[0], sure)


def _yielding(view: View, card: Card, legal: Sequence[Card]) -> Iterator[CoachReason]:
    table, worth = view.table, points(card, view.trump)
    holder = holder_after(view, card)
    winners = [each for each in legal if holder_after(view, each) == view.seat]
    if not opposed(table, holder, view.seat):
        if worth and not threats(view, card):
            yield tricks.FeedsPartner(worth, view.rules.defenders_pool)
            return
        yield tricks.PartnerAhead(holder)
    elif winners:
        kept = min(winners, key=lambda each: view.table.strength(each))
        yield tricks.Ducks(total_points((*table.trick, card), view.trump), kept)
    else:
        yield tricks.CannotWin()
    worths = [points(each, view.trump) for each in legal]
    if worth == min(worths) < max(worths):
        yield tricks.FewestPoints(worth)
    for bet, cards in _wanted(view, [each for each in legal if each != card]):
        if not any(each == bet for each, _ in _wanted(view, [card])):
            yield bets.KeepsForBet(bet, cards)


def _afterwards(view: View, card: Card) -> Iterator[CoachReason]:
    kept = [each for each in view.hand if each != card]
    trumps = [each for each in kept if each[0] == view.trump]
    if len(kept) == 1:
        above = (c for c in view.unseen if c[0] == view.trump)
        if trumps and all(
            view.table.strength(other) < view.table.strength(trumps[0]) for other in above
        ):
            yield tricks.KeepsForLast(trumps[0])
    elif trumps and card[0] in {c[0] for c in opposing_cards(view)} - {c[0] for c in kept}:
        yield tricks.LastOfSuit(card[0])


def _shunning(view: View, card: Card, legal: Sequence[Card]) -> Iterator[CoachReason]:
    """The reasons where tricks are shunned: in betli and klopitzky."""
    table = view.table
    if not table.trick:
        higher = len(_higher(view, card))
        out = sum(other[0] == card[0] for other in opposing_cards(view))
        yield ducking.LeadRank(card[0], higher, lower=out - higher)
        yield from _passed_on(view, card)
        return
    defending = table.contract is Contract.BETLI and view.seat != table.declarer
    under = [each for each in legal if holder_after(view, each) != view.seat]
    if defending and holder_after(view, card) == table.declarer:
        yield ducking.LeavesDeclarer()
    elif card[0] != table.trick[0][0]:
        yield ducking.ThrowsOff(led=table.trick[0][0])
    elif card not in under:
        barred = tuple(each for each in view.hand if each[0] == card[0] and each not in legal)
        if barred:
            yield ducking.MustOvertake(barred)
        else:
            yield tricks.AheadSoFar() if under or defending else ducking.CannotDuck()
        yield from _passed_on(view, card)
    else:
        yield ducking.StaysUnder()
        if len(under) > 1 and card == max(under, key=lambda each: view.table.strength(each)):
            yield ducking.HighestSafe()


def _passed_on(view: View, card: Card) -> Iterator[CoachReason]:
    """For the best card so far: that a later seat may have to take the trick from it."""
    table = view.table._replace(trick=(*view.table.trick, card))
    if overtaking(table, in_order(threats(view, card))):
        yield ducking.OthersMustOvertake(card[0])
