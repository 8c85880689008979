"""A deal in which a chosen figure is worth announcing."""

from random import Random
from threading import Event

from alsos_qt.engine import Deal, Figure, Rules

from .analyser import MASTER, Analyser
from .hints import hint
from .stacked_deals import stacked, word_for
from .word_choices import word_chance

LEAST_CHANCE = 0.65
_TRIES = 80
_MOST_HINTS = 6


def practice_deal(
    rules: Rules,
    figure: Figure,
    seat: int,
    random: Random,
    cancel: Event | None = None,
    analyser: Analyser = MASTER,
) -> Deal | None:
    """A deal that suits the figure, at the moment to say it; None if it is out of reach.

    The cards lean further with each try, so the first that will do still takes some playing.
    One in which the hint would say the figure is preferred.
    """
    word, likely = word_for(figure, rules), []
    lean = 0.25
    for _ in range(_TRIES):
        deal = stacked(rules, figure, seat, lean, random)
        view = deal.view(seat) if deal else None
        if not view or (word_chance(view, analyser.glance(view, cancel), word) or 0) < LEAST_CHANCE:
            lean += 0.08
            continue
        if word in (advice.action for advice in hint(view, cancel, analyser)):
            return deal
        # The hand is better for something else, as a hand for százas is for abszolút.
        likely.append(deal)
        lean *= 0.7
        if len(likely) == _MOST_HINTS:
            break
    return next(iter(likely), None)
