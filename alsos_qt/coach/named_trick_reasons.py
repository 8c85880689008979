"""What a card does for or against the bets on winning a given trick with a given card."""

from collections.abc import Iterator, Sequence

from alsos_qt.engine import Bet, Card, View
from alsos_qt.engine.goals import WinTrick
from alsos_qt.engine.progress import progress

from .figure_cards import trick_card
from .knowledge import holder_after, may_hold, opposed, opposing_cards, surely_held, surely_wins
from .reasons import CoachReason, named_tricks


def for_card(view: View, card: Card, legal: Sequence[Card]) -> Iterator[CoachReason]:
    table = view.table
    for bet in table.bets:
        goal = table.goal_of(bet)
        if not isinstance(goal, WinTrick) or progress(table, bet).made is not None:
            continue
        wait = len(view.hand) - goal.from_end  # tricks before the one that it is about
        for needed in trick_card(goal, view.trump):
            if bet.seat == view.seat and needed in view.hand:
                yield from _for_own(view, card, legal, bet, needed, wait)
            elif opposed(table, bet.seat, view.seat):
                yield from _against(view, card, bet, needed, wait)


def _for_own(
    view: View, card: Card, legal: Sequence[Card], bet: Bet, needed: Card, wait: int
) -> Iterator[CoachReason]:
    table, trump = view.table, view.trump
    number = table.tricks_in_deal - len(view.hand) + 1 + wait
    if card == needed and not wait:
        if surely_wins(view, card):
            yield named_tricks.DecidesBet(bet)
        elif holder_after(view, card) == view.seat:
            yield named_tricks.NowOrNever(bet)
    elif card == needed or not wait:
        if len(legal) > 1 and needed in legal:
            yield named_tricks.GivesUp(bet, needed, number)
    elif needed[0] == trump:
        spared = tuple(each for each in legal if each[0] == trump)
        if card[0] != trump and spared:
            until = number if number < table.tricks_in_deal else None
            yield named_tricks.KeepsTrumps(bet.figure, needed, until, spared)
        elif needed in legal:
            yield named_tricks.KeepsForTrick(bet, needed, number)
    elif wait == 1 and surely_wins(view, card):
        yield named_tricks.GainsLead(bet)
    elif not table.trick and card[0] == trump and trump in {c[0] for c in opposing_cards(view)}:
        yield named_tricks.DrawsForTrick(bet, needed)
    elif needed in legal:
        yield named_tricks.KeepsForTrick(bet, needed, number)


def _against(view: View, card: Card, bet: Bet, needed: Card, wait: int) -> Iterator[CoachReason]:
    leading, plain = not view.table.trick, needed[0] != view.trump
    if not wait:
        if surely_wins(view, card):
            yield named_tricks.DecidesBet(bet)
        elif leading and plain and card[0] != needed[0]:
            yield named_tricks.ShutsOut(bet, needed)
    elif leading and card[0] == needed[0] and needed in surely_held(view, bet.seat):
        suit = {each for each in may_hold(view, bet.seat) if each[0] == card[0]}
        if len(suit & surely_held(view, bet.seat)) <= wait:  # or its guards outlast the attack
            yield named_tricks.ForcesOut(bet, needed, surely=len(suit) == 1)
    elif wait == 1 and plain and surely_wins(view, card):
        yield named_tricks.GainsLead(bet)
