"""Puts a lesson on the real table: the lesson's script moves in the computer's place."""

from PySide6.QtCore import QObject, Signal

from alsos_qt.coach.learner import LEARNER
from alsos_qt.coach.lessons import LessonRun, StepStatus
from alsos_qt.coach.lessons.lesson import Do, Find
from alsos_qt.engine import Action, Card, Length, Match
from alsos_qt.storage.sitting import Sitting, against_computers

from ..play.table_controller import TableController
from ..play.tempo import tempo
from ..preferences import Preferences


class LessonController(TableController):
    """The lesson judges the learner's answers, and makes every other move."""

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
            self.proceed()
            return
        self._laying = True
        blank = ("",) * deal.rules.players
        seats = against_computers(LEARNER, blank, blank)
        self.sit_down(Sitting(Match(deal.rules, Length(deals=1), (deal,)), seats))

    def act(self, *actions: Action, guarded: bool = True) -> bool:
        if self.run.status is StepStatus.OTHERS or (guarded and self.vetoed(actions)):
            return False
        if slip := self.run.answer_all(actions):
            self.slipped.emit(slip)
        elif self.run.deal is self.deal:
            self.proceed()
        else:
            self.acted.emit()
            self.advance(self.run.deal)
        return slip is None

    def answer(self, answer: Card | int) -> None:
        if slip := self.run.answer(answer):
            self.slipped.emit(slip)
        else:
            self.proceed()

    def end_of_pause(self) -> None:
        if self.run.status is StepStatus.OTHERS:
            self.run.make_next_move()
            self.advance(self.run.deal)

    def proceed(self) -> None:
        if self.held or not self.sitting:
            return
        if self._laying:
            self._laying = False
            self.laid.emit()
        status, task = self.run.status, self.run.step.task
        if status is StepStatus.OTHERS:
            self.start_pause(2 * tempo(self.prefs).turn)  # a learner reads between the moves
            return
        on_table = isinstance(task, Do) or (isinstance(task, Find) and not task.among)
        if self.deal.result or (status is StepStatus.LEARNER and on_table):
            self.awaiting.emit()
        self.stood.emit()
