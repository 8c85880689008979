"""The exact numbers behind each topic of the statistics."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QVBoxLayout, QWidget

from alsos_qt.engine import Contract, Figure, Rules
from alsos_qt.storage.repositories import outcomes, statistics
from alsos_qt.storage.repositories.outcomes import Role
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.repositories.statistics import Totals
from alsos_qt.storage.sitting import REGULARS
from alsos_qt.storage.store import Store

from ..play.match_setup import chosen_rules
from ..preferences import Preferences
from ..text import statistics as words
from ..text.bets import kontra_name
from ..text.cards import capital
from ..text.figures import figure_name
from ..text.matches import (
    contract_text,
    count_text,
    day_text,
    difference_meaning,
    opposition_text,
    players_text,
    signed,
)
from ..text.people import seat_names
from ..widgets.controls import label, scrolled
from ..widgets.line_chart import LineChart, Series
from ..widgets.rows_view import RowsView, as_page
from ..widgets.tables import Column, PagedModel
from .losses_tab import LossesTab


class TallyRow(NamedTuple):
    """A row of a table of sums.

    `other` fills a second group of columns, if it has any; a `heading` sums the lines under it.
    """

    title: str
    tally: Totals
    other: Totals | None = Totals()
    heading: bool = False


class Subject(Enum):
    """A topic of the overview."""

    SCORE = words.SCORE_OVER_TIME
    OPPONENTS = words.OPPONENTS
    ROLES = words.DECLARER_AND_DEFENDER
    MISTAKES = words.MISTAKES
    FIGURES = words.FIGURES
    KONTRA = words.KONTRA

    def heading(self) -> str:
        return self.value()


class Rival(NamedTuple):
    """The deals against an opponent, who most often sat in `seat` of that `company`."""

    name: str
    sums: Totals
    company: tuple[str, ...]
    seat: int
    you: int


def detail_view(detail: Subject, store: Store, chosen: Selection, prefs: Preferences) -> QWidget:
    builders: dict[Subject, Callable[[Store, Selection], QWidget]] = {
        Subject.SCORE: score_charts,
        Subject.OPPONENTS: opponents,
        Subject.ROLES: roles,
        Subject.MISTAKES: partial(LossesTab, prefs=prefs),
        Subject.FIGURES: partial(figures, in_force=chosen_rules(prefs)),
        Subject.KONTRA: kontras,
    }
    return builders[detail](store, chosen)


def rivals(store: Store, chosen: Selection) -> list[Rival]:
    """By name, the most frequent first. A deal for three counts against both opponents."""
    found: dict[str, Rival] = {}
    tables = store.statistics.by_company(chosen).items()
    for (names, you), sums in sorted(tables, key=lambda each: -each[1].times):
        for seat, name in enumerate(seat_names(names, you)):
            if seat != you:
                known = found.get(name, Rival(name, Totals(), names, seat, you))
                found[name] = known._replace(sums=statistics.total([known.sums, sums]))
    return sorted(found.values(), key=lambda rival: -rival.sums.times)


def share(tally: Totals) -> str:
    if not tally.times:
        return "–"
    return f"{count_text(tally.won)} ({tally.won / tally.times:.0%})"


def per_deal(tally: Totals) -> str:
    return signed(tally.balance / tally.times) if tally.times else "–"


def _noted(note: str, *contents: QWidget) -> QWidget:
    view = QWidget()
    column = QVBoxLayout(view)
    column.setContentsMargins(0, 0, 0, 0)
    for content in contents:
        column.addWidget(content, 1)
    column.addWidget(label(note, "note"))
    view.setFocusProxy(contents[0])
    return view


def _table(note: str, columns: Sequence[Column[TallyRow]], lines: Sequence[TallyRow]) -> QWidget:
    model = PagedModel.of_rows(columns, lines, lambda line: line.heading)
    view = RowsView(model, columns[0].title, words.NOTHING_CHOSEN())
    return _noted(note, as_page(view))


def _columns(first: str, times: str, won: str, balance: str) -> list[Column[TallyRow]]:
    return [
        Column(first, lambda line: line.title),
        Column(times, lambda line: count_text(line.tally.times), centred=True),
        Column(won, lambda line: share(line.tally), centred=True),
        Column(
            balance,
            lambda line: signed(line.tally.balance),
            centred=True,
            sign=lambda line: line.tally.balance,
        ),
    ]


def _deal_columns(first: str) -> list[Column[TallyRow]]:
    titles = words.DEALS(), words.DEALS_WON()
    columns = _columns(first, *titles, words.DIFFERENCE())
    average: Column[TallyRow] = Column(
        words.PER_DEAL(),
        lambda line: per_deal(line.tally),
        centred=True,
        sign=lambda line: line.tally.balance,
    )
    return [*columns, average]


def _other_columns(times: str, won: str) -> list[Column[TallyRow]]:
    return [
        Column(
            times, lambda line: count_text(line.other.times) if line.other else "", centred=True
        ),
        Column(won, lambda line: share(line.other) if line.other else "", centred=True),
    ]


def _group(title: str, lines: Sequence[TallyRow]) -> Iterator[TallyRow]:
    if lines:
        tally = statistics.total(line.tally for line in lines)
        yield TallyRow(
            title, tally, statistics.total(line.other or Totals() for line in lines), heading=True
        )
        yield from (line._replace(title=f"    {line.title}") for line in lines)


def _won_meaning() -> str:
    won = words.WON_MEANING()
    return f"{difference_meaning()} {won}"


def score_charts(store: Store, chosen: Selection) -> QWidget:
    curve = store.statistics.curve(chosen)

    def moment(place: int) -> str:
        day = day_text(curve.times[place])
        return words.DEAL_ON_DAY(count=count_text(place + 1), day=day)

    scores = [
        Series(words.YOUR_SCORE(), curve.own),
        Series(words.OPPONENTS_SCORE(), curve.others),
    ]
    charts = [LineChart(scores, empty=words.NOTHING_CHOSEN(), detail=moment)]
    if curve.times:
        difference = Series(words.SCORE_DIFFERENCE(), curve.balance)
        charts.append(LineChart([difference], detail=moment))
    area = scrolled(_noted(words.CURVE_NOTE(), *charts))
    area.setFocusProxy(charts[0])
    return area


def opponents(store: Store, chosen: Selection) -> QWidget:
    deals = store.statistics.by_opponents(chosen)
    matches = store.statistics.matches_by_opponents(chosen)
    lines: list[TallyRow] = []
    for players in (2, 3):
        met = sorted((key for key in deals if key[0] == players), key=_strength)
        group = [
            TallyRow(opposition_text(key[1]), deals[key], matches.get(key, Totals())) for key in met
        ]
        lines += _group(players_text(players), group)
    if by_name := [TallyRow(f"    {each.name}", each.sums, None) for each in rivals(store, chosen)]:
        lines += [TallyRow(words.BY_NAME(), statistics.total(deals.values()), None, True), *by_name]
    columns = _deal_columns(words.OPPONENTS())
    columns += _other_columns(words.MATCHES(), words.MATCHES_WON())
    return _table(_won_meaning(), columns, lines)


def _strength(key: tuple[int, str]) -> float:
    places = [place for place, level in enumerate(REGULARS) if level in key[1]]
    return sum(places) / max(len(places), 1)


def roles(store: Store, chosen: Selection) -> QWidget:
    found = store.statistics.by_role(chosen)
    lines: list[TallyRow] = []
    for role in Role:
        played = [contract for contract in Contract if (role, contract) in found]
        lines += _group(
            words.as_role(role), [TallyRow(contract_text(c), found[role, c]) for c in played]
        )
    return _table(_won_meaning(), _deal_columns(words.YOUR_ROLE()), lines)


def figures(store: Store, chosen: Selection, in_force: Rules) -> QWidget:
    """Those that were played, and the extra figures that are switched on in the rules in force."""
    own = store.statistics.by_figure(chosen, outcomes.ANNOUNCED)
    faced = store.statistics.by_figure(chosen, outcomes.FACED)
    listed = {*own, *faced}
    if listed and chosen.preset in (None, in_force.name):
        listed |= {figure for figure in in_force.figures if figure.row.extra}
    lines = [
        TallyRow(
            capital(figure_name(figure)), own.get(figure, Totals()), faced.get(figure, Totals())
        )
        for figure in Figure
        if figure in listed
    ]
    titles = words.YOU_ANNOUNCED(), words.YOU_MADE()
    columns = _columns(words.FIGURE(), *titles, words.BALANCE())
    columns += _other_columns(words.AGAINST_YOU(), words.IT_FAILED())
    note = words.BALANCE_NOTE()
    return _table(note, columns, lines)


def kontras(store: Store, chosen: Selection) -> QWidget:
    lines: list[TallyRow] = []
    for level, word in enumerate(outcomes.KONTRAS, 1):
        found = store.statistics.by_figure(chosen, word)
        group = [
            TallyRow(capital(figure_name(each)), found[each]) for each in Figure if each in found
        ]
        lines += _group(capital(kontra_name(level)), group)
    if proposed := store.statistics.by_figure(chosen, outcomes.GYERUNK):
        lines.append(TallyRow(words.GYERUNK(), statistics.total(proposed.values()), heading=True))
    titles = words.YOU_SAID_IT(), words.IT_SUCCEEDED()
    note = words.KONTRA_NOTE()
    columns = _columns(words.DOUBLING(), *titles, words.BALANCE())
    return _table(note, columns, lines)
