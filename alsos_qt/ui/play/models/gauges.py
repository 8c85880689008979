"""What a bet's ticket draws of its progress."""

from dataclasses import dataclass
from typing import assert_never

from alsos_qt.engine import Bet, Card, Table
from alsos_qt.engine.figures import named_cards
from alsos_qt.engine.goals import AllTricks, Capture, NoTrick, ReachPoints, WinGame, WinTrick
from alsos_qt.engine.progress import Measure, Progress


@dataclass(frozen=True)
class CardsGauge:
    """The cards that a figure names."""

    cards: tuple[Card, ...]
    lit: tuple[Card, ...]
    lost: tuple[Card, ...] = ()


@dataclass(frozen=True)
class PointsGauge:
    """A bar that fills up to the points needed."""

    have: int
    need: int


@dataclass(frozen=True)
class ContestGauge:
    """A bar that the announcer's side and the other share by their points."""

    have: int
    rival: int


@dataclass(frozen=True)
class TricksGauge:
    """A mark for each trick up to the deciding one, and the `card` that must win that."""

    done: int
    count: int
    card: Card | None = None
    lost: bool = False


Gauge = CardsGauge | PointsGauge | ContestGauge | TricksGauge


def gauge_of(table: Table, bet: Bet, standing: Progress) -> Gauge | None:
    if standing.measure is Measure.FOLD:
        return bare_gauge(table, bet)
    played, tricks = len(table.tricks), table.tricks_in_deal
    match goal := table.goal_of(bet):
        case WinGame():
            return ContestGauge(standing.have, standing.need - 1)
        case Capture():
            cards, own = goal.cards.under(table.trump), table.captured(bet.seat)
            return CardsGauge(cards, tuple(c for c in cards if c in own), standing.lost_cards)
        case ReachPoints():
            return PointsGauge(standing.have, standing.need)
        case WinTrick():
            (card,) = goal.card.under(table.trump)
            return TricksGauge(played, tricks - goal.from_end + 1, card, standing.made is False)
        case AllTricks():
            return TricksGauge(standing.have, tricks)
        case NoTrick():
            return TricksGauge(played - standing.have, tricks)
        case _:
            assert_never(goal)


def bare_gauge(table: Table, bet: Bet) -> Gauge | None:
    """Only the cards that the bet names, which tell nothing of the play."""
    named = named_cards(table.goal_of(bet))
    return CardsGauge(cards := named.under(table.trump), cards) if named else None
