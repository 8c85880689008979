"""What the history and the statistics note about a deal and a match, from one seat's side."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from alsos_qt.engine import Deal, Figure, Match, Result, Verb
from alsos_qt.engine.bets import Cause
from alsos_qt.engine.events import Said

from ..sitting import REGULARS


class Outcome(StrEnum):
    UNFINISHED = "unfinished"
    WON = "won"
    TIED = "tied"
    LOST = "lost"
    ABANDONED = "abandoned"
    DUPLICATE = "duplicate"  # a finished round, which is ranked and not won or lost; never stored


class Role(StrEnum):
    DECLARER = "declarer"
    DEFENDER = "defender"
    NEITHER = "neither"


ANNOUNCED = "announced"
FACED = "faced"
GYERUNK = "gyerunk"
KONTRAS = ("kontra", "rekontra", "szubkontra", "hirskontra", "mordkontra")


class Call(NamedTuple):
    """A seat's `word` on a bet, and whether that seat's side won the bet."""

    word: str
    figure: str
    announcer: int
    won: bool
    stake: int


def match_outcome(match: Match, seat: int) -> Outcome:
    winners = match.standing.winners
    if seat in winners:
        return Outcome.WON if len(winners) == 1 else Outcome.TIED
    return Outcome.LOST if winners else Outcome.UNFINISHED


def deal_outcome(payoff: int) -> Outcome:
    return Outcome.WON if payoff > 0 else Outcome.LOST if payoff < 0 else Outcome.TIED


def role(result: Result, seat: int) -> Role:
    if result.declarer is None:
        return Role.NEITHER
    return Role.DECLARER if result.declarer == seat else Role.DEFENDER


def opposition(levels: Sequence[str]) -> str:
    """The computer players' levels as one name.

    >>> opposition(["", "club", "club"]), opposition(["", "master", "beginner"])
    ('club', 'beginner+master')
    """
    return "+".join(level for level in REGULARS if level in levels)


def moves_made(deal: Deal, seat: int) -> int:
    return sum(isinstance(event, Said) and event.seat == seat for event in deal.table.events)


def calls(deal: Deal, seat: int) -> Iterator[Call]:
    """What the seat announced, faced, doubled and proposed in a finished deal."""
    assert deal.result is not None
    proposed = any(
        isinstance(event, Said)
        and event.seat == seat
        and event.action.verb in (Verb.GYERUNK, Verb.RAISE)
        for event in deal.table.events
    )
    for settled in deal.result.bets:
        bet = settled.bet
        doublers = [each.seat for each in bet.doublings if each.cause is Cause.KONTRA]
        words = [word for word, by in zip(KONTRAS, doublers, strict=False) if by == seat]
        if bet.seat == seat:
            words.append(ANNOUNCED)
        elif not deal.table.same_side(seat, bet.seat):
            words.append(FACED)
        figure = deal.table.figure_of(bet)
        for word in words:
            yield Call(word, figure, bet.seat, seat in settled.writers, bet.stake)
        if proposed and bet.figure is Figure.GAME:
            margin = deal.result.scores[seat] - max(
                score
                for other, score in enumerate(deal.result.scores)
                if not deal.table.same_side(seat, other)
            )
            yield Call(GYERUNK, figure, bet.seat, margin > 0, abs(margin))
