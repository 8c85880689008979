"""What the practice table and the puzzles share: a match of one deal, under a bar of buttons."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QVBoxLayout, QWidget

from alsos_qt.engine import Deal, Length, Match
from alsos_qt.storage.sitting import Computer, Occupant, Sitting


def single_deal(deal: Deal, seats: Sequence[Occupant]) -> Sitting:
    """A match of this deal alone. A computer of no known level plays as a club player."""
    known = (
        replace(each, level=each.level or "club") if isinstance(each, Computer) else each
        for each in seats
    )
    return Sitting(Match(deal.rules, Length(deals=1), (deal,)), tuple(known))


def over_table(page: QWidget, table: QWidget, *strips: QWidget) -> None:
    """Lays the page out as strips above the table."""
    column = QVBoxLayout(page)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    for strip in strips:
        column.addWidget(strip)
    column.addWidget(table, 1)
    page.setFocusProxy(table)
