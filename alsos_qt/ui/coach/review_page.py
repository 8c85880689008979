"""The review of a deal or a match: the moments that mattered, and one thing to remember."""

from functools import partial

from alsos_qt.coach.review import Review, review

from ..navigation.host import Host
from ..play.seat_field import SeatField
from ..text.coach import problems
from ..text.coach import review as words
from ..widgets.controls import Button, label
from .board_page import BoardPage, Notice
from .decisions_page import DecisionsPage, DecisionsState
from .grading import Grader
from .problem_board import ProblemBoard
from .review_ending import ReviewEnding
from .review_state import DealState, ReviewState


class ReviewPage(BoardPage):
    """Grades the deals, lets the player try each key moment again, and sums up."""

    def __init__(self, window: Host, grader: Grader, state: ReviewState) -> None:
        super().__init__(words.MATCH_TITLE() if state.of_match else words.TITLE(), state.back)
        self._window, self._grader, self.state = window, grader, state
        self.board = ProblemBoard(window, grader.analyser, lambda: self._turn_to(state.at + 1))
        self.board.setParent(self)
        self.board.hide()
        self.place = label(role="note", wrap=False)
        self.all = Button(words.ALL_DECISIONS(), self._list_all)
        if state.other_seat:
            self.head.insertWidget(2, SeatField(state.deals[0].sitting, state.other_seat))
        self.head.addWidget(self.place)
        self.head.addWidget(self.all)
        if state.attempts is None:
            self._wait()
        else:
            self._turn_to(state.at)

    def _wait(self) -> None:
        self.all.hide()
        self._enough = Button(words.ENOUGH(), self._begin)
        self._notice = Notice("", self._enough, Button(words.CANCEL(), self.state.back))
        self._notice.progress.show()
        self.job.progressed.connect(self._show_progress)
        self.job.failed.connect(self._notice.progress.hide)
        self.put(self._notice, words.REVIEWING())
        self._grade_next()

    def _grade_next(self) -> None:
        deals, job = self.state.deals, self.job
        for each in deals:
            deal, seat = each.sitting.match.deal, each.sitting.first_person
            each.review = each.review or self._grader.known(deal, seat, each.start)
        waiting = next((each for each in deals if not each.review), None)
        if waiting is None:
            self._begin()
            return
        done = len(self.state.reviews)
        self._notice.line.setText(words.reviewing_text(done, len(deals)))
        self._enough.setVisible(done > 0)
        self._show_progress(0)
        deal, seat = waiting.sitting.match.deal, waiting.sitting.first_person
        work = partial(review, deal, seat, analyser=self._grader.analyser, start=waiting.start)
        job.start(lambda stop: work(job.reporter(stop), stop), partial(self._take, waiting))

    def _show_progress(self, share: float) -> None:
        whole = (len(self.state.reviews) + share) / len(self.state.deals)
        self._notice.progress.setValue(round(100 * whole))

    def _take(self, deal: DealState, found: Review) -> None:
        deal.review = found
        self._grader.keep(found)
        self._grade_next()

    def _begin(self) -> None:
        self.job.cancel()
        self.state.find_moments()
        self.all.show()
        self._turn_to(0)

    def _turn_to(self, at: int) -> None:
        state = self.state
        state.at, count = at, len(state.moments)
        self.place.setText(words.place_text(at, count))
        if not state.attempts or at == count:
            ending = ReviewEnding(self._window, state, self._begin)
            self.put(ending, ending.text)
        else:
            moment = state.moments[at]
            number = state.deals[moment.deal].number if state.of_match else None
            self.board.go_on.setText(words.NEXT() if at + 1 < count else words.SUM_UP())
            self.put(self.board)
            note = f"{words.COULD_DO_BETTER()} {problems.question_text(moment.problem)}"
            self.board.pose(state.attempts[at], words.moment_title(moment, number), note)
        self._window.refresh_commands()

    def _list_all(self) -> None:
        """Opens the list at the moment in sight, unless that would give its answer away."""
        state, listing = self.state, DecisionsState(self.state, self._window.way_back())
        if state.attempts and state.at < len(state.moments):
            moment, solved = state.moments[state.at], state.attempts[state.at].revealed
            listing.deal = moment.deal
            listing.opens_at = moment.advice.view if solved else None
        else:
            listing.step = -1
        self._window.open_page(partial(DecisionsPage, self._window, self._grader.analyser, listing))
