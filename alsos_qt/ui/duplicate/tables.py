"""What is chalked up after a deal, and at the round's end."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QColor

from alsos_qt.duplicate.packs import SEAT, margin
from alsos_qt.duplicate.ranking import Ranked, medallists
from alsos_qt.engine import Deal, Figure

from ..art import theme
from ..art.lettering import LEFT
from ..art.portraits import CHARACTERS, Mood, apart_from
from ..play.dialogs.chalk_lines import DIM_CHALK
from ..play.faces import FACES, REGULAR_FACES
from ..play.match_setup import NAMES
from ..preferences import Preferences
from ..text import duplicate as words
from ..text.bets import bet_label, bet_name, doubling_names
from ..text.matches import signed
from ..text.people import seat_names
from ..text.talk import NOBODY
from ..widgets.surfaces import chalk_for
from .chalk_table import ChalkColumn, Chalked, ChalkLine, ChalkTable
from .fields import ENTRANTS, YOU


class Contestant(NamedTuple):
    name: str
    face: str


def contestants(prefs: Preferences) -> list[Contestant]:
    """In the order of `ENTRANTS`."""
    faces = (REGULAR_FACES[level] for level in ENTRANTS if level)
    own = apart_from(REGULAR_FACES.values(), prefs[FACES[0]])
    you = Contestant(seat_names([prefs[NAMES[0]]], 0)[0], own)
    return [you, *(Contestant(CHARACTERS[face], face) for face in faces)]


def deal_table(
    people: Sequence[Contestant],
    names: Sequence[str],
    deals: Sequence[Deal],
    ranked: Sequence[Ranked],
    replay: Callable[[int], object],
) -> ChalkTable:
    """The last of the deals that are `ranked`, as each entrant played it, the best first.

    `names` are by seat.
    """
    columns = (
        ChalkColumn("", 8.3, LEFT),
        ChalkColumn(words.BETS_KEY(), 22, LEFT, is_key=True),
        ChalkColumn(words.UNITS(), 4.2),
        ChalkColumn(words.POINTS(), 7.2),
        ChalkColumn(words.SO_FAR(), 5.2),
        ChalkColumn("", 5.6),
    )
    lines = []
    for each in sorted(ranked, key=lambda each: -each.points[-1]):
        deal, own = deals[each.entrant], each.entrant == YOU
        units = margin(deal)
        mood = Mood.PLEASED if units > 0 else Mood.VEXED if units else Mood.CALM
        seated = [
            people[each.entrant].name if at == SEAT else name for at, name in enumerate(names)
        ]
        bets = _bets(deal, seated, own)
        cells = (
            _named(people[each.entrant], own, mood),
            Chalked(words.part_taken(deal, SEAT), scale=0.95, notes=bets),
            Chalked(signed(units), chalk_for(units), 1.1),
            Chalked(str(each.points[-1])),
            Chalked(str(each.total), theme.GOLD, 1.1),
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
        ChalkColumn(words.POINTS(), 6.4),
    )
    lines, best = [], medallists(ranked)
    for each in ranked:
        own = each.entrant == YOU
        cells = (
            Chalked(words.ordinal(each.rank)),
            _named(people[each.entrant], own, Mood.PLEASED if each in best else Mood.CALM),
            *(Chalked(str(points), scale=0.85) for points in each.points),
            Chalked(signed(each.units), chalk_for(each.units), 0.85),
            Chalked(str(each.total), theme.GOLD, 1.25),
        )
        lines.append(ChalkLine(columns, cells, own=own))
    return ChalkTable(columns, lines)


def _named(who: Contestant, own: bool, mood: Mood) -> Chalked:
    return Chalked(who.name, theme.GOLD if own else theme.CHALK, 1, who.face, mood)


def _bets(deal: Deal, names: Sequence[str], own: bool) -> list[tuple[str, QColor]]:
    """Each figure with its owner, and what it brought the seat. A plain game needs no note."""
    assert deal.result
    notes = []
    for each in deal.result.bets:
        bet, doubled = each.bet, doubling_names(each.bet)[-1:]
        name = bet_name(bet, deal.table)
        if bet.figure is not Figure.GAME:
            name = bet_label(name, bet, SEAT if own else NOBODY, names)
        elif not doubled and len(deal.result.bets) == 1:
            continue
        units = each.stake * (1 if SEAT in each.writers else -1 if each.writers else 0)
        told = f"{signed(units)} {', '.join((name, *doubled))}"
        notes.append((told, chalk_for(units)))
    return notes
