"""The tabs of the statistics page."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QVBoxLayout, QWidget

from alsos_qt.engine import Contract, Figure
from alsos_qt.storage import outcomes, statistics
from alsos_qt.storage.outcomes import Role
from alsos_qt.storage.selection import Selection
from alsos_qt.storage.sitting import LEVELS
from alsos_qt.storage.statistics import Tally
from alsos_qt.storage.store import Store

from ..preferences import Preferences
from ..text import matches as words
from ..text.cards import capital
from ..text.figures import figure_name
from ..text.language import translate
from ..widgets.controls import label, scrolled
from ..widgets.line_chart import LineChart, Series
from ..widgets.tables import Column, PagedModel, RowsView
from .losses_tab import LossesTab


class TallyRow(NamedTuple):
    """`other` fills a second group of columns; a `heading` sums the lines under it."""

    title: str
    tally: Tally
    other: Tally = Tally()
    heading: bool = False


def tabs(prefs: Preferences) -> dict[str, Callable[[Store, Selection], QWidget]]:
    """What builds each tab, by its title."""
    return {
        translate("Sums", "Score over time"): score_charts,
        translate("Sums", "Opponents"): opponents,
        translate("Sums", "Declarer and defender"): roles,
        translate("Sums", "Figures"): figures,
        "Kontra": kontras,
        translate("Coaching", "Mistakes"): partial(LossesTab, prefs=prefs),
    }


def share(tally: Tally) -> str:
    if not tally.times:
        return "–"
    return f"{words.count_text(tally.won)} ({tally.won / tally.times:.0%})"


def per_deal(tally: Tally) -> str:
    return words.signed(tally.balance / tally.times) if tally.times else "–"


def _nothing_yet() -> str:
    return translate("Sums", "Nothing to count yet among the chosen deals.")


def _noted(note: str, *contents: QWidget) -> QWidget:
    tab = QWidget()
    column = QVBoxLayout(tab)
    for content in contents:
        column.addWidget(content, 1)
    column.addWidget(label(note, "note"))
    return tab


def _table(note: str, columns: Sequence[Column[TallyRow]], lines: Sequence[TallyRow]) -> QWidget:
    model = PagedModel.of_rows(columns, lines, lambda line: line.heading)
    return _noted(note, RowsView(model, columns[0].title, _nothing_yet()))


def _columns(first: str, times: str, won: str, balance: str) -> list[Column[TallyRow]]:
    return [
        Column(first, lambda line: line.title),
        Column(times, lambda line: words.count_text(line.tally.times), centred=True),
        Column(won, lambda line: share(line.tally), centred=True),
        Column(
            balance,
            lambda line: words.signed(line.tally.balance),
            centred=True,
            sign=lambda line: line.tally.balance,
        ),
    ]


def _deal_columns(first: str) -> list[Column[TallyRow]]:
    titles = translate("Sums", "Deals"), translate("Sums", "Deals won")
    columns = _columns(first, *titles, translate("Sums", "Difference"))
    average: Column[TallyRow] = Column(
        translate("Sums", "Per deal"),
        lambda line: per_deal(line.tally),
        centred=True,
        sign=lambda line: line.tally.balance,
    )
    return [*columns, average]


def _other_columns(times: str, won: str) -> list[Column[TallyRow]]:
    return [
        Column(times, lambda line: words.count_text(line.other.times), centred=True),
        Column(won, lambda line: share(line.other), centred=True),
    ]


def _group(title: str, lines: Sequence[TallyRow]) -> Iterator[TallyRow]:
    if lines:
        tally = statistics.total(line.tally for line in lines)
        yield TallyRow(title, tally, statistics.total(line.other for line in lines), heading=True)
        yield from (line._replace(title=f"    {line.title}") for line in lines)


def _won_meaning() -> str:
    won = translate("Sums", "You won a deal if it is above zero.")
    return f"{words.difference_meaning()} {won}"


def score_charts(store: Store, chosen: Selection) -> QWidget:
    curve = statistics.curve(store, chosen)
    pattern = translate("Sums", "Deal {count} ({day})")

    def moment(place: int) -> str:
        day = words.day_text(curve.times[place])
        return pattern.format(count=words.count_text(place + 1), day=day)

    scores = [
        Series(translate("Sums", "Your score"), curve.own),
        Series(translate("Sums", "Your opponents' score, each"), curve.others),
    ]
    charts = [LineChart(scores, empty=_nothing_yet(), detail=moment)]
    if curve.times:
        difference = Series(translate("Sums", "The difference of the two"), curve.balance)
        charts.append(LineChart([difference], detail=moment))
    note = translate("Sums", "The points add up from deal to deal. Point at a line for the date.")
    return scrolled(_noted(note, *charts))


def opponents(store: Store, chosen: Selection) -> QWidget:
    deals = statistics.by_opponents(store, chosen)
    matches = statistics.matches_by_opponents(store, chosen)
    lines: list[TallyRow] = []
    for players in (2, 3):
        met = sorted((key for key in deals if key[0] == players), key=_strength)
        group = [
            TallyRow(words.opposition_text(key[1]), deals[key], matches.get(key, Tally()))
            for key in met
        ]
        lines += _group(words.players_text(players), group)
    columns = _deal_columns(translate("Sums", "Opponents"))
    columns += _other_columns(translate("Sums", "Matches"), translate("Sums", "Matches won"))
    return _table(_won_meaning(), columns, lines)


def _strength(key: tuple[int, str]) -> float:
    places = [place for place, level in enumerate(LEVELS) if level in key[1]]
    return sum(places) / max(len(places), 1)


def roles(store: Store, chosen: Selection) -> QWidget:
    found = statistics.by_role(store, chosen)
    lines: list[TallyRow] = []
    for role, title in (
        (Role.DECLARER, translate("Sums", "As declarer")),
        (Role.DEFENDER, translate("Sums", "As defender")),
        (Role.NEITHER, translate("Sums", "With no declarer")),
    ):
        played = [contract for contract in Contract if (role, contract) in found]
        lines += _group(title, [TallyRow(words.contract_text(c), found[role, c]) for c in played])
    return _table(_won_meaning(), _deal_columns(translate("Sums", "Your role")), lines)


def figures(store: Store, chosen: Selection) -> QWidget:
    own = statistics.by_figure(store, chosen, outcomes.ANNOUNCED)
    faced = statistics.by_figure(store, chosen, outcomes.FACED)
    lines = [
        TallyRow(capital(figure_name(figure)), own.get(figure, Tally()), faced.get(figure, Tally()))
        for figure in Figure
        if figure in own or figure in faced
    ]
    titles = translate("Sums", "You announced"), translate("Sums", "You made")
    columns = _columns(translate("Sums", "Figure"), *titles, translate("Sums", "Balance"))
    columns += _other_columns(translate("Sums", "Against you"), translate("Sums", "It failed"))
    note = translate("Sums", "The balance is the stakes that you won with it, less those you lost.")
    return _table(note, columns, lines)


def kontras(store: Store, chosen: Selection) -> QWidget:
    lines: list[TallyRow] = []
    for word in outcomes.KONTRAS:
        found = statistics.by_figure(store, chosen, word)
        group = [
            TallyRow(capital(figure_name(each)), found[each]) for each in Figure if each in found
        ]
        lines += _group(capital(word), group)
    if proposed := statistics.by_figure(store, chosen, outcomes.GYERUNK):
        lines.append(TallyRow("Gyerünk", statistics.total(proposed.values()), heading=True))
    titles = translate("Sums", "You said it"), translate("Sums", "It succeeded")
    note = translate("Sums", "A kontra succeeds if your side wins the bet that you doubled.")
    columns = _columns(translate("Sums", "Doubling"), *titles, translate("Sums", "Balance"))
    return _table(note, columns, lines)
