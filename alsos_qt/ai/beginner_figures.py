"""Which figures the beginner announces and doubles, by their kind of goal."""

from collections.abc import Sequence
from typing import assert_never

from ..engine import Bet, Card, Figure, View
from ..engine.cards import PLAIN_ORDER, TRUMP_ORDER
from ..engine.goals import AllTricks, Capture, NoTrick, ReachPoints, WinGame, WinTrick
from .beginner_hands import cannot_win_a_trick, edge, is_master, lead

MANY_TRUMPS = 5
MODEST_POINTS = 82  # from tricks: what a hand with an edge of 4 is good for
POINTS_AN_EDGE = 8


def is_extra(view: View, figure: Figure) -> bool:
    """Whether the table has switched on a figure that the rule set leaves off.

    The beginner has an eye out for such a one. Of the usual figures it shuns the bold ones.
    """
    terms = view.rules.base.figures.get(figure)
    return terms is not None and terms.stake == 0


def looks_sure(view: View, figure: Figure, mood: float) -> bool:
    margin, bold = edge(view, view.trump) + mood, is_extra(view, figure)
    match goal := view.rules.goal(figure):
        case WinGame():
            return lead(view) >= 2
        case Capture(cards):
            return _captures(view, cards.under(view.trump))
        case ReachPoints():
            melds = view.table.meld_points(view.seat) if goal.with_melds else 0
            more = (goal.points - melds - MODEST_POINTS) / POINTS_AN_EDGE
            needed = 2 + max(2 * more, 0) if goal.with_melds else 4 + more
            return (bold or more <= 0) and margin >= needed
        case WinTrick(cards):
            (card,) = cards.under(view.trump)
            if card[0] == view.trump and goal.from_end == 1:  # the last trump wins by itself
                return card in view.hand and _trumps(view) >= MANY_TRUMPS and margin >= 2
            spare = max(_trumps(view) - len(view.hand) // 3, 0)  # trumps to regain the lead with
            wins = card in view.hand and (card[0] == view.trump or is_master(view, card))
            return wins and _draws_trumps(view) and margin >= 4 and _losers(view) <= spare
        case AllTricks():
            masters = all(is_master(view, card) for card in view.hand)
            return bold and view.table.picked_up and masters and _draws_trumps(view)
        case NoTrick():
            return view.table.picked_up and not _trumps(view) and cannot_win_a_trick(view)
        case _:
            assert_never(goal)


def looks_doomed(view: View, bet: Bet, mood: float) -> bool:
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


def _losers(view: View) -> int:
    """The plain cards in hand that an unseen card can beat."""
    return sum(card[0] != view.trump and not is_master(view, card) for card in view.hand)


def _best_trump(view: View) -> Card | None:
    return view.trump and view.trump + TRUMP_ORDER[-1]


def _draws_trumps(view: View) -> bool:
    """Whether the hand can draw the others' trumps, if there are any, and keep the lead."""
    if view.trump is None:
        return True
    best_two = {view.trump + rank for rank in TRUMP_ORDER[-2:]}
    return best_two <= set(view.hand) and _trumps(view) >= MANY_TRUMPS - 1


def _captures(view: View, wanted: Sequence[Card]) -> bool:
    """Whether the hand holds the cards, and can win a trick with each."""
    if not set(wanted) <= set(view.hand):
        return False
    if set(wanted) == {f"{view.trump}{rank}" for rank in TRUMP_ORDER[-len(wanted) :]}:
        return True
    # A plain card below the ace comes late in its suit, when somebody is ready to ruff it.
    if low := [card for card in wanted if card[0] != view.trump and card[1] != PLAIN_ORDER[-1]]:
        return all(is_master(view, card) for card in low) and _draws_trumps(view)
    enough = _trumps(view) >= min(len(wanted) + 2, MANY_TRUMPS)
    return view.trump is None or (_best_trump(view) in view.hand and enough)
