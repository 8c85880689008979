"""Coaching: it joins the coach, the review and the puzzles to the window."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from alsos_qt.ai import solver_problem
from alsos_qt.coach.turns import Trail
from alsos_qt.engine import Deal, Phase
from alsos_qt.storage.selection import Selection
from alsos_qt.storage.sitting import HUMAN, Sitting
from alsos_qt.storage.store import Store

from ..navigation.feature import Command, Feature, Menu
from ..play.controller import MatchController
from ..play.dialogs.paper import TableDialog
from ..play.dialogs.settlement import SettlementDialog
from ..play.page import PlayPage
from ..preferences import Setting
from ..shell.hooks import DealCommand, StatisticsTab
from ..shell.keeping import Keeping
from ..shell.window import MainWindow
from ..text.coach.choices import no_solver_text
from ..widgets.controls import Button, tell
from ..widgets.page import Page
from .settings import JUDGE_ALL, UNSEEN, WARNINGS

if TYPE_CHECKING:
    from alsos_qt.coach.arranging import Arrangement

    from .judging import Judging
    from .practice import Way
    from .table_coach import TableCoach


class Coaching(Feature):
    """Pages load when first shown, and so does all that needs the compiled solver."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.coach: TableCoach | None = None
        self.keeping = next((f for f in window.features if isinstance(f, Keeping)), None)
        self._trail = Trail(HUMAN)
        self._arrangement: Arrangement | None = None
        self._judging: Judging | None = None
        window.page_changed.connect(self._follow_page)
        window.controller.changed.connect(self._judge_if_wanted)
        if self.keeping:
            self.keeping.deal_commands.append(DealCommand(lambda: self.tr("Review"), self.review))
            tab = StatisticsTab(lambda: self.tr("Mistakes"), self._mistakes)
            self.keeping.statistics_tabs.append(tab)

    def commands(self) -> list[Command]:
        coach, at_table = partial(Command, Menu.COACH), self._at_table
        return [
            coach(
                self.tr("&Hint"), self._hint, "Ctrl+T", at_table(lambda c: c.can_hint), tool=True
            ),
            coach(
                self.tr("&Undo"),
                at_table(lambda c: c.undo()),
                "Ctrl+Z",
                at_table(lambda c: c.can_undo),
                tool=True,
            ),
            coach(
                self.tr("Re&do"),
                at_table(lambda c: c.redo()),
                "Ctrl+Y",
                at_table(lambda c: c.can_redo),
                standard=QKeySequence.StandardKey.Redo,
            ),
            coach(
                self.tr("&Play out the rest"),
                at_table(lambda c: c.play_out.start()),
                "F8",
                at_table(lambda c: c.controller.deal.phase is Phase.PLAY),
            ),
            coach(
                self.tr("&Open hands"),
                at_table(lambda c: c.controller.set_open_hands(not c.controller.open_hands)),
                "F4",
                at_table(lambda c: True),
                at_table(lambda c: c.controller.open_hands),
                group=2,
            ),
            self._switch(self.tr("Cards &not seen yet"), UNSEEN, "F5"),
            self._switch(self.tr("&Warn me before a costly mistake"), WARNINGS),
            coach(
                self.tr("&Review the deal"),
                self._review_latest,
                "Ctrl+R",
                lambda: self._latest() is not None,
                group=3,
            ),
            self._switch(self.tr("&Grade every deal for the statistics"), JUDGE_ALL, group=3),
            coach(self.tr("&Set up a deal…"), self.open_set_up, "F9", group=4),
            coach(self.tr("Practise a &figure…"), self.open_figures, group=4),
            coach(self.tr("&Endgame puzzles"), self._puzzles_from_here, group=4),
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
        self.coach = TableCoach(page, trail)
        self.coach.offers_changed.connect(self.window.refresh_commands)
        page.dialog_shown.connect(self._offer_review)

    def review(self, sitting: Sitting, place: int) -> None:
        if self._has_solver():
            from .review_page import ReviewPage, ReviewState

            state = ReviewState(sitting.only(place), self.window.way_back())
            self.window.open_page(partial(ReviewPage, self, state))

    def practise(
        self,
        deal: Deal,
        seated: Sitting,
        title: Callable[[], str],
        back: "Way",
        another: "Way | None" = None,
    ) -> None:
        """Plays on from a position against the opponents of `seated`."""
        from .practice import Practice, PracticePage, single_deal

        if self.keeping:
            self.keeping.seen.reveal(deal)
        controller = MatchController(self.window.prefs)
        controller.changed.connect(self.window.refresh_commands)
        controller.start(single_deal(deal, seated.names, seated.levels))
        practice = Practice(controller, deal, title, back, another)
        self.window.open_page(partial(PracticePage, self, practice))

    def open_set_up(self) -> None:
        from alsos_qt.coach.arranging import Arrangement

        from ..play.match_setup import chosen_rules
        from .set_up_page import SetUpPage

        self._arrangement = self._arrangement or Arrangement(chosen_rules(self.window.prefs))
        self.window.open_page(partial(SetUpPage, self, self._arrangement, self.window.way_back()))

    def open_figures(self) -> None:
        if self._has_solver():
            from .figures_page import FiguresPage

            self.window.open_page(partial(FiguresPage, self, self.window.way_back()))

    def open_puzzles(self) -> None:
        """From the drills, which is where Back leads."""
        ways = (getattr(feature, "open_drills", None) for feature in self.window.features)
        self._open_puzzles(next(filter(None, ways), self.window.go_home))

    def _puzzles_from_here(self) -> None:
        self._open_puzzles(self.window.way_back())

    def _open_puzzles(self, back: "Way") -> None:
        if self._has_solver():
            from .puzzle_page import PuzzlePage

            self.window.open_page(partial(PuzzlePage, self.window, back))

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
            tell(self.window, self.tr("Coach"), no_solver_text())
        return not solver_problem()

    def _hint(self) -> None:
        if self.coach and self._has_solver():
            self.coach.hint()

    def _latest(self) -> tuple[Sitting, int] | None:
        """The finished deal that is in sight, or else the last one at this table."""
        page = self.window.page
        if isinstance(page, Page):
            shown = page.deal_shown()
            return shown if shown and shown[0].match.deals[shown[1]].result else None
        sitting = self.coach.controller.sitting if self.coach else None
        deals: Sequence[Deal] = sitting.match.deals if sitting else ()
        finished = [place for place, deal in enumerate(deals) if deal.result]
        return (sitting, finished[-1]) if sitting and finished else None

    def _review_latest(self) -> None:
        if latest := self._latest():
            self.review(*latest)

    def _offer_review(self, dialog: TableDialog) -> None:
        if isinstance(dialog, SettlementDialog):
            dialog.footer.insertWidget(0, Button(self.tr("Review"), self._review_latest))
            dialog.footer.insertStretch(1, 1)

    def _judge_if_wanted(self) -> None:
        controller = self.window.controller
        if not (self.keeping and controller.deal.result and self.window.prefs[JUDGE_ALL]):
            return
        if not solver_problem():
            from .judging import Judging

            self._judging = self._judging or Judging(self.keeping)
            self._judging.add(controller.deal)

    def _mistakes(self, store: Store, chosen: Selection) -> QWidget:
        from .losses_tab import LossesTab

        return LossesTab(store, chosen, self.window.prefs)

    def _follow_page(self) -> None:
        if self.coach and self.coach.page is not self.window.any_table:
            self._get_up()

    def _get_up(self) -> None:
        if self.coach:
            self.coach.leave()
            self.coach = None
