"""The cards that a figure's row names, by what it wants of them."""

from alsos_qt.engine import Card, Figure, Rules, Table
from alsos_qt.engine.goals import Capture, Goal, ReachPoints, WinTrick


def to_capture(goal: Goal, trump: str | None) -> tuple[Card, ...]:
    """The cards that must end in the announcer's tricks, from whichever hand."""
    return goal.cards.under(trump) if isinstance(goal, Capture) else ()


def trick_card(goal: Goal, trump: str | None) -> tuple[Card, ...]:
    """The card that must win a given trick, if the goal has one."""
    return goal.card.under(trump) if isinstance(goal, WinTrick) else ()


def to_hold(figure: Figure, rules: Rules, trump: str | None) -> tuple[Card, ...]:
    """The cards that must be in the hand, to announce the figure or to have a chance of it."""
    return tuple(dict.fromkeys(figure.held_cards(trump) + trick_card(rules.goal(figure), trump)))


def asks_more(goal: Goal, other: Goal, trump: str | None) -> bool:
    """Whether it cannot be met without the other, which is then at least as likely."""
    if isinstance(goal, ReachPoints) and isinstance(other, ReachPoints):
        return goal.needed(trump) > other.needed(trump) and goal.with_melds <= other.with_melds
    return set() < set(to_capture(other, trump)) < set(to_capture(goal, trump))


def gives_up_trick(goal: Goal, card: Card, table: Table) -> bool:
    """Whether the announcer loses it by playing this card now: it is the goal's card before its
    trick, or another card in that trick."""
    if not isinstance(goal, WinTrick):
        return False
    due = table.tricks_before(goal) == 0
    return due != (card in trick_card(goal, table.trump))
