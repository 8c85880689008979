"""What the players' faces say. It is read from the public table alone, so it tells no secret."""

from collections.abc import Iterator

from alsos_qt.engine import Phase, Table, Verb
from alsos_qt.engine.bets import Bet
from alsos_qt.engine.cards import total_points
from alsos_qt.engine.events import Said
from alsos_qt.engine.goals import ReachPoints, WinGame
from alsos_qt.engine.progress import progress
from alsos_qt.engine.scoring import settle

from ...art.portraits import Mood

_RICH_TRICK = 20  # points


def mood(table: Table, seat: int, counted: bool = True) -> Mood:
    """Unless points are `counted`, no face tells that a bet on points is decided."""
    if table.phase is Phase.OVER:
        payoff = settle(table).payoff(seat)
        return _feeling(payoff > 0) if payoff else Mood.CALM
    reaction = _at_kontra(table, seat) or _at_trick(table, seat, counted)
    return reaction or (Mood.THINKING if seat == table.to_act else Mood.CALM)


def just_decided(table: Table, counted: bool) -> Iterator[tuple[Bet, bool]]:
    """The bets that the latest trick has decided, each with whether it is made."""
    over = table.phase is Phase.OVER
    before = table._replace(tricks=table.tricks[:-1], phase=Phase.PLAY if over else table.phase)
    for bet in table.bets:
        if counted or over or not isinstance(table.goal_of(bet), WinGame | ReachPoints):
            made = progress(table, bet).made
            if made is not None and progress(before, bet).made is None:
                yield bet, made


def _feeling(good: bool) -> Mood:
    return Mood.PLEASED if good else Mood.VEXED


def _at_kontra(table: Table, seat: int) -> Mood | None:
    """It lasts until something else is said or played; a pass changes nothing."""
    for event in reversed(table.events):
        if not isinstance(event, Said) or event.action.verb not in (Verb.PASS, Verb.KONTRA):
            return None
        if event.action.verb is Verb.KONTRA:
            return _feeling(table.same_side(seat, event.seat))
    return None


def _at_trick(table: Table, seat: int, counted: bool) -> Mood | None:
    """It lasts until the next lead."""
    if table.trick or not table.tricks or not table.contract:
        return None
    if decided := list(just_decided(table, counted)):
        bet, made = max(decided, key=lambda each: each[0].stake)
        return _feeling(table.same_side(seat, bet.seat) == made)
    trick = table.tricks[-1]
    if not table.contract.counts_points:  # tricks are to be avoided
        return Mood.VEXED if seat == trick.winner else None
    if total_points(trick.cards, table.trump) >= _RICH_TRICK:
        return _feeling(table.same_side(seat, trick.winner))
    return None
