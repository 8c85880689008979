"""Opens the coach's pages. Each is imported when it is first shown."""

from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from alsos_qt.engine import Deal, Rules
from alsos_qt.storage.sitting import Sitting

from ..navigation import routes
from ..navigation.host import Host
from ..play.company_seats import as_company
from ..play.controller import MatchController
from ..play.match_setup import chosen_rules
from .grading import Grader
from .single_deal import single_deal
from .solver_check import has_solver

if TYPE_CHECKING:
    from alsos_qt.coach.arranging import Arrangement

    from .practice_page import SeatCoach


class PageOpener(QObject):
    """Serves the coach's routes, and keeps the deal that is being set up."""

    def __init__(self, window: Host, grader: Grader, seat_coach: "SeatCoach") -> None:
        super().__init__(window)
        self._window, self._analyser, self._seat_coach = window, grader.analyser, seat_coach
        self._grader = grader
        self._starts: dict[str, Deal] = {}  # where the player sat down, by a practice sitting's key
        self._arrangement: Arrangement | None = None
        self._rules_then: Rules | None = None  # those in force when it was last opened
        window.router.serve(routes.DealReview, self._show_review)
        window.router.serve(routes.PracticeTable, self._show_practice)
        window.router.serve(routes.DealSetUp, self._show_set_up)
        window.router.serve(routes.FigurePractice, self._show_figures)
        window.router.serve(routes.Puzzles, self._show_puzzles)
        window.router.serve(routes.MatchReview, self._show_match_review)
        window.router.serve(routes.JudgementDrill, self._show_judgement)
        window.router.serve(routes.OwnMistakes, self._show_mistakes)

    def _show_review(self, route: routes.DealReview) -> None:
        self._review(route.sitting, [route.place], of_match=False)

    def _show_match_review(self, route: routes.MatchReview) -> None:
        deals = route.sitting.match.deals
        self._review(route.sitting, [n for n, deal in enumerate(deals) if deal.result], True)

    def _review(
        self, sitting: Sitting, places: list[int], of_match: bool, back: routes.Way | None = None
    ) -> None:
        if has_solver(window := self._window):
            from .review_page import ReviewPage
            from .review_state import DealState, ReviewState

            sitting, back = as_company(window.prefs, sitting), back or window.way_back()
            deals = [DealState(sitting.only(place), place + 1) for place in places]
            if start := self._starts.get(sitting.key):
                self._starts[deals[0].sitting.key] = start
                # Undo may have led back behind the start.
                pairs = zip(start.actions, sitting.match.deal.actions, strict=False)
                deals[0].start = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
            state = ReviewState(deals, back, of_match)
            if sitting.shared:
                state.other_seat = lambda seen: self._review(
                    replace(sitting, shown_from=seen.first_person), places, of_match, back
                )
            window.open_page(partial(ReviewPage, window, self._grader, state))

    def _show_judgement(self, route: routes.JudgementDrill) -> None:
        if has_solver(window := self._window):
            from .round_opener import open_drill

            open_drill(window, self._analyser, route.kind, window.way_back())

    def _show_mistakes(self, _: routes.OwnMistakes) -> None:
        if has_solver(window := self._window):
            from .round_opener import open_mistakes

            open_mistakes(window, self._analyser, window.way_back())

    def _show_practice(self, route: routes.PracticeTable) -> None:
        from .practice_page import PracticePage, PracticeState

        window = self._window
        window.seen.reveal(route.start)
        controller = MatchController(window.prefs)
        controller.changed.connect(window.refresh_commands)
        controller.start(sitting := single_deal(route.start, route.seats))
        self._starts[sitting.key] = route.start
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
