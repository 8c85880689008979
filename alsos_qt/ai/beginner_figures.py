"""The beginner's rules of thumb for announcing and doubling the usual figures."""

from typing import assert_never

from ..engine import Bet, Card, Figure, View
from ..engine.cards import TRUMP_ORDER
from ..engine.goals import AllTricks, Capture, NoTrick, ReachPoints, WinGame, WinTrick
from .beginner_hands import edge, lead

MANY_TRUMPS = 5
MODEST_POINTS = 82  # the most that the beginner counts on from its tricks


def is_extra(view: View, figure: Figure) -> bool:
    """Whether the rule set leaves the figure off until an option gives it a stake."""
    terms = view.rules.base.figures.get(figure)
    return terms is not None and terms.stake == 0


def looks_sure(view: View, figure: Figure, mood: float) -> bool:
    """Whether to announce it. The rules of thumb take no notice of changed thresholds."""
    margin, many_trumps = edge(view, view.trump) + mood, _trumps(view) >= MANY_TRUMPS
    match goal := view.rules.base.goal(figure):
        case WinGame():
            return lead(view) >= 2
        case Capture(cards):
            rules_trumps = view.trump is None or (_best_trump(view) in view.hand and many_trumps)
            return set(cards.under(view.trump)) <= set(view.hand) and rules_trumps
        case ReachPoints(with_melds=True):
            return goal.points - view.table.meld_points(view.seat) <= MODEST_POINTS and margin >= 2
        case ReachPoints():
            return goal.points <= MODEST_POINTS and margin >= 4
        case WinTrick(card):
            return set(card.under(view.trump)) <= set(view.hand) and many_trumps and margin >= 2
        case AllTricks() | NoTrick():
            return False
        case _:
            assert_never(goal)


def looks_doomed(view: View, bet: Bet, mood: float) -> bool:
    """Whether to double the other side's bet."""
    if bet.figure is Figure.GAME:
        return view.table.picked_up and lead(view) + mood >= 2.5
    has_best_trump = _best_trump(view) in view.hand
    match goal := view.rules.goal(bet.figure):
        case Capture(cards):
            return has_best_trump and _best_trump(view) in cards.under(view.trump)
        case AllTricks():
            return has_best_trump
        case WinTrick():
            return not has_best_trump and _trumps(view) >= MANY_TRUMPS - 1
        case WinGame() | ReachPoints() | NoTrick():
            return False
        case _:
            assert_never(goal)


def _trumps(view: View) -> int:
    return sum(card[0] == view.trump for card in view.hand)


def _best_trump(view: View) -> Card | None:
    return view.trump and view.trump + TRUMP_ORDER[-1]
