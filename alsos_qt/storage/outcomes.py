"""What the history and the statistics note about a deal and a match, from the human's side."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from alsos_qt.engine import Contract, Deal, Figure, Match, Result, Verb
from alsos_qt.engine.bets import Cause
from alsos_qt.engine.events import Said

from .sitting import HUMAN, LEVELS


class Outcome(StrEnum):
    UNFINISHED = "unfinished"
    WON = "won"
    TIED = "tied"
    LOST = "lost"
    ABANDONED = "abandoned"


class Role(StrEnum):
    DECLARER = "declarer"
    DEFENDER = "defender"
    NEITHER = "neither"


ANNOUNCED = "announced"
FACED = "faced"
GYERUNK = "gyerunk"
KONTRAS = ("kontra", "rekontra", "szubkontra", "hirskontra", "mordkontra")


class Call(NamedTuple):
    """The human's `word` on the bet that `seat` announced, and whether the human's side won it."""

    word: str
    figure: str
    seat: int
    won: bool
    stake: int


def outcome(match: Match) -> Outcome:
    winners = match.standing.winners
    if HUMAN in winners:
        return Outcome.WON if len(winners) == 1 else Outcome.TIED
    return Outcome.LOST if winners else Outcome.UNFINISHED


def deal_outcome(payoff: int) -> Outcome:
    return Outcome.WON if payoff > 0 else Outcome.LOST if payoff < 0 else Outcome.TIED


def role(result: Result) -> Role:
    if result.declarer is None:
        return Role.NEITHER
    return Role.DECLARER if result.declarer == HUMAN else Role.DEFENDER


def opposition(levels: Sequence[str]) -> str:
    """The opponents' levels as one name.

    >>> opposition(["", "club", "club"]), opposition(["", "master", "beginner"])
    ('club', 'beginner+master')
    """
    return "+".join(level for level in LEVELS if level in levels)


def moves_made(deal: Deal) -> int:
    return sum(isinstance(event, Said) and event.seat == HUMAN for event in deal.table.events)


def calls(deal: Deal) -> Iterator[Call]:
    assert deal.result is not None
    proposed = any(
        isinstance(event, Said)
        and event.seat == HUMAN
        and event.action.verb in (Verb.GYERUNK, Verb.RAISE)
        for event in deal.table.events
    )
    for settled in deal.result.bets:
        bet = settled.bet
        doublers = [each.seat for each in bet.doublings if each.cause is Cause.KONTRA]
        words = [word for word, seat in zip(KONTRAS, doublers, strict=False) if seat == HUMAN]
        if bet.seat == HUMAN:
            words.append(ANNOUNCED)
        elif not deal.table.same_side(HUMAN, bet.seat):
            words.append(FACED)
        figure = Figure.BETLI if deal.result.contract is Contract.BETLI else bet.figure
        for word in words:
            yield Call(word, figure, bet.seat, HUMAN in settled.writers, bet.stake)
        if proposed and bet.figure is Figure.GAME:
            margin = deal.result.scores[HUMAN] - max(
                score
                for seat, score in enumerate(deal.result.scores)
                if not deal.table.same_side(HUMAN, seat)
            )
            yield Call(GYERUNK, figure, bet.seat, margin > 0, abs(margin))
