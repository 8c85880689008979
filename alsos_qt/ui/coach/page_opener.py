"""Opens the coach's pages. Each is imported when it is first shown."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from alsos_qt.coach.analyser import Analyser
from alsos_qt.engine import Rules

from ..navigation import routes
from ..navigation.host import Host
from ..play.controller import MatchController
from ..play.match_setup import chosen_rules
from .single_deal import single_deal
from .solver_check import has_solver

if TYPE_CHECKING:
    from alsos_qt.coach.arranging import Arrangement

    from .practice_page import SeatCoach


class PageOpener(QObject):
    """Serves the coach's routes, and keeps the deal that is being set up."""

    def __init__(self, window: Host, analyser: Analyser, seat_coach: "SeatCoach") -> None:
        super().__init__(window)
        self._window, self._analyser, self._seat_coach = window, analyser, seat_coach
        self._arrangement: Arrangement | None = None
        self._rules_then: Rules | None = None  # those in force when it was last opened
        window.router.serve(routes.DealReview, self._show_review)
        window.router.serve(routes.PracticeTable, self._show_practice)
        window.router.serve(routes.DealSetUp, self._show_set_up)
        window.router.serve(routes.FigurePractice, self._show_figures)
        window.router.serve(routes.Puzzles, self._show_puzzles)
        window.router.serve(routes.JudgementDrill, lambda _: window.go(routes.Drills()))
        window.router.serve(routes.OwnMistakes, lambda _: window.go(routes.Drills()))

    def _show_review(self, route: routes.DealReview) -> None:
        if has_solver(window := self._window):
            from .review_page import ReviewPage, ReviewState

            state = ReviewState(route.sitting.only(route.place), window.way_back())
            window.open_page(partial(ReviewPage, window, self._analyser, state))

    def _show_practice(self, route: routes.PracticeTable) -> None:
        from .practice_page import PracticePage, PracticeState

        window = self._window
        window.seen.reveal(route.start)
        controller = MatchController(window.prefs)
        controller.changed.connect(window.refresh_commands)
        controller.start(single_deal(route.start, route.seats))
        state = PracticeState(route, controller)
        window.open_page(partial(PracticePage, window, state, self._seat_coach))

    def _show_set_up(self, _: routes.DealSetUp) -> None:
        from alsos_qt.coach.arranging import Arrangement

        from .set_up_page import SetUpPage

        window = self._window
        rules = chosen_rules(window.prefs)
        self._arrangement = self._arrangement or Arrangement(rules)
        if rules != self._rules_then:
            self._arrangement.set_rules(rules)
            self._rules_then = rules
        window.open_page(partial(SetUpPage, window, self._arrangement, window.way_back()))

    def _show_figures(self, _: routes.FigurePractice) -> None:
        if has_solver(window := self._window):
            from .figure_practice_page import FigurePracticePage

            window.open_page(partial(FigurePracticePage, window, self._analyser, window.way_back()))

    def _show_puzzles(self, _: routes.Puzzles) -> None:
        if has_solver(window := self._window):
            from .puzzle_page import PuzzlePage

            window.open_page(partial(PuzzlePage, window, window.way_back()))
