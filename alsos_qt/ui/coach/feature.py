"""Joins the coach, the review and the puzzles to the window."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from alsos_qt.ai import solver_problem
from alsos_qt.coach.analyser import MASTER, Analyser
from alsos_qt.coach.turns import Trail
from alsos_qt.engine import Deal, Phase
from alsos_qt.storage.sitting import HUMAN, Sitting

from ..navigation import routes
from ..navigation.commands import Command, Menu
from ..navigation.feature import Feature
from ..navigation.host import Host
from ..play.controller import MatchController
from ..play.dialogs.paper import TableDialog
from ..play.dialogs.settlement import SettlementDialog
from ..play.match_setup import chosen_rules
from ..play.page import PlayPage
from ..preferences import JUDGE_ALL, Setting
from ..text.coach.choices import no_solver_text
from ..text.language import translate
from ..widgets.controls import Button
from ..widgets.messages import tell
from .settings import UNSEEN, WARNINGS

if TYPE_CHECKING:
    from alsos_qt.coach.arranging import Arrangement

    from .judging import Judging
    from .table_coach import TableCoach


class CoachFeature(Feature):
    """All that needs the compiled solver loads when it is first used."""

    def __init__(self, window: Host, analyser: Analyser = MASTER) -> None:
        super().__init__(window)
        self.analyser = analyser
        self.coach: TableCoach | None = None
        self._trail = Trail(HUMAN)
        self._arrangement: Arrangement | None = None
        self._judging: Judging | None = None
        window.page_changed.connect(self._follow_page)
        window.controller.changed.connect(self._judge_if_wanted)
        window.router.serve(routes.DealReview, self._show_review)
        window.router.serve(routes.PracticeTable, self._show_practice)
        window.router.serve(routes.DealSetUp, self._show_set_up)
        window.router.serve(routes.FigurePractice, self._show_figures)
        window.router.serve(routes.Puzzles, self._show_puzzles)

    def commands(self) -> list[Command]:
        coach, at_table, way_to = partial(Command, Menu.COACH), self._at_table, self.window.way_to
        return [
            coach(
                translate("Coaching", "&Hint"),
                self._hint,
                "Ctrl+T",
                at_table(lambda c: c.can_hint),
                tool=True,
            ),
            coach(
                translate("Coaching", "&Undo"),
                at_table(lambda c: c.undo()),
                "Ctrl+Z",
                at_table(lambda c: c.can_undo),
                tool=True,
            ),
            coach(
                translate("Coaching", "Re&do"),
                at_table(lambda c: c.redo()),
                "Ctrl+Y",
                at_table(lambda c: c.can_redo),
                standard=QKeySequence.StandardKey.Redo,
            ),
            coach(
                translate("Coaching", "&Play out the rest"),
                at_table(lambda c: c.play_out.start()),
                "F8",
                at_table(lambda c: c.controller.deal.phase is Phase.PLAY),
            ),
            coach(
                translate("Coaching", "&Open hands"),
                at_table(lambda c: c.controller.set_open_hands(not c.controller.open_hands)),
                "F4",
                at_table(lambda c: True),
                at_table(lambda c: c.controller.open_hands),
                group=2,
            ),
            self._switch(translate("Coaching", "Cards &not seen yet"), UNSEEN, "F5"),
            self._switch(translate("Coaching", "&Warn me before a costly mistake"), WARNINGS),
            coach(
                translate("Coaching", "&Review the deal"),
                self._review_latest,
                "Ctrl+R",
                lambda: self._latest() is not None,
                group=3,
            ),
            self._switch(
                translate("Coaching", "&Grade every deal for the statistics"), JUDGE_ALL, group=3
            ),
            coach(
                translate("Coaching", "&Set up a deal…"), way_to(routes.DealSetUp()), "F9", group=4
            ),
            coach(
                translate("Coaching", "Practise a &figure…"),
                way_to(routes.FigurePractice()),
                group=4,
            ),
            coach(translate("Coaching", "&Endgame puzzles"), way_to(routes.Puzzles()), group=4),
        ]

    def extend_table(self, page: PlayPage) -> None:
        self.sit_at(page, self._trail)

    def shutdown(self) -> None:
        self._get_up()
        if self._judging:
            self._judging.job.stop()

    def sit_at(self, page: PlayPage, trail: Trail) -> None:
        from .table_coach import TableCoach

        self._get_up()
        self.coach = TableCoach(page, trail, self.analyser)
        self.coach.offers_changed.connect(self.window.refresh_commands)
        page.dialog_shown.connect(self._offer_review)

    def _show_review(self, route: routes.DealReview) -> None:
        if self._has_solver():
            from .review_page import ReviewPage, ReviewState

            state = ReviewState(route.sitting.only(route.place), self.window.way_back())
            self.window.open_page(partial(ReviewPage, self.window, self.analyser, state))

    def _show_practice(self, route: routes.PracticeTable) -> None:
        from .practice import Practice, PracticePage, single_deal

        self.window.seen.reveal(route.start)
        controller = MatchController(self.window.prefs)
        controller.changed.connect(self.window.refresh_commands)
        controller.start(single_deal(route.start, route.seats))
        practice = Practice(route, controller, Trail(controller.viewer))
        self.window.open_page(partial(PracticePage, self.window, practice, self.sit_at))

    def _show_set_up(self, _: routes.DealSetUp) -> None:
        from alsos_qt.coach.arranging import Arrangement

        from .set_up_page import SetUpPage

        window = self.window
        self._arrangement = self._arrangement or Arrangement(chosen_rules(window.prefs))
        window.open_page(partial(SetUpPage, window, self._arrangement, window.way_back()))

    def _show_figures(self, _: routes.FigurePractice) -> None:
        if self._has_solver():
            from .figures_page import FiguresPage

            self.window.open_page(
                partial(FiguresPage, self.window, self.analyser, self.window.way_back())
            )

    def _show_puzzles(self, _: routes.Puzzles) -> None:
        if self._has_solver():
            from .puzzle_page import PuzzlePage

            self.window.open_page(partial(PuzzlePage, self.window, self.window.way_back()))

    def _at_table(self, use: Callable[["TableCoach"], object]) -> Callable[[], bool]:
        return lambda: bool(self.coach and self.coach.controller.sitting and use(self.coach))

    def _switch(
        self, text: str, setting: Setting[bool], shortcut: str = "", group: int = 2
    ) -> Command:
        prefs = self.window.prefs

        def toggle() -> None:
            if prefs[setting] or setting is UNSEEN or self._has_solver():
                prefs[setting] = not prefs[setting]

        return Command(
            Menu.COACH, text, toggle, shortcut, checked=lambda: prefs[setting], group=group
        )

    def _has_solver(self) -> bool:
        if solver_problem():
            tell(self.window, translate("Coaching", "Coach"), no_solver_text())
        return not solver_problem()

    def _hint(self) -> None:
        if self.coach and self._has_solver():
            self.coach.hint()

    def _latest(self) -> tuple[Sitting, int] | None:
        """The finished deal that is in sight, or else the last one at this table."""
        if shown := self.window.page.deal_shown():
            return shown if shown[0].match.deals[shown[1]].result else None
        sitting = self.coach.controller.sitting if self.coach else None
        deals: Sequence[Deal] = sitting.match.deals if sitting else ()
        finished = [place for place, deal in enumerate(deals) if deal.result]
        return (sitting, finished[-1]) if sitting and finished else None

    def _review_latest(self) -> None:
        if latest := self._latest():
            self.window.go(routes.DealReview(*latest))

    def _offer_review(self, dialog: TableDialog) -> None:
        if isinstance(dialog, SettlementDialog):
            dialog.footer.insertWidget(
                0, Button(translate("Coaching", "Review"), self._review_latest)
            )
            dialog.footer.insertStretch(1, 1)

    def _judge_if_wanted(self) -> None:
        controller = self.window.controller
        if not (controller.deal.result and self.window.prefs[JUDGE_ALL]):
            return
        if not solver_problem():
            from .judging import Judging

            self._judging = self._judging or Judging(self.window, self.analyser)
            self._judging.add(controller.deal)

    def _follow_page(self) -> None:
        if self.coach and self.coach.page is not self.window.any_table:
            self._get_up()

    def _get_up(self) -> None:
        if self.coach:
            self.coach.leave()
            self.coach = None
