"""A table for trying things out. The match in progress waits, and nothing is stored."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QTimer

from alsos_qt.coach.turns import Trails

from ..navigation import routes
from ..navigation.host import Host
from ..play.controller import MatchController
from ..play.dialogs.figures import FirstTrickStrip
from ..play.dialogs.paper import TableDialog
from ..play.dialogs.settlement import SettlementDialog
from ..play.page import PlayPage
from ..text.coach import practice as words
from ..widgets.controls import Button, label
from ..widgets.page import Page, Rail, back_button
from .single_deal import over_table

SeatCoach = Callable[[PlayPage, Trails], None]


@dataclass
class PracticeState:
    """A practice deal in progress. It outlives its page, which a review or a language replaces."""

    route: routes.PracticeTable
    controller: MatchController
    trails: Trails = field(default_factory=dict)


class PracticePage(Page):
    """The table of a practice deal. `seat_coach` puts the coach at it."""

    def __init__(self, window: Host, state: PracticeState, seat_coach: SeatCoach) -> None:
        super().__init__()
        self.state, route = state, state.route
        self._figures_unopened = True
        self.table = table = PlayPage(state.controller, goes_on=False)
        table.side.hide_score()
        window.add_tools(table)
        seat_coach(table, state.trails)
        table.dialog_shown.connect(self._extend)
        self.back = back_button(route.back)
        self.again = Button(words.START_AGAIN(), self._start_again)
        rail = Rail()
        bar = rail.row
        bar.addWidget(self.back)
        bar.addWidget(label(route.title(), "strong"), 1)
        bar.addWidget(self.again)
        if route.another:
            bar.addWidget(Button(words.ANOTHER_DEAL(), route.another))
        over_table(self, table, rail)

    def _start_again(self) -> None:
        self._figures_unopened = True
        self.state.controller.set_deal(self.state.route.start)
        self.table.setFocus()

    def _extend(self, dialog: TableDialog) -> None:
        route = self.state.route
        # A deal that was dealt for a figure must not hide the figure behind a button.
        if isinstance(dialog, FirstTrickStrip) and route.another and self._figures_unopened:
            self._figures_unopened = False
            QTimer.singleShot(0, dialog, dialog.more.click)
        if route.another and self.state.controller.deal is route.start:
            dialog.point_at(list(dialog.controls))
        if isinstance(dialog, SettlementDialog):
            dialog.add_button(words.START_AGAIN(), self._start_again)
            if route.another:
                dialog.add_button(words.ANOTHER_DEAL(), route.another, primary=True)
            else:
                dialog.add_button(words.BACK(), route.back, primary=True)
