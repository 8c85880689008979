"""The settlement of a deal: its arithmetic, and the cards that are turned up."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from alsos_qt.engine import Result, Table
from alsos_qt.engine.cards import LAST_TRICK_POINTS, total_points
from alsos_qt.engine.progress import Measure, Progress

from ..cards import meld_kind_name, points_text
from ..message import Message, Personal

SCORED = Message("PlaySettlement", "Units scored")
NEXT_DEAL = Message("PlaySettlement", "Next deal")
MATCH_RESULT = Message("PlaySettlement", "Result of the match")
SHOW_CARDS = Message("PlaySettlement", "Show the cards")
SHOW_SUMS = Message("PlaySettlement", "Show the sums")
TALON = Message("PlaySettlement", "Talon")
DISCARDS = Personal(Message("PlaySettlement", "Your discard"), Message("PlaySettlement", "Discard"))
HELD = Message("PlaySettlement", "{name} held these cards: {cards}")
IN_THE_TALON = Message("PlaySettlement", "These cards lay in the talon: {cards}")
DISCARDED = Personal(
    Message("PlaySettlement", "You discarded these cards: {cards}"),
    Message("PlaySettlement", "{name} discarded these cards: {cards}"),
)
_TRICKS = Message("PlaySettlement", "%n tricks")
_IN_TRICKS = Message("PlaySettlement", "tricks {points}")
_LAST_TRICK = Message("PlaySettlement", "last trick {points}")
_POINTS_OF = Message("PlaySettlement", "%n points, {need} needed")
_TRICKS_OF = Message("PlaySettlement", "{have} of %n tricks")
_UNIT = Message("PlaySettlement", "unit")
_UNITS = Message("PlaySettlement", "units")
_TOOK_IT = Personal(
    Message("PlaySettlement", "You took it."), Message("PlaySettlement", "{name} took it.")
)
_TOOK_POINTS = Personal(
    Message("PlaySettlement", "You took it, for %n points."),
    Message("PlaySettlement", "{name} took it, for %n points."),
)
_SCORES = Personal(
    Message("PlaySettlement", "You score %n units."),
    Message("PlaySettlement", "{name} scores %n units."),
)


def signed_units(amount: int) -> str:
    return f"{amount:+}" if amount else "0"


def unit_word(amount: int) -> str:
    """To stand under a figure in chalk."""
    return _UNIT() if amount == 1 else _UNITS()


def takings(result: Result, seat: int) -> str:
    """A player's points or, where none are counted, tricks."""
    if result.contract.counts_points:
        return points_text(result.trick_points[seat] + result.meld_points[seat])
    return _TRICKS(result.tricks[seat])


def takings_addition(table: Table, result: Result, seat: int) -> str:
    """ "tricks 95 + last trick 10 + terc 20"; empty if the tricks are all that there is."""
    rules, last = table.rules, LAST_TRICK_POINTS * (seat == result.last_trick)
    if not result.contract.counts_points or not (last or result.melds[seat]):
        return ""
    parts = [_IN_TRICKS(points=result.trick_points[seat] - last)]
    parts += [_LAST_TRICK(points=last)] * bool(last)
    parts += (
        f"{meld_kind_name(each.kind, rules)} {each.points(rules)}" for each in result.melds[seat]
    )
    # A line breaks only between two terms.
    return " + ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)


def count_text(progress: Progress) -> str:
    """What a settled bet came to, unless its cards show that."""
    match progress.measure:
        case Measure.POINTS_OVER_RIVAL:
            return f"{progress.have} : {progress.need - 1}"
        case Measure.POINTS:
            return _POINTS_OF(progress.have, need=progress.need)
        case Measure.ALL_TRICKS:
            return _TRICKS_OF(progress.need, have=progress.have)
        case Measure.NO_TRICK:
            return _TRICKS(progress.have)
        case Measure.CARDS | Measure.LAST_TRICK | Measure.FOLD:
            return ""
        case _:
            assert_never(progress.measure)


def trick_sentence(table: Table, viewer: int, names: Sequence[str]) -> str:
    """Who took the previous trick, and what its cards are worth."""
    trick = table.tricks[-1]
    took = _TOOK_POINTS if table.contract and table.contract.counts_points else _TOOK_IT
    points = total_points(trick.cards, table.trump)
    return took(trick.winner == viewer, points, name=names[trick.winner])


def scores_text(result: Result, seats: Iterable[int], viewer: int, names: Sequence[str]) -> str:
    scoring = (seat for seat in seats if result.scores[seat])
    return " ".join(
        _SCORES(seat == viewer, result.scores[seat], name=names[seat]) for seat in scoring
    )
