"""A deal in which a chosen figure is worth announcing."""

from random import Random
from threading import Event

from alsos_qt.engine import Deal, Figure, Phase, Rules

from .analyser import MASTER, Analyser
from .hints import hint
from .stacked_deals import quiet_action, stacked, word_for
from .word_choices import word_chance

LEAST_CHANCE = 0.65
MOST_BEHIND = 20  # in melds: a terc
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
        # A betli takes the game's place, and melds do not count in it.
        if deal and figure is not Figure.BETLI and _loses_on_melds(deal, seat):
            continue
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


def _loses_on_melds(deal: Deal, seat: int) -> bool:
    """Whether the others' melds, shown or still to come, put the declarer `seat` far behind."""
    random = Random(0)
    while deal.to_act is not None and deal.phase is not Phase.PLAY:
        deal = deal.after(quiet_action(deal, random, melds=True))
    melds = [deal.table.meld_points(each) for each in range(deal.rules.players)]
    own = melds.pop(seat)
    return deal.rules.points_to_beat(melds) - own > MOST_BEHIND
