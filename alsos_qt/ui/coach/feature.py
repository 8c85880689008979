"""Joins the coach, the review and the puzzles to the window."""

from functools import partial
from typing import TYPE_CHECKING

from alsos_qt.coach.analyser import MASTER, Analyser
from alsos_qt.coach.turns import Trails
from alsos_qt.engine import Deal

from ..navigation import routes
from ..navigation.commands import Command
from ..navigation.feature import Feature
from ..navigation.host import Host
from ..play.dialogs.paper import TableDialog
from ..play.dialogs.score_sheet import MatchEndDialog
from ..play.dialogs.settlement import SettlementDialog
from ..play.page import PlayPage
from ..text.coach import commands as words
from ..widgets.controls import Button
from .commands import CoachMenu
from .grading import Grader
from .page_opener import PageOpener

if TYPE_CHECKING:
    from .table_coach import TableCoach


class CoachFeature(Feature):
    """Keeps a `coach` at the table in sight. The `analyser` does all of its thinking."""

    def __init__(self, window: Host, analyser: Analyser = MASTER) -> None:
        super().__init__(window)
        self.analyser = analyser
        self.coach: TableCoach | None = None
        self._trails: Trails = {}  # of the match in progress
        self._hinted: Deal | None = None  # when its table was left, as by a link of the hint
        self._menu = CoachMenu(window, lambda: self.coach)
        self._grader = Grader(window, analyser)
        self._pages = PageOpener(window, self._grader, self._sit_at)
        window.router.serve(routes.ShowMe, self._show_me)
        window.page_changed.connect(self._follow_page)

    def commands(self) -> list[Command]:
        return self._menu.commands()

    def extend_table(self, page: PlayPage) -> None:
        self._sit_at(page, self._trails)

    def shutdown(self) -> None:
        self._get_up()

    def _sit_at(self, page: PlayPage, trails: Trails) -> None:
        from .table_coach import TableCoach

        self._get_up()
        self.coach = TableCoach(self.window, page, trails, self.analyser)
        if page.controller.sitting and page.controller.deal is self._hinted:
            self.coach.hint_when_ready()
        self.coach.offers_changed.connect(self.window.refresh_commands)
        page.dialog_shown.connect(self._offer_review)

    def _show_me(self, route: routes.ShowMe) -> None:
        from .demonstration_page import DemonstrationPage, DemonstrationState

        state, shown = DemonstrationState(route), self.window.deal_in_sight()
        if shown and all(faces := tuple(each.face for each in shown[0].seats)):
            state.faces = faces
        self.window.open_page(partial(DemonstrationPage, self.window, state))

    def _offer_review(self, dialog: TableDialog) -> None:
        sitting = self.window.controller.sitting
        if isinstance(dialog, SettlementDialog):
            dialog.footer.insertWidget(0, Button(words.REVIEW_BUTTON(), self._menu.review_latest))
            dialog.footer.insertStretch(1, 1)
        elif isinstance(dialog, MatchEndDialog) and sitting:
            review = self.window.way_to(routes.MatchReview(sitting))
            dialog.offer_review(Button(words.REVIEW_MATCH(), review))

    def _follow_page(self) -> None:
        if self.coach and self.coach.page is not self.window.any_table:
            self._get_up()

    def _get_up(self) -> None:
        if self.coach:
            self._hinted = self.coach.hinted
            self.coach.leave()
            self.coach = None
