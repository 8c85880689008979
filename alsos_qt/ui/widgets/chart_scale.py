"""The arithmetic of a chart: round ticks, and the points worth drawing."""

from collections.abc import Sequence
from math import ceil, floor, log10

_MOST_STRETCHES = 300


def round_step(least: float) -> float:
    power = 10.0 ** floor(log10(least))
    return next(power * each for each in (1, 2, 5, 10) if power * each >= least)


def ticks(low: float, high: float) -> list[float]:
    """Round values, evenly spaced, that enclose both ends."""
    step = round_step((high - low or 4) / 4)
    first = floor(low / step)
    return [round(step * n, 10) for n in range(first, max(ceil(high / step), first + 1) + 1)]


def thinned(values: Sequence[float], stretches: int = _MOST_STRETCHES) -> list[int]:
    """The places worth drawing: both ends, and the lowest and highest of each stretch."""
    if len(values) <= 2 * stretches:
        return list(range(len(values)))
    size = ceil(len(values) / stretches)
    places = {0, len(values) - 1}
    for start in range(0, len(values), size):
        part = values[start : start + size]
        places.update((start + part.index(min(part)), start + part.index(max(part))))
    return sorted(places)
