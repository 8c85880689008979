"""A table for trying things out. The match in progress waits, and nothing is stored."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout, QLayout, QVBoxLayout, QWidget

from alsos_qt.coach.turns import Trail
from alsos_qt.engine import Deal, Length, Match
from alsos_qt.storage.sitting import Computer, Occupant, Sitting

from ..navigation import routes
from ..navigation.host import Host
from ..play.controller import MatchController
from ..play.dialogs.figures import FirstTrickStrip
from ..play.dialogs.paper import TableDialog
from ..play.dialogs.settlement import SettlementDialog
from ..play.page import PlayPage
from ..text.language import translate
from ..widgets.controls import Button, label
from ..widgets.page import Page, back_button


def single_deal(deal: Deal, seats: Sequence[Occupant]) -> Sitting:
    """A match of this deal alone. A computer of no known level plays as a club player."""
    known = (
        replace(each, level=each.level or "club") if isinstance(each, Computer) else each
        for each in seats
    )
    return Sitting(Match(deal.rules, Length(deals=1), (deal,)), tuple(known))


def over_table(page: QWidget, table: QWidget, *rows: QLayout) -> None:
    """Lays the page out as a bar of rows above the table."""
    column = QVBoxLayout(page)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    for row in rows:
        row.setContentsMargins(8, 3, 8, 3)
        row.setSpacing(6)
        column.addLayout(row)
    column.addWidget(table, 1)
    page.setFocusProxy(table)


@dataclass
class Practice:
    """It outlives its page, which a change of language or a review replaces."""

    route: routes.PracticeTable
    controller: MatchController
    trail: Trail


class PracticePage(Page):
    def __init__(
        self, window: Host, practice: Practice, seat_coach: Callable[[PlayPage, Trail], None]
    ) -> None:
        super().__init__()
        self.practice, route = practice, practice.route
        self._unasked = True
        self.table = table = PlayPage(practice.controller, goes_on=False)
        table.side.hide_score()
        window.add_tools(table)
        seat_coach(table, practice.trail)
        table.dialog_shown.connect(self._extend)
        self.back = back_button(route.back)
        self.again = Button(self.tr("Start again"), self._start_again)
        bar = QHBoxLayout()
        bar.addWidget(self.back)
        bar.addWidget(label(route.title(), "strong"), 1)
        bar.addWidget(self.again)
        if route.another:
            bar.addWidget(Button(self.tr("Another deal"), route.another))
        over_table(self, table, bar)

    def _start_again(self) -> None:
        self._unasked = True
        self.practice.controller.set_deal(self.practice.route.start)
        self.table.setFocus()

    def _extend(self, dialog: TableDialog) -> None:
        route = self.practice.route
        # A deal that was dealt for a figure must not hide the figure behind a button.
        if isinstance(dialog, FirstTrickStrip) and route.another and self._unasked:
            self._unasked = False
            QTimer.singleShot(0, dialog, dialog.more.click)
        if isinstance(dialog, SettlementDialog):
            dialog.add_button(self.tr("Start again"), self._start_again)
            if route.another:
                dialog.add_button(self.tr("Another deal"), route.another, primary=True)
            else:
                dialog.add_button(translate("Coach", "Back"), route.back, primary=True)
