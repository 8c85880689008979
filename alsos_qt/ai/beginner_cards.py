"""The beginner's card play: cash winners, win cheaply, feed a partner, give little away."""

from collections.abc import Sequence

from ..engine import Card, View
from ..engine.cards import points, winning_place
from ..engine.goals import Capture, NoTrick, WinGame, WinTrick
from ..engine.progress import progress
from .beginner_betli import duck
from .beginner_figures import is_unusual
from .beginner_hands import takes, unseen_around


def pick_card(view: View, cards: Sequence[Card]) -> Card:
    table = view.table
    own_goals = [table.goal_of(bet) for bet in table.bets if bet.seat == view.seat]
    if NoTrick() in own_goals or (table.contract and not table.contract.counts_points):
        return duck(view, cards)
    waits = _tricks_to_win(view, own=True)
    if due := [card for card in cards if waits.get(card) == 0]:
        return due[0]
    cards = [card for card in cards if card not in waits] or cards
    return _follow(view, cards) if table.trick else _lead(view, cards)


def _tricks_to_win(view: View, own: bool) -> dict[Card, int]:
    """The cards with which the seat, or else the other side, is to win a trick: how many later."""
    table = view.table
    return {
        card: table.tricks_before(goal)
        for bet in table.bets
        if isinstance(goal := table.goal_of(bet), WinTrick)
        if (bet.seat == view.seat if own else not table.same_side(bet.seat, view.seat))
        if progress(table, bet).made is None
        for card in goal.card.under(view.trump)
    }


def _cost(view: View, card: Card) -> tuple[bool, bool, int, int]:
    """How much it hurts to lose a card."""
    goals = map(view.table.goal_of, view.table.bets)
    named = any(card in goal.cards.under(view.trump) for goal in goals if isinstance(goal, Capture))
    return named, card[0] == view.trump, points(card, view.trump), view.table.strength(card)


def _is_master(view: View, card: Card) -> bool:
    return not unseen_around(view, card).higher


def _lead(view: View, cards: Sequence[Card]) -> Card:
    trump = view.trump
    # A plain card that the other side is saving for a later trick is forced out by its suit.
    saved = {card[0] for card, wait in _tricks_to_win(view, own=False).items() if wait > 0}
    cards = [card for card in cards if card[0] in saved - {trump}] or cards
    masters = [card for card in cards if _is_master(view, card)]
    masters.sort(key=lambda card: _cost(view, card)[1:], reverse=True)
    # A saved card must be led to its trick, unless it is a trump for the last one. So the losers
    # go while there are trumps to regain the lead with, and the trick before is won.
    waits = _tricks_to_win(view, own=True).items()
    ahead = [wait for card, wait in waits if card[0] != trump or wait < len(view.hand) - 1]
    if masters and (1 in ahead or (masters[0][0] == trump and _draws_trumps(view))):
        return masters[0]
    losers = [card for card in cards if card[0] != trump and card not in masters]
    winners = [card for card in masters if card[0] != trump]
    if ahead and losers:
        cards = losers
    elif winners:
        return winners[0]
    return min(cards, key=lambda card: _cost(view, card))


def _draws_trumps(view: View) -> bool:
    """The declarer goes on while a trump is unseen; for an unusual figure, while others follow."""
    table, trump = view.table, view.trump
    if not any(card[0] == trump for card in view.unseen):
        return False
    if not any(bet.seat == view.seat and is_unusual(view, bet.figure) for bet in table.bets):
        return view.seat == table.declarer
    own_leads = (trick.cards for trick in table.tricks if trick.leader == view.seat)
    return all(any(c[0] == trump for c in rest) for led, *rest in own_leads if led[0] == trump)


def _follow(view: View, cards: Sequence[Card]) -> Card:
    table = view.table
    place = winning_place(table.trick, view.trump)
    holder = table.after(table.leader, place)
    last = len(table.trick) == table.players - 1
    if table.same_side(holder, view.seat) and (last or _is_master(view, table.trick[place])):
        # Unless they pool, one defender has to beat the declarer: points go to the one in front.
        helps = any(bet.seat == holder and table.goal_of(bet) != WinGame() for bet in table.bets)
        ahead = table.trick_points(holder) >= table.trick_points(view.seat)
        gifts = [card for card in cards if not takes(view, card)]
        if gifts and (helps or ahead or view.rules.defenders_pool):
            return max(gifts, key=lambda card: (card[0] != view.trump, points(card, view.trump)))
    winners = [card for card in cards if takes(view, card)]
    safe = [card for card in winners if last or _is_master(view, card)]
    plain = [card for card in safe if card[0] != view.trump]
    if plain:
        return max(plain, key=lambda card: points(card, view.trump))
    if safe:
        return min(safe, key=lambda card: view.table.strength(card))
    return min(cards, key=lambda card: _cost(view, card))
