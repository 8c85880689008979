"""The exact numbers behind each topic of the statistics."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from alsos_qt.engine import Contract, Figure, Rules
from alsos_qt.storage.repositories import outcomes, statistics
from alsos_qt.storage.repositories.outcomes import Role
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.repositories.statistics import Totals
from alsos_qt.storage.sitting import REGULARS
from alsos_qt.storage.store import Store

from ..play.match_setup import chosen_rules
from ..preferences import Preferences
from ..text import rating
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
)
from ..text.people import seat_names
from ..widgets.controls import scrolled
from ..widgets.line_chart import LineChart, Series
from .losses_tab import LossesTab
from .tally_table import (
    TallyRow,
    TallyTable,
    deal_columns,
    grouped,
    noted,
    other_columns,
    table_view,
    tally_columns,
)
from .unaided import unaided_part


class Subject(Enum):
    """A topic of the overview."""

    RATING = rating.TITLE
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
    levels: tuple[str, ...]
    seat: int
    you: int


def detail_view(detail: Subject, store: Store, chosen: Selection, prefs: Preferences) -> QWidget:
    """Of any subject but the rating, on which no filter bears."""
    if detail is Subject.SCORE:
        return score_charts(store, chosen)
    if detail is Subject.MISTAKES:
        return LossesTab(store, chosen, prefs)
    builders: dict[Subject, Callable[[Store, Selection], TallyTable]] = {
        Subject.OPPONENTS: opponents,
        Subject.ROLES: roles,
        Subject.FIGURES: partial(figures, in_force=chosen_rules(prefs)),
        Subject.KONTRA: kontras,
    }
    build, unaided = builders[detail], unaided_part(store, chosen)
    return table_view(build(store, chosen), build(store, unaided) if unaided else None)


def rivals(store: Store, chosen: Selection) -> list[Rival]:
    """By name, the most frequent first. A deal for three counts against both opponents."""
    found: dict[str, Rival] = {}
    tables = store.statistics.by_company(chosen).items()
    for (stored, levels, you), sums in sorted(tables, key=lambda each: -each[1].times):
        names = seat_names(stored, you, levels)
        for seat, name in enumerate(names):
            if seat != you:
                known = found.get(name, Rival(name, Totals(), names, tuple(levels), seat, you))
                found[name] = known._replace(sums=statistics.total([known.sums, sums]))
    return sorted(found.values(), key=lambda rival: -rival.sums.times)


def averaged(store: Store, chosen: Selection) -> bool:
    """Whether some of the deals had two opponents, whose scores count by their average."""
    return chosen.players != 2 and store.statistics.has(replace(chosen, players=3))


def _won_meaning() -> str:
    won = words.WON_MEANING()
    return f"{difference_meaning()} {won}"


def score_charts(store: Store, chosen: Selection) -> QWidget:
    curve = store.statistics.curve(chosen)

    def moment(place: int) -> str:
        day = day_text(curve.times[place])
        return words.DEAL_ON_DAY(count=count_text(place + 1), day=day)

    others = words.OPPONENTS_SCORE if averaged(store, chosen) else words.OPPONENTS_SUM
    scores = [
        Series(words.YOUR_SCORE(), curve.own),
        Series(others(), curve.others),
    ]
    charts = [LineChart(scores, empty=words.NOTHING_CHOSEN(), detail=moment)]
    if curve.times:
        difference = Series(words.SCORE_DIFFERENCE(), curve.balance)
        charts.append(LineChart([difference], detail=moment))
    area = scrolled(noted(words.CURVE_NOTE(), *charts))
    area.setFocusProxy(charts[0])
    return area


def opponents(store: Store, chosen: Selection) -> TallyTable:
    deals = store.statistics.by_opponents(chosen)
    matches = store.statistics.matches_by_opponents(chosen)
    lines: list[TallyRow] = []
    for players in (2, 3):
        met = sorted((key for key in deals if key[0] == players), key=_strength)
        group = [
            TallyRow(opposition_text(key[1]), deals[key], matches.get(key, Totals())) for key in met
        ]
        lines += grouped(players_text(players), group)
    if by_name := [TallyRow(f"    {each.name}", each.sums, None) for each in rivals(store, chosen)]:
        lines += [TallyRow(words.BY_NAME(), statistics.total(deals.values()), None, True), *by_name]
    columns = deal_columns(words.OPPONENTS())
    columns += other_columns(words.MATCHES(), words.MATCHES_WON())
    return TallyTable(_won_meaning(), columns, lines)


def _strength(key: tuple[int, str]) -> float:
    places = [place for place, level in enumerate(REGULARS) if level in key[1]]
    return sum(places) / max(len(places), 1)


def roles(store: Store, chosen: Selection) -> TallyTable:
    found = store.statistics.by_role(chosen)
    lines: list[TallyRow] = []
    for role in Role:
        played = [contract for contract in Contract if (role, contract) in found]
        lines += grouped(
            words.as_role(role), [TallyRow(contract_text(c), found[role, c]) for c in played]
        )
    return TallyTable(_won_meaning(), deal_columns(words.YOUR_ROLE()), lines)


def figures(store: Store, chosen: Selection, in_force: Rules) -> TallyTable:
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
    columns = tally_columns(words.FIGURE(), *titles, words.BALANCE())
    columns += other_columns(words.AGAINST_YOU(), words.IT_FAILED())
    note = words.BALANCE_NOTE()
    return TallyTable(note, columns, lines)


def kontras(store: Store, chosen: Selection) -> TallyTable:
    lines: list[TallyRow] = []
    for level, word in enumerate(outcomes.KONTRAS, 1):
        found = store.statistics.by_figure(chosen, word)
        group = [
            TallyRow(capital(figure_name(each)), found[each]) for each in Figure if each in found
        ]
        lines += grouped(capital(kontra_name(level)), group)
    if proposed := store.statistics.by_figure(chosen, outcomes.GYERUNK):
        lines.append(TallyRow(words.GYERUNK(), statistics.total(proposed.values()), heading=True))
    titles = words.YOU_SAID_IT(), words.IT_SUCCEEDED()
    note = words.KONTRA_NOTE()
    columns = tally_columns(words.DOUBLING(), *titles, words.BALANCE())
    return TallyTable(note, columns, lines)
