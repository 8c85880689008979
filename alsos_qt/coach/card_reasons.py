"""What a card does for the bets, as far as the view proves it."""

from collections.abc import Iterator, Sequence

from alsos_qt.engine import Bet, Card, View
from alsos_qt.engine.cards import total_points
from alsos_qt.engine.events import Trick
from alsos_qt.engine.goals import ReachPoints
from alsos_qt.engine.progress import progress

from . import named_trick_reasons
from .figure_cards import to_capture
from .knowledge import legal_cards, opposed, surely_wins
from .reasons import CoachReason, bets


def card_reasons(view: View, card: Card) -> list[CoachReason]:
    """The weightiest comes first."""
    legal = legal_cards(view)
    now = _winning(view, card) if surely_wins(view, card) else _keeping(view, card, legal)
    return [*named_trick_reasons.for_card(view, card, legal), *now]


def _wanted(view: View, cards: Sequence[Card]) -> Iterator[tuple[Bet, tuple[Card, ...]]]:
    """The open bets that must capture some of these cards."""
    for bet in view.table.bets:
        goal = view.table.goal_of(bet)
        named = tuple(card for card in to_capture(goal, view.trump) if card in cards)
        if named and progress(view.table, bet).made is None:
            yield bet, named


def _winning(view: View, card: Card) -> Iterator[CoachReason]:
    trick = (*view.table.trick, card)
    yield from _settling_points(view, trick)
    for bet, cards in _wanted(view, trick):
        if bet.seat == view.seat:
            yield bets.Captures(bet, cards)
        elif opposed(view.table, bet.seat, view.seat):
            yield bets.Breaks(bet, cards)


def _keeping(view: View, card: Card, legal: Sequence[Card]) -> Iterator[CoachReason]:
    for bet, cards in _wanted(view, [each for each in legal if each != card]):
        if not any(each == bet for each, _ in _wanted(view, [card])):
            yield bets.KeepsForBet(bet, cards)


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
