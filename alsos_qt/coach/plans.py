"""The plan for a deal, read from how the advised line goes on in its playouts."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from alsos_qt.engine import Bet, Card, Contract, Verb, View
from alsos_qt.engine.actions import play
from alsos_qt.engine.cards import points
from alsos_qt.engine.goals import WinTrick
from alsos_qt.engine.progress import progress

from .card_pair import COSTLY
from .explanation import own_way
from .figure_cards import trick_card
from .fortunes import Fortunes
from .hints import Advice
from .knowledge import higher_against

if TYPE_CHECKING:
    from alsos_qt.ai.stories import Story

_USUALLY = 0.5
_SLIPS = 0.02  # a dear bet is worth care even where the playouts never lose it
_EARLY_LEADS = 4
_MOST_CARDS = 3


class Way(Enum):
    DRAW = auto()  # lead trumps, and then cash the `cards`
    FORCE = auto()  # lead the `suit` to make them trump
    CASH = auto()  # cash the `cards` before they are trumped
    WAIT = auto()  # lead low, and keep the `cards` for catching points
    SHED = auto()  # be rid of the `cards`, which may take a trick
    TRAP = auto()  # keep low cards to lead to a betli


class Plan(NamedTuple):
    """The `bet` on which most depends, and the chance that it goes this side's way.

    `kept` is a card of the hand that must wait for its own trick.
    """

    bet: Bet | None
    chance: float
    way: Way
    cards: tuple[Card, ...] = ()
    suit: str = ""
    kept: Card | None = None


def plan_for(advice: Advice) -> Plan | None:
    """In the first trick, and at the seat's first lead while half of the deal is still to play."""
    view, best = advice.view, advice.analysis.options[0]
    table = view.table
    led = table.trick or any(trick.leader == view.seat for trick in table.tricks)
    due = not table.tricks or (not led and 2 * len(table.tricks) < table.tricks_in_deal)
    if not (due and best.action.verb is Verb.PLAY and best.stories):
        return None
    odds = {bet: own_way(view, bet, best) or 0 for bet in table.bets}
    live = [bet for bet in odds if progress(table, bet).made is None]
    bet = max(
        live, key=lambda each: each.stake * (odds[each] * (1 - odds[each]) + _SLIPS), default=None
    )
    way, cards, suit = _way(view, list(best.stories), advice.action.what)
    if way is Way.WAIT:
        cards = tuple(card for card in cards if play(card) not in advice.explanation.equals)
    goal = table.goal_of(bet) if bet and bet.seat == view.seat else None
    kept = trick_card(goal, view.trump) if isinstance(goal, WinTrick) else ()
    return Plan(
        bet, odds[bet] if bet else 0, way, cards[:_MOST_CARDS], suit, next(iter(kept), None)
    )


def _way(view: View, stories: Sequence["Story"], card: Card) -> tuple[Way, tuple[Card, ...], str]:
    table, fortunes = view.table, Fortunes(view, stories)
    assert table.contract
    if table.contract is Contract.BETLI and view.seat != table.declarer:
        return Way.TRAP, (), ""
    by_wins = sorted(view.hand, key=lambda each: -fortunes.wins_with(each))
    if not table.contract.counts_points:
        return Way.SHED, tuple(each for each in by_wins[:2] if fortunes.wins_with(each)), ""
    plain = [each for each in by_wins if each[0] != view.trump]
    high = tuple(each for each in plain if points(each, None) >= COSTLY)
    top = (each for each in high if not higher_against(view, each))
    winners = tuple(each for each in top if fortunes.wins_with(each) >= _USUALLY)
    leads, ruffed = _early_leads(view, stories)
    first = card if not table.trick else None
    if (first[0] == view.trump) if first else leads[view.trump] >= _USUALLY * len(stories):
        return Way.DRAW, winners, ""
    if first in winners:
        return Way.CASH, (card, *(each for each in winners if each != card)), ""
    for suit, times in ruffed.most_common(1):
        if times >= _USUALLY * len(stories) and (not first or first[0] == suit):
            return Way.FORCE, (), suit
    if not first and winners and sum(leads[each] for each in winners) >= _USUALLY * len(stories):
        return Way.CASH, winners, ""
    return Way.WAIT, tuple(each for each in high if each != card), ""


def _early_leads(view: View, stories: Sequence["Story"]) -> tuple[Counter[object], Counter[str]]:
    """How often the seat's first lead is each card and of each suit, and how often the other side
    has to trump each suit that it leads early."""
    leads: Counter[object] = Counter()
    ruffed: Counter[str] = Counter()
    for story in stories:
        own = [trick for trick in story.tricks if trick.leader == view.seat]
        leads.update(each for trick in own[:1] for each in (trick.cards[0], trick.cards[0][0]))
        lost = (t for t in own[:_EARLY_LEADS] if not view.table.same_side(t.winner, view.seat))
        suits = {t.cards[0][0] for t in lost if t.card_of(t.winner)[0] == view.trump}
        ruffed.update(suit for suit in suits if suit != view.trump)
    return leads, ruffed
