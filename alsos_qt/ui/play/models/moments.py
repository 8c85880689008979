"""The moments of a deal that the table makes a little show of."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import assert_never

from alsos_qt.engine import Card, Table
from alsos_qt.engine.cards import points
from alsos_qt.engine.goals import AllTricks, Capture, NoTrick, ReachPoints, WinGame, WinTrick

from ...text.bets import bet_name
from ...text.play.table import exclaimed
from ..tempo import Tempo
from .moods import just_decided

_LONGEST = 1200  # ms
_CARDS_IN_A_SHOW = 5


class Flourish(Enum):
    KNOCK = auto()  # a fist on the table
    FAN = auto()  # cards are shown off
    LANDING = auto()  # one card comes down
    SHOWER = auto()  # the match is won


@dataclass(frozen=True)
class TableMoment:
    flourish: Flourish
    seat: int
    words: str = ""
    cards: tuple[Card, ...] = ()


def moment_length(tempo: Tempo) -> int:
    """In milliseconds. Where no card glides, there are no moments either."""
    return min(_LONGEST, 500 + tempo.glide * 2) if tempo.glide else 0


def made_figures(table: Table, counted: bool) -> Iterator[TableMoment]:
    """Those that the latest trick has made. The game is left to the settlement."""
    for bet, made in just_decided(table, counted):
        if not made:
            continue
        flourish, cards = Flourish.FAN, list[Card]()
        match goal := table.goal_of(bet):
            case WinGame():
                continue
            case Capture():
                cards += goal.cards.under(table.trump)
            case WinTrick():
                flourish = Flourish.LANDING
                cards += goal.card.under(table.trump)
            case ReachPoints() | AllTricks() | NoTrick():
                taken = sorted(table.captured(bet.seat), key=lambda c: -points(c, table.trump))
                cards += taken[:_CARDS_IN_A_SHOW]
            case _:
                assert_never(goal)
        yield TableMoment(flourish, bet.seat, exclaimed(bet_name(bet, table)), tuple(cards))
