"""What is chalked up after a deal, and at the round's end."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QColor

from alsos_qt.duplicate.field import SEAT, margin
from alsos_qt.duplicate.ranking import Ranked
from alsos_qt.engine import Deal, Figure

from ..art import theme
from ..art.lettering import LEFT
from ..art.portraits import CHARACTERS, Mood
from ..play.dialogs.chalk_lines import DIM_CHALK
from ..play.faces import FACES, REGULAR_FACES
from ..play.match_setup import NAMES
from ..preferences import Preferences
from ..text import duplicate as words
from ..text.bets import bet_name, doubling_names
from ..text.matches import signed
from ..text.people import seat_names
from ..widgets.surfaces import GREEN_CHALK, RED_CHALK
from .chalk_table import ChalkColumn, Chalked, ChalkLine, ChalkTable
from .fields import ENTRANTS, YOU


class Contestant(NamedTuple):
    name: str
    face: str


def contestants(prefs: Preferences) -> list[Contestant]:
    """In the order of `ENTRANTS`."""
    faces = (REGULAR_FACES[level] for level in ENTRANTS if level)
    you = Contestant(seat_names([prefs[NAMES[0]]], 0)[0], prefs[FACES[0]])
    return [you, *(Contestant(CHARACTERS[face], face) for face in faces)]


def deal_table(
    people: Sequence[Contestant],
    deals: Sequence[Deal],
    ranked: Sequence[Ranked],
    replay: Callable[[int], object],
) -> ChalkTable:
    """The last of the deals that are `ranked`, as each entrant played it, the best first."""
    columns = (
        ChalkColumn("", 8.5, LEFT),
        ChalkColumn("", 17, LEFT),
        ChalkColumn(words.UNITS(), 4),
        ChalkColumn(words.POINTS(), 4),
        ChalkColumn(words.SO_FAR(), 4),
        ChalkColumn(words.PLACE(), 4),
        ChalkColumn("", 5),
    )
    lines = []
    for each in sorted(ranked, key=lambda each: -each.points[-1]):
        deal, own = deals[each.entrant], each.entrant == YOU
        units = margin(deal)
        mood = Mood.PLEASED if units > 0 else Mood.VEXED if units else Mood.CALM
        cells = (
            _named(people[each.entrant], own, mood),
            Chalked(words.part_taken(deal, SEAT), scale=0.85, notes=_bets(deal)),
            Chalked(signed(units), _tint(units), 1.1),
            Chalked(str(each.points[-1])),
            Chalked(str(each.total), theme.GOLD, 1.1),
            Chalked(words.ordinal(each.rank), DIM_CHALK),
            Chalked(words.WATCH(), DIM_CHALK, 0.85),
        )
        lines.append(ChalkLine(columns, cells, partial(replay, each.entrant), own))
    return ChalkTable(columns, lines)


def ranking_table(people: Sequence[Contestant], ranked: Sequence[Ranked]) -> ChalkTable:
    columns = (
        ChalkColumn("", 2.4),
        ChalkColumn("", 8, LEFT),
        *(ChalkColumn(f"{place + 1}.", 1.9) for place in range(len(ranked[0].points))),
        ChalkColumn(words.UNITS(), 3.8),
        ChalkColumn(words.POINTS(), 3.8),
    )
    lines = []
    for each in ranked:
        own = each.entrant == YOU
        cells = (
            Chalked(words.ordinal(each.rank)),
            _named(people[each.entrant], own, Mood.PLEASED if each.rank <= 3 else Mood.CALM),
            *(Chalked(str(points), DIM_CHALK, 0.85) for points in each.points),
            Chalked(signed(each.units), _tint(each.units), 0.85),
            Chalked(str(each.total), theme.GOLD, 1.25),
        )
        lines.append(ChalkLine(columns, cells, own=own))
    return ChalkTable(columns, lines)


def _named(who: Contestant, own: bool, mood: Mood) -> Chalked:
    return Chalked(who.name, theme.GOLD if own else theme.CHALK, 1, who.face, mood)


def _tint(units: int) -> QColor:
    return GREEN_CHALK if units > 0 else RED_CHALK if units else theme.CHALK


def _bets(deal: Deal) -> list[tuple[str, QColor]]:
    """The figures and doublings that made the difference, coloured by who wrote them."""
    assert deal.result
    notes = []
    for each in deal.result.bets:
        name = [] if each.bet.figure is Figure.GAME else [bet_name(each.bet, deal.table)]
        if told := " ".join((*name, *doubling_names(each.bet)[-1:])):
            notes.append((told, GREEN_CHALK if SEAT in each.writers else RED_CHALK))
    return notes
