"""Best play for one bet with every hand open: the cards that win it, and how the play runs."""

from collections.abc import Sequence
from threading import Event
from typing import NamedTuple

from alsos_qt.ai.beginner_cards import pick_card
from alsos_qt.ai.open_hand import card_values
from alsos_qt.engine import Bet, Card, Deal, Table
from alsos_qt.engine.actions import play
from alsos_qt.engine.cards import LAST_TRICK_POINTS, total_points
from alsos_qt.engine.events import Trick
from alsos_qt.engine.goals import ReachPoints, WinGame
from alsos_qt.engine.melds import BELA
from alsos_qt.engine.progress import progress

from .knowledge import legal_cards


class SolvedLine(NamedTuple):
    """The `tricks` from the one in progress on, and the table after them."""

    card: Card  # the first that was chosen
    tricks: tuple[Trick, ...]
    end: Table


def winning_cards(
    deal: Deal, goal: str, cancel: Event | None = None, surplus: int = 0
) -> list[Card]:
    """The cards with which the seat to act has its way on this one bet, against any defence.

    A bet on points is taken to ask for `surplus` points more than it does.
    """
    table = deal.table
    bets = tuple(bet if bet.id == goal else bet._replace(base=0) for bet in table.bets)
    rules, head_start, bet = table.rules, [0] * table.players, _bet(table, goal)
    if surplus and isinstance(asked := table.goal_of(bet), ReachPoints):
        option = f"points_{bet.figure}" + ("" if table.trump else "_szanzadu")
        rules = rules.changed(**{option: asked.needed(table.trump) + surplus})
    elif surplus < 0:
        head_start[bet.seat] = -surplus
    else:
        for step in range(1, 2 if rules.defenders_pool else table.players):
            head_start[table.after(bet.seat, step)] = surplus
    alone = Deal(deal.state.on(table._replace(bets=bets, rules=rules)))
    return [card for card, value in card_values(alone, cancel, head_start).items() if value > 0]


def counts_points(table: Table, bet: Bet) -> bool:
    return isinstance(table.goal_of(bet), WinGame | ReachPoints)


def natural_card(deal: Deal, cards: Sequence[Card]) -> Card:
    """The one of them that a player would pick by rule of thumb."""
    assert deal.to_act is not None
    return pick_card(deal.view(deal.to_act), cards)


def best_line(deal: Deal, goal: str, card: Card, cancel: Event | None = None) -> SolvedLine:
    """Best play by both sides after the card.

    For a bet on points both fight for every point, to the end. Another bet is played until it is
    decided, and the side that must lose it gives up no sooner than it has to in any trick.
    """
    first, bet = len(deal.table.tricks), _bet(deal.table, goal)
    deal = deal.after(play(card))
    if counts_points(deal.table, bet):
        deal = _fought_for_points(deal, bet, cancel)
    while deal.to_act is not None and progress(deal.table, bet).made is None:
        deal = deal.after(play(_stubborn_card(deal, bet, cancel)))
    return SolvedLine(card, deal.table.tricks[first:], deal.table)


def _bet(table: Table, goal: str) -> Bet:
    bet = table.bet(goal)
    assert bet
    return bet


def _announcer_acts(deal: Deal, bet: Bet) -> bool:
    assert deal.to_act is not None
    return deal.table.same_side(deal.to_act, bet.seat)


def _fought_for_points(deal: Deal, bet: Bet, cancel: Event | None) -> Deal:
    surplus = None
    while deal.to_act is not None:
        if len(cards := legal_cards(deal)) > 1:
            if surplus is None:
                surplus = _best_surplus(deal, bet, cancel)
            # The one side makes sure of it, and the other allows no more.
            cards = winning_cards(deal, bet.id, cancel, surplus + (not _announcer_acts(deal, bet)))
        deal = deal.after(play(natural_card(deal, cards)))
    return deal


def _best_surplus(deal: Deal, bet: Bet, cancel: Event | None) -> int:
    """The most points that the announcer can have to spare; less than 0 if the bet is lost."""
    table = deal.table
    standing, to_come = progress(table, bet), _points_about(deal)
    now = standing.have - standing.need
    low = now - to_come * isinstance(table.goal_of(bet), WinGame)
    high = now + to_come
    while low < high:
        middle = (low + high + 1) // 2
        if bool(winning_cards(deal, bet.id, cancel, middle)) == _announcer_acts(deal, bet):
            low = middle
        else:
            high = middle - 1
    return low


def _points_about(deal: Deal) -> int:
    cards = (*deal.table.trick, *(card for hand in deal.hands for card in hand))
    return total_points(cards, deal.table.trump) + LAST_TRICK_POINTS + BELA.points(deal.rules)


def _stubborn_card(deal: Deal, bet: Bet, cancel: Event | None) -> Card:
    cards = legal_cards(deal)
    if len(cards) == 1:
        return cards[0]
    if winners := winning_cards(deal, bet.id, cancel):
        return natural_card(deal, winners)
    side = _announcer_acts(deal, bet)
    lasting = [card for card in cards if _outlasts_trick(deal.after(play(card)), bet, side)]
    return natural_card(deal, lasting or cards)


def _outlasts_trick(deal: Deal, bet: Bet, side: bool) -> bool:
    """Whether the announcer's `side`, or else the other, can keep the bet open for this trick."""
    if not deal.table.trick:
        return progress(deal.table, bet).made is None
    some = any if _announcer_acts(deal, bet) == side else all
    return some(_outlasts_trick(deal.after(each), bet, side) for each in deal.legal_actions())
