"""Weighing uncertain evidence."""

from math import erfc, exp, pi, pow, sqrt

import numpy as np

from .thought import Numbers

# By the number of players: a power and a factor for the odds, fitted to master's own deals.
_CALIBRATION = {2: (0.9, 1.25), 3: (0.85, 1.05)}


def calibrated(chance: float, players: int) -> float:
    """Playouts are a little too sure, and at two they undervalue the side that made the bet."""
    power, factor = _CALIBRATION[players]
    chance = min(max(chance, 0), 1)
    made = factor * pow(chance, power)
    return made / (made + pow(1 - chance, power))


def hoped_gain(gap: float, error: float) -> float:
    """What knowing the truth would bring, for a move that seems `gap` better than the chosen."""
    z = gap / error
    return error * (exp(-z * z / 2) / sqrt(2 * pi) + z * erfc(-z / sqrt(2)) / 2)


def refined(gap: float, gap_error: float, samples: Numbers, risk: float) -> tuple[float, float]:
    """The network's difference and the playouts', each weighed by its precision."""
    if len(samples) < 2:
        return gap, gap_error
    # One imagined surprise keeps a few deals that all agree from passing for certainty.
    variance = (float(np.var(samples)) + risk**2 / len(samples)) / len(samples)
    surprise = float(np.mean(samples)) - gap
    # The network is mostly close and now and then far off, so a large surprise discredits it.
    doubt = max(gap_error**2, surprise**2 / 4 - variance)
    weight = doubt / (doubt + variance)
    return gap + weight * surprise, sqrt(weight * variance)
