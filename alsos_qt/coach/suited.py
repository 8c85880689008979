"""A deal in which a chosen figure is worth announcing."""

from random import Random
from threading import Event

from alsos_qt.engine import Deal, Figure, Rules

from .hints import quick_look
from .reasons import word_chance
from .stacking import stacked, word_for

LEAST_CHANCE = 0.65
_TRIES = 80


def suited_deal(
    rules: Rules, figure: Figure, seat: int, random: Random, cancel: Event | None = None
) -> Deal | None:
    """At the moment of the announcement. None if the rules put the figure out of reach.

    The cards lean further with each try, so the first that will do still takes some playing.
    """
    word = word_for(figure, rules)
    for tried in range(_TRIES):
        if deal := stacked(rules, figure, seat, 0.7 + 0.12 * tried, random):
            view = deal.view(seat)
            if (word_chance(view, quick_look(view, cancel), word) or 0) >= LEAST_CHANCE:
                return deal
    return None
