"""A player's strength on the regulars' scale, from what their choices lost and nothing else.

docs/company.md has the method, and tests/benchmarks/rating.py fits the constants.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import hypot, log1p, sqrt
from statistics import fmean
from typing import NamedTuple, Protocol

from alsos_qt.ai.strengths import STRENGTHS

from .stages import Stage

HALF_LIFE = 40  # deals, after which one counts half
LATEST = 4 * HALF_LIFE  # older deals do not count
FEWEST, SETTLED = 10, 50  # deals: for a first rating, and for one as sure as was measured
FEWEST_FOR_TREND = 30
SCALE = {2: 3.21, 3: 4.42}  # by the number of players: the strength that a fault of 1 costs
MISFIT = 0.17  # the standard error that no number of deals removes
_USUAL_SPREAD, _SPREAD_WORTH = 1.25, 4  # of one deal's shortfall; it counts as so many deals
_NINE_IN_TEN, _PLAIN_CHANGE = 1.645, 2.0  # standard errors


class GradedDeal(Protocol):
    @property
    def players(self) -> int: ...

    @property
    def lapses(self) -> Iterable[tuple[str, float, int]]: ...


class Trend(NamedTuple):
    """A stage's shortfall a deal, in the earlier half of the deals and in the later."""

    before: float
    now: float
    margin: float  # of the change

    @property
    def direction(self) -> int:
        """1 if it has plainly become better, −1 if worse."""
        gain = self.before - self.now
        return (gain > self.margin) - (gain < -self.margin)


class Rating(NamedTuple):
    """The `margin` is meant to hold the true strength nine times in ten.

    The `ladder` has the regulars' strengths at the tables that were played at, weakest first.
    The stages' `shortfalls` add up to the distance from master.
    """

    strength: float
    margin: float
    deals: int
    ladder: Mapping[str, float]
    shortfalls: Mapping[Stage, float]
    trends: Mapping[Stage, Trend]  # empty while there are too few deals

    @property
    def level(self) -> str:
        return self.nearest(self.strength)

    @property
    def band(self) -> tuple[float, float]:
        return self.strength - self.margin, min(self.strength + self.margin, 0)

    def nearest(self, strength: float) -> str:
        return min(self.ladder, key=lambda level: abs(self.ladder[level] - strength))

    def rung(self, strength: float) -> float:
        """From 0 for the weakest regular to 7 for master, and down to −0.5 below the ladder."""
        steps = list(self.ladder.values())
        if strength <= steps[0]:
            usual_step = (steps[-1] - steps[0]) / (len(steps) - 1)
            return max(-0.5, (strength - steps[0]) / usual_step / 2)
        above = next((place for place, step in enumerate(steps) if step >= strength), None)
        if above is None:
            return len(steps) - 1
        return above - (steps[above] - strength) / (steps[above] - steps[above - 1])


def faults(lapses: Iterable[tuple[str, float, int]]) -> dict[Stage, float]:
    """A deal's fault by stage. Each further lapse adds less, so that one bad deal is not all."""
    shares = dict.fromkeys(Stage, 0.0)
    for stage, loss, stakes in lapses:
        if stage in shares:
            shares[Stage(stage)] += loss / stakes
    total = sum(shares.values())
    return {stage: total and share * log1p(total) / total for stage, share in shares.items()}


def shortfalls(deal: GradedDeal) -> dict[Stage, float]:
    """How far below master a player would be who played every deal like this one."""
    return {stage: SCALE[deal.players] * fault for stage, fault in faults(deal.lapses).items()}


def rate(deals: Sequence[GradedDeal]) -> Rating | None:
    """Of deals in the order of play. None if they are too few."""
    deals = deals[-LATEST:]
    if len(deals) < FEWEST:
        return None
    weights = _weights(len(deals))
    by_deal = list(map(shortfalls, deals))
    by_stage = {stage: [each[stage] for each in by_deal] for stage in Stage}
    totals = [sum(each.values()) for each in by_deal]
    shortfall = fmean(totals, weights)
    worth = sum(weights) ** 2 / sum(weight**2 for weight in weights)  # as so many equal deals
    squares = worth * fmean([(total - shortfall) ** 2 for total in totals], weights)
    variance = (squares + _SPREAD_WORTH * _USUAL_SPREAD**2) / (worth - 1 + _SPREAD_WORTH)
    ladder = {
        level: fmean([STRENGTHS[deal.players][level] for deal in deals], weights)
        for level in STRENGTHS[2]
    }
    enough = len(deals) >= FEWEST_FOR_TREND
    return Rating(
        -shortfall,
        _NINE_IN_TEN * hypot(sqrt(variance / worth), MISFIT),
        len(deals),
        dict(sorted(ladder.items(), key=lambda each: each[1])),
        {stage: fmean(values, weights) for stage, values in by_stage.items()},
        {stage: _trend(values) for stage, values in by_stage.items()} if enough else {},
    )


def course(deals: Sequence[GradedDeal]) -> dict[Stage, list[float]]:
    """The stages' shortfalls as the rating had them after each deal, from the first rating on."""
    found: dict[Stage, list[float]] = {stage: [] for stage in Stage}
    sums, weight, fading = dict.fromkeys(Stage, 0.0), 0.0, _weights(2)[0]
    for deal in deals:
        weight = weight * fading + 1
        for stage, shortfall in shortfalls(deal).items():
            sums[stage] = sums[stage] * fading + shortfall
            found[stage].append(sums[stage] / weight)
    return {stage: values[FEWEST - 1 :] for stage, values in found.items()}


def _weights(count: int) -> list[float]:
    return [0.5 ** (age / HALF_LIFE) for age in reversed(range(count))]


def _trend(values: Sequence[float]) -> Trend:
    half, mean = len(values) // 2, fmean(values)
    spread = sqrt(sum((value - mean) ** 2 for value in values) / (len(values) - 1))
    error = spread * sqrt(1 / half + 1 / (len(values) - half))
    return Trend(fmean(values[:half]), fmean(values[half:]), _PLAIN_CHANGE * error)
