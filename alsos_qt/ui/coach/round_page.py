"""A round of questions with hidden hands, and its result."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from alsos_qt.coach.analyser import Analyser
from alsos_qt.coach.problems import Problem
from alsos_qt.coach.rounds import RoundTally
from alsos_qt.storage.sitting import against_computers

from ..navigation.host import Host
from ..navigation.routes import Way
from ..text import rounds
from ..text.coach import problems as words
from ..text.widgets import BACK
from ..widgets.controls import Button
from ..widgets.rounds import RoundMarks, RoundResult
from .board_page import BoardPage, Notice
from .problem_board import Attempt, ProblemBoard
from .round_tasks import RoundTask


@dataclass
class RoundState:
    """A round in progress. It outlives its page, which a lesson or a language replaces.

    `another` gives the way to a further round, if there can be one. `remark` goes with the result,
    or stands alone where there is nothing to ask.
    """

    title: Callable[[], str]
    back: Way
    unmade: deque[RoundTask]
    another: Callable[[], Way | None]
    remark: Callable[[], str]
    note: Callable[[], str] = str
    ready: deque[tuple[RoundTask, Problem]] = field(default_factory=deque)
    present: tuple[RoundTask, Attempt] | None = None
    answers: tuple[bool, ...] = ()

    @property
    def tally(self) -> RoundTally:
        unanswered = bool(self.present and not self.present[1].revealed)
        left = unanswered + len(self.ready) + len(self.unmade)
        return RoundTally(self.answers, len(self.answers) + left)


class RoundPage(BoardPage):
    """It makes the later questions while the player thinks about the present one."""

    def __init__(self, window: Host, analyser: Analyser, state: RoundState) -> None:
        super().__init__(state.title(), state.back)
        self._window, self.state = window, state
        self.board = ProblemBoard(window, analyser, self._go_on)
        self.board.setParent(self)
        self.board.hide()
        self.board.answered.connect(self._note_answer)
        self.marks = RoundMarks(state.tally)
        self.head.addWidget(self.marks)
        self.job.failed.connect(lambda: self._take(None, failed=True))
        self._make_next()
        self._show()

    def _make_next(self) -> None:
        if self.state.unmade:
            self.job.start(self.state.unmade[0].make, self._take)

    def _take(self, problem: Problem | None, failed: bool = False) -> None:
        task = self.state.unmade.popleft()
        if problem:
            self.state.ready.append((task, problem))
        elif not failed:
            task.dropped()
        self._make_next()
        if self.state.present:
            self._show_tally()
        else:
            self._show()

    def _go_on(self) -> None:
        self.state.present = None
        self._show()

    def _show(self) -> None:
        state = self.state
        if not state.present and state.ready:
            task, problem = state.ready.popleft()
            nobody = [""] * problem.view.rules.players
            seats = against_computers(problem.view.seat, nobody, nobody)
            state.present = task, Attempt(problem, seats)
        self._show_tally()
        if state.present:
            task, attempt = state.present
            self.put(self.board)
            self.board.pose(attempt, task.question(attempt.problem), state.note())
        elif state.unmade:
            self.put(waiting := Notice(words.DEALING()), words.DEALING())
            waiting.progress.setRange(0, 0)
            waiting.progress.show()
        elif state.answers:
            self.put(RoundResult(state.tally, state.another(), state.back, state.remark()))
        else:
            another = state.another()
            buttons = [Button(words.PRACTISE_NOW(), another)] if another else []
            back = Button(BACK(), state.back, "primary")
            self.put(Notice(state.remark(), *buttons, back), state.remark())
        self._window.refresh_commands()

    def _show_tally(self) -> None:
        state = self.state
        self.marks.show_tally(state.tally)
        self.marks.setVisible(bool(state.present or state.unmade))
        self.board.go_on.setText(rounds.go_on_text(state.tally))

    def _note_answer(self, right: bool) -> None:
        assert self.state.present
        self.state.answers += (right,)
        self.state.present[0].answered(right)
        self._show_tally()
        if self._window.store.progress.unsaved or self._window.store.mistakes.unsaved:
            self._window.save_failed.emit()
