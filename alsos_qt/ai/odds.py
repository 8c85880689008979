"""Weighing uncertain evidence."""

from math import erfc, exp, pi, pow, sqrt

from ..engine import Figure, View
from ..engine.goals import WinGame

# By the number of players: the power of the odds, and their factor for the game and for a figure.
# They are fitted to master's own deals.
_CALIBRATION = {2: (0.94, 1.15, 1.06), 3: (0.88, 0.94, 0.9)}


def calibrated(chance: float, players: int, figure: bool) -> float:
    """Playouts are a little too sure, and two defenders do better than in them."""
    power, *factors = _CALIBRATION[players]
    chance = min(max(chance, 0), 1)
    made = factors[figure] * pow(chance, power)
    return made / (made + pow(1 - chance, power))


def stated_chance(view: View, bet_id: str, chance: float) -> float:
    """The calibrated chance. A bet that goes with the game must agree with the game's own."""
    table, (figure, _, seat) = view.table, bet_id.partition("@")
    if not isinstance(view.rules.goal(Figure(figure)), WinGame):
        return calibrated(chance, table.players, True)
    if seat and int(seat) != table.declarer:
        return 1 - calibrated(1 - chance, table.players, False)
    return calibrated(chance, table.players, False)


def hoped_gain(gap: float, error: float) -> float:
    """What knowing the truth would bring, for a move that seems `gap` better than the chosen."""
    z = gap / error
    return error * (exp(-z * z / 2) / sqrt(2 * pi) + z * erfc(-z / sqrt(2)) / 2)
