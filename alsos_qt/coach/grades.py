"""How bad a choice is: the payoff that it loses, unless that is within the sampling noise."""

from enum import IntEnum
from typing import TYPE_CHECKING

from alsos_qt.engine import View

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Option

# In standard errors. The best of a dozen equal options is ahead by luck alone, hence more than 2.
NOISE = 3.0
# Of the stakes. Samples that all agree show no error, yet they miss what happens rarely.
RARE = 0.05
_SAME = 0.05  # values are shown to one decimal


class Grade(IntEnum):
    BEST = 0
    GOOD = 1  # within the noise, or a trifle
    SLIP = 2
    MISTAKE = 3
    BLUNDER = 4


# A plain game won instead of lost is worth 2.
LEAST_LOSS = {Grade.BLUNDER: 2.0, Grade.MISTAKE: 0.6, Grade.SLIP: 0.15}


def shown_gap(value: float, other: float) -> float:
    """The difference between two values as they are shown, so that the three agree."""
    return round(round(float(value), 1) - round(float(other), 1), 1)


def grade(view: View, best: "Option", chosen: "Option") -> Grade:
    loss = best.value - chosen.value
    if loss < _SAME:
        return Grade.BEST
    if loss <= max(NOISE * chosen.error, RARE * sum(bet.stake for bet in view.table.bets)):
        return Grade.GOOD
    if loss < LEAST_LOSS[Grade.SLIP]:
        return Grade.GOOD
    # A fault is named by the loss that is shown beside its name: no slip costs 0.6.
    shown = shown_gap(best.value, chosen.value)
    return next((each for each, least in LEAST_LOSS.items() if shown >= least), Grade.SLIP)


def clearly_worse(view: View, best: "Option", other: "Option") -> bool:
    return grade(view, best, other) >= Grade.SLIP
