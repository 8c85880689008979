"""One question about a position: the table to answer on, and then the answer with its reasons."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from alsos_qt.ai.turns import Turn
from alsos_qt.coach.analyser import Analyser
from alsos_qt.coach.problems import Problem, TurnVerdict, grade_answer
from alsos_qt.coach.stages import Stage
from alsos_qt.storage.sitting import Occupant

from ..art import theme
from ..art.portraits import Mood
from ..art.sounds import play_sound
from ..navigation.host import Host
from ..play.dialogs.figures import FirstTrickStrip
from ..play.dialogs.paper import TableDialog
from ..play.page import PlayPage
from ..play.side_panel import side_width
from ..text.coach import problems as words
from ..text.coach.choices import sentences
from ..widgets.controls import Button, announce, frame, label
from ..widgets.input_gate import new_question
from ..widgets.job import Job
from ..widgets.kibic import KibicLine, mood_after
from .card_tags import CardMark, CardTags, marks_for, marks_on
from .problem_table import ProblemController
from .verdict_sheet import VerdictSheet

_WIDTH, _MOST_SHARE = 24, 0.35  # of the column: in ems, and of the board
_MARGIN = 8


@dataclass
class Attempt:
    """A problem as far as it is answered. It outlives its page.

    A `second_try` is of the player's own decision: it is that which is explained in the end.
    """

    problem: Problem
    seats: tuple[Occupant, ...]
    second_try: bool = False
    revealed: bool = False
    answer: TurnVerdict | None = None


class ProblemBoard(QWidget):
    """The answer is given as in a game. Nothing of the solution is in any widget before that."""

    answered = Signal(bool)  # whether rightly; giving up is not

    def __init__(self, window: Host, analyser: Analyser, go_on: Callable[[], object]) -> None:
        super().__init__()
        self._prefs, self._analyser = window.prefs, analyser
        self.attempt: Attempt | None = None
        self._talk_unopened = False
        self.job = Job(self)
        self.controller = ProblemController(window.prefs, self)
        self.play = play = PlayPage(self.controller, goes_on=False)
        self.tags, self.sheet = CardTags(play.table), VerdictSheet(window)
        self.heading, self.note = label(role="heading"), label()
        self.kibic = KibicLine(self.heading, ems=4.2)
        self.give_up = Button(words.SHOW_ANSWER(), self._reveal)
        self.go_on = Button("", go_on, "primary")
        self._column = frame("side")
        self._lay_out()
        play.help_wanted.connect(window.open_rules)
        play.dialog_shown.connect(self._open_talk)
        play.table.pressed.connect(self._keep_focus)
        self.controller.answered.connect(self._grade)
        self.controller.resting.connect(self._mark)

    def pose(self, attempt: Attempt, heading: str, note: str = "") -> None:
        """`note` is shown only while the question is open."""
        self.job.cancel()
        self.attempt, self._talk_unopened = attempt, attempt.problem.stage is not Stage.PLAY
        self.heading.setText(heading)
        self.note.setText(sentences([note, words.how_to_answer(attempt.problem)]))
        self.tags.show([])
        self.controller.pose(attempt.problem, attempt.seats, not attempt.revealed)
        self._show_state()
        announce(self, f"{heading} {self.sheet.text if attempt.revealed else self.note.text()}")

    def stop(self) -> None:
        self.job.stop()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange) and self.layout():
            width = min(theme.em() * _WIDTH, round(self.width() * _MOST_SHARE))
            self._column.setFixedWidth(max(width, side_width()))
            self.play.side.set_width(self._column.width() - 2 * _MARGIN - 2)
        return super().event(event)

    def _lay_out(self) -> None:
        side = self.play.side
        side.hide_score()
        side.lie_flat()
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(self.give_up)
        buttons.addWidget(self.go_on)
        column = QVBoxLayout(self._column)
        column.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
        for widget in (self.kibic, self.note, side, self.sheet):
            column.addWidget(widget, widget in (side, self.sheet))
        column.addLayout(buttons)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.play, 1)
        row.addWidget(self._column)

    def _open_talk(self, dialog: TableDialog) -> None:
        """A question about the words of a first trick must not hide them behind a button."""
        if isinstance(dialog, FirstTrickStrip) and self._talk_unopened:
            self._talk_unopened = False
            QTimer.singleShot(0, dialog, dialog.more.click)

    def _keep_focus(self) -> None:
        """A click on the baize must not take Enter away from the way on."""
        if not self.controller.asking:
            self.go_on.setFocus()

    def _grade(self, turn: Turn) -> None:
        assert self.attempt
        if not self.job.busy:
            work = partial(grade_answer, self.attempt.problem, turn, analyser=self._analyser)
            self.job.start(work, self._take_answer)

    def _take_answer(self, answer: TurnVerdict) -> None:
        attempt = self.attempt
        assert attempt
        first, attempt.answer = attempt.answer is None, answer
        play_sound(self._prefs, "gather" if answer.right else "refuse")
        # With two choices, a further try would be no question.
        more = len(attempt.problem.position.legal_actions()) > 2
        if attempt.second_try and first and more and not answer.right:
            self._talk_unopened = attempt.problem.stage is not Stage.PLAY
            self.controller.pose(attempt.problem, attempt.seats, True)
            self._show_state()
            announce(self, self.note.text())
        else:
            self._reveal()

    def _reveal(self) -> None:
        attempt = self.attempt
        assert attempt
        self.job.cancel()
        attempt.revealed = True
        self.controller.stop_asking()
        self._show_state()
        self.answered.emit(bool(attempt.answer and attempt.answer.right))
        announce(self, self.sheet.text)

    def _show_state(self) -> None:
        attempt = self.attempt
        assert attempt
        problem, answer, revealed = attempt.problem, attempt.answer, attempt.revealed
        if answer and not revealed:
            self.note.setText(words.try_once_more(problem, answer))
        judged = answer or (problem.played if revealed else None)
        self.kibic.feel(mood_after(judged.right) if judged else Mood.CALM)
        self.note.setStyleSheet(f"color: {(theme.LOST if answer else theme.INK).name()}")
        # The focus moves before its button hides, or Qt would tab to the table and light a card.
        target = self.go_on if revealed else self.play
        target.show()
        self.setFocusProxy(target)
        self.setFocus()
        self.go_on.setVisible(revealed)
        self.sheet.setVisible(revealed)
        self.note.setVisible(bool(self.note.text()) and not revealed)
        self.play.side.setVisible(not revealed)
        self.give_up.setVisible(not revealed)
        if revealed:
            self.sheet.show_solution(problem, answer, self._explained(), self.controller.names)
        else:
            self.sheet.clear()
        new_question(self._column)

    def _explained(self) -> TurnVerdict | None:
        """The choice that is set against the best one; None for the advice's own rival."""
        assert self.attempt
        answer = self.attempt.answer
        if answer and not answer.right and not self.attempt.second_try:
            return answer
        return self.attempt.problem.played

    def _mark(self) -> None:
        self.play.table.scene().set_prompt("")
        self.tags.show(self._marks())

    def _marks(self) -> list[CardMark]:
        assert self.attempt
        problem, explained = self.attempt.problem, self._explained()
        if problem.stage is Stage.TALK:
            return []
        if explained is None:
            return marks_on(problem.advice.action, words.BEST_TAG(), True)
        then = explained is problem.played and (
            self.attempt.second_try or explained is not self.attempt.answer
        )
        return marks_for(explained.verdict, "" if then else words.YOURS_TAG())
