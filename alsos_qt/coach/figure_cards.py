"""The cards that a figure's row names, by what it wants of them."""

from alsos_qt.engine import Card, Figure, Rules
from alsos_qt.engine.goals import Capture, Goal, WinTrick


def to_capture(goal: Goal, trump: str | None) -> tuple[Card, ...]:
    """The cards that must end in the announcer's tricks, from whichever hand."""
    return goal.cards.under(trump) if isinstance(goal, Capture) else ()


def trick_card(goal: Goal, trump: str | None) -> tuple[Card, ...]:
    """The card that must win a given trick, if the goal has one."""
    return goal.card.under(trump) if isinstance(goal, WinTrick) else ()


def to_hold(figure: Figure, rules: Rules, trump: str | None) -> tuple[Card, ...]:
    """The cards that must be in the hand, to announce the figure or to have a chance of it."""
    return tuple(dict.fromkeys(figure.held_cards(trump) + trick_card(rules.goal(figure), trump)))
