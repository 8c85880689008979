"""Puts a lesson on the real table: the lesson's script moves in the computer's place."""

from PySide6.QtCore import QObject, Signal

from alsos_qt.coach.lessons import LessonRun, StepStatus
from alsos_qt.coach.lessons.lesson import Do, Find
from alsos_qt.engine import Action, Card, Length, Match
from alsos_qt.storage.sitting import Sitting, against_computers

from ..play.controller import MatchController
from ..play.tempo import tempo
from ..preferences import Preferences


class LessonController(MatchController):
    slipped = Signal(object)  # a Slip
    laid = Signal()  # a prepared position is on the table
    stood = Signal()  # the table has caught up, and waits for an answer or for the next step

    def __init__(self, prefs: Preferences, run: LessonRun, parent: QObject) -> None:
        super().__init__(prefs, parent)
        self.run = run
        self._laying = False
        self.show_run()

    def show_run(self) -> None:
        """Follows the lesson to the beginning of a step."""
        deal = self.run.deal
        if self.sitting and self.deal is deal:
            self._proceed()
            return
        self._laying = True
        blank = ("",) * deal.rules.players
        self.start(
            Sitting(Match(deal.rules, Length(deals=1), (deal,)), against_computers(0, blank, blank))
        )

    def act(self, *actions: Action, guarded: bool = True) -> bool:
        if self.run.status is StepStatus.OTHERS:
            return False
        if slip := self.run.answer_all(actions):
            self.slipped.emit(slip)
        elif self.run.deal is self.deal:
            self._proceed()
        else:
            self.acted.emit()
            self._move_to(self.match.with_deal(self.run.deal))
        return slip is None

    def answer(self, answer: Card | int) -> None:
        if slip := self.run.answer(answer):
            self.slipped.emit(slip)
        else:
            self._proceed()

    def hurry(self) -> None:
        if not self._holds and self.run.status is StepStatus.OTHERS:
            self._pause.stop()
            self.run.make_next_move()
            self._move_to(self.match.with_deal(self.run.deal))

    def _proceed(self) -> None:
        if self._holds or not self.sitting:
            return
        if self._laying:
            self._laying = False
            self.laid.emit()
        status, task = self.run.status, self.run.step.task
        if status is StepStatus.OTHERS:
            self._pause.start(tempo(self.prefs).turn)
            return
        on_table = isinstance(task, Do) or (isinstance(task, Find) and not task.among)
        if self.deal.result or (status is StepStatus.LEARNER and on_table):
            self.awaiting.emit()
        self.stood.emit()
