"""The beginner's rules of thumb for announcing the usual figures, and for doubling any."""

from typing import assert_never

from ..engine import Bet, Card, Figure, Rules, View
from ..engine.cards import LAST_TRICK_POINTS, PACK, TRUMP_ORDER, total_points
from ..engine.goals import AllTricks, Capture, NoTrick, ReachPoints, WinGame, WinTrick
from ..engine.progress import progress
from .beginner_hands import edge, lead, unseen_around

MANY_TRUMPS = 5
MODEST_POINTS = 82  # the most that the beginner counts on from its tricks
LIKELY_LOSS = {2: 20, 3: 15}  # by players: the points in the hidden talon or under lost tricks


def is_unusual(view: View, figure: Figure) -> bool:
    """Whether it takes an option to switch the figure on, or an option has changed its cards."""
    rules = view.rules
    return not rules.base.options.get(f"stake_{figure}") or is_reread(rules, figure)


def is_reread(rules: Rules, figure: Figure) -> bool:
    """Whether an option gives the figure another goal. A changed threshold is the same goal."""
    return bool(figure.row.reading and rules.options[figure.row.reading.switch])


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
    if progress(view.table, bet).made is False:
        return True
    if bet.figure is Figure.GAME:
        return view.table.picked_up and lead(view) + mood >= 2.5
    if is_unusual(view, bet.figure) and _is_stopped(view, bet):
        return True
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


def _is_stopped(view: View, bet: Bet) -> bool:
    """Whether the seat's own trumps stand in the bet's way."""
    trumps = [card for card in view.hand if card[0] == view.trump]
    match goal := view.rules.goal(bet.figure):
        case Capture(cards):
            named = set(trumps) & set(cards.under(view.trump))
            return any(unseen_around(view, card).higher < len(trumps) for card in named)
        case ReachPoints(with_melds=False):
            sure = [card for card in trumps if not unseen_around(view, card).higher]
            lost = total_points((*sure, *view.table.talon.face_up), view.trump)
            most = total_points(PACK, view.trump) + LAST_TRICK_POINTS - lost
            return bool(sure) and most - LIKELY_LOSS[view.rules.players] < goal.needed(view.trump)
        case WinTrick():
            return len(trumps) >= MANY_TRUMPS
        case WinGame() | ReachPoints() | AllTricks() | NoTrick():
            return False
        case _:
            assert_never(goal)


def _trumps(view: View) -> int:
    return sum(card[0] == view.trump for card in view.hand)


def _best_trump(view: View) -> Card | None:
    return view.trump and view.trump + TRUMP_ORDER[-1]
