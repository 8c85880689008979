"""Which other choices are as good as the best, and which of the worse ones is most tempting."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from alsos_qt.ai.beginner import Beginner
from alsos_qt.ai.beginner_cards import pick_card
from alsos_qt.engine import Action, Verb, View
from alsos_qt.engine.actions import play
from alsos_qt.engine.cards import points

from .figure_cards import to_capture, trick_card
from .grades import LEAST_LOSS, Grade
from .knowledge import holder_after, legal_cards, surely_wins

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Option

_LEAST_GAP = 0.1  # of payoff
_ERRORS = 2.0


def interchangeable(view: View, one: Action, other: Action) -> bool:
    """Two cards with no unseen card between them, which no bet and no count tells apart."""
    if not (one.verb is other.verb is Verb.PLAY and one.what[0] == other.what[0]):
        return False
    table, cards = view.table, (one.what, other.what)
    low, high = sorted(map(table.strength, cards))
    others = (card for card in (*view.unseen, *table.trick) if card[0] == one.what[0])
    goals = [table.goal_of(bet) for bet in table.bets]
    named = {
        card
        for goal in goals
        for card in (*to_capture(goal, view.trump), *trick_card(goal, view.trump))
    }
    if named.intersection(cards) or any(low < table.strength(card) < high for card in others):
        return False
    cashed = not table.trick and not view.trump and all(surely_wins(view, card) for card in cards)
    return cashed or points(one.what, view.trump) == points(other.what, view.trump)


def falls_short(view: View, best: "Option", other: "Option") -> bool:
    """Whether there is a difference to explain, though it may be too small to be a fault."""
    if interchangeable(view, best.action, other.action):
        return False
    gap = best.value - other.value
    # A card's value holds a little of the network's habit, even where nothing depends on it.
    by_habit = other.action.verb is Verb.PLAY and best.chances == other.chances and best.stories
    return gap >= max(LEAST_LOSS[Grade.SLIP] if by_habit else _LEAST_GAP, _ERRORS * other.error)


def tempting(view: View, worse: Sequence["Option"]) -> "Option":
    """What a beginner would choose, or else the best of them. The worst is no fair rival."""
    by_action = {option.action: option for option in worse[:-1] or worse}
    return next((by_action[each] for each in _impulses(view) if each in by_action), worse[0])


def _impulses(view: View) -> Iterator[Action]:
    cards = legal_cards(view)
    if not cards:
        yield Beginner(0, None).choose(view)
        return
    yield play(pick_card(view, cards))
    assert view.table.contract
    if view.table.contract.counts_points:  # the high cards burn in a learner's hand
        hopeful = [card for card in cards if holder_after(view, card) == view.seat]
        yield from map(play, sorted(hopeful, key=lambda card: -points(card, view.trump))[:1])
