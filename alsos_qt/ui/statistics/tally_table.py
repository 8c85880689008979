"""A table of sums, as most of the statistics' details are."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QVBoxLayout, QWidget

from alsos_qt.storage.repositories import statistics
from alsos_qt.storage.repositories.statistics import Totals

from ..text import statistics as words
from ..text.matches import count_text, signed
from ..widgets.controls import label
from ..widgets.rows_view import RowsView, as_page
from ..widgets.tables import Column, PagedModel


class TallyRow(NamedTuple):
    """A row of a table of sums.

    `other` fills a second group of columns, if it has any; a `heading` sums the lines under it.
    """

    title: str
    tally: Totals
    other: Totals | None = Totals()
    heading: bool = False


class TallyTable(NamedTuple):
    note: str
    columns: Sequence[Column[TallyRow]]
    lines: Sequence[TallyRow]


def share(tally: Totals) -> str:
    if not tally.times:
        return "–"
    return f"{count_text(tally.won)} ({tally.won / tally.times:.0%})"


def per_deal(tally: Totals) -> str:
    return signed(tally.balance / tally.times) if tally.times else "–"


def noted(note: str, *contents: QWidget) -> QWidget:
    view = QWidget()
    column = QVBoxLayout(view)
    column.setContentsMargins(0, 0, 0, 0)
    for content in contents:
        column.addWidget(content, 1)
    column.addWidget(label(note, "note"))
    view.setFocusProxy(contents[0])
    return view


def table_view(table: TallyTable, unaided: TallyTable | None) -> QWidget:
    """`unaided` is the same table of the deals without help."""
    note, columns, lines = table
    lines = list(_with_unaided(lines, unaided.lines)) if unaided else lines
    model = PagedModel.of_rows(columns, lines, lambda line: line.heading)
    view = RowsView(model, columns[0].title, words.NOTHING_CHOSEN())
    return noted(note, as_page(view))


def _with_unaided(lines: Sequence[TallyRow], unaided: Sequence[TallyRow]) -> Iterator[TallyRow]:
    """Under each heading, or each line if there are none, its unaided part if that is another."""
    headed = any(line.heading for line in lines)
    parts = {line.title: line for line in unaided if line.heading == headed}
    for line in lines:
        yield line
        if (part := parts.get(line.title, line)) != line:
            yield TallyRow(f"    {words.OF_THESE_UNAIDED()}", part.tally, part.other)


def tally_columns(first: str, times: str, won: str, balance: str) -> list[Column[TallyRow]]:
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


def deal_columns(first: str) -> list[Column[TallyRow]]:
    titles = words.DEALS(), words.DEALS_WON()
    columns = tally_columns(first, *titles, words.DIFFERENCE())
    average: Column[TallyRow] = Column(
        words.PER_DEAL(),
        lambda line: per_deal(line.tally),
        centred=True,
        sign=lambda line: line.tally.balance,
    )
    return [*columns, average]


def other_columns(times: str, won: str) -> list[Column[TallyRow]]:
    return [
        Column(
            times, lambda line: count_text(line.other.times) if line.other else "", centred=True
        ),
        Column(won, lambda line: share(line.other) if line.other else "", centred=True),
    ]


def grouped(title: str, lines: Sequence[TallyRow]) -> Iterator[TallyRow]:
    if lines:
        tally = statistics.total(line.tally for line in lines)
        yield TallyRow(
            title, tally, statistics.total(line.other or Totals() for line in lines), heading=True
        )
        yield from (line._replace(title=f"    {line.title}") for line in lines)
