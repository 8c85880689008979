"""Weighing uncertain evidence."""

from collections.abc import Mapping
from math import erfc, exp, pi, pow, sqrt

from ..engine import Figure, View
from ..engine.goals import WinGame

# By the number of players: a power and a factor for the odds, fitted to master's own deals.
_CALIBRATION = {2: (0.9, 1.25), 3: (0.85, 1.05)}


def calibrated(chance: float, players: int) -> float:
    """Playouts are a little too sure, and at two they undervalue the side that made the bet."""
    power, factor = _CALIBRATION[players]
    chance = min(max(chance, 0), 1)
    made = factor * pow(chance, power)
    return made / (made + pow(1 - chance, power))


def stated_chances(view: View, raw: Mapping[str, float]) -> dict[str, float]:
    """The calibrated chances. A defender's bet on the game must agree with the game's own."""
    table = view.table
    opposed = [
        f"{figure}@{seat}"
        for figure in Figure
        if isinstance(view.rules.goal(figure), WinGame)
        for seat in range(table.players)
        if seat != table.declarer
    ]
    return {
        bet: 1 - calibrated(1 - chance, table.players)
        if bet in opposed
        else calibrated(chance, table.players)
        for bet, chance in raw.items()
    }


def hoped_gain(gap: float, error: float) -> float:
    """What knowing the truth would bring, for a move that seems `gap` better than the chosen."""
    z = gap / error
    return error * (exp(-z * z / 2) / sqrt(2 * pi) + z * erfc(-z / sqrt(2)) / 2)
