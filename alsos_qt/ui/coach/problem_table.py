"""A table at which a turn is an answer, and is never played."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from alsos_qt.ai.turns import goes_on
from alsos_qt.coach.problems import Problem
from alsos_qt.coach.stages import Stage
from alsos_qt.engine import Action
from alsos_qt.storage.sitting import Occupant

from ..play.table_controller import TableController
from ..preferences import Preferences
from .single_deal import single_deal


class ProblemController(TableController):
    answered = Signal(object)  # a whole turn
    resting = Signal()  # the table has caught up, and asks nothing

    def __init__(self, prefs: Preferences, parent: QObject) -> None:
        super().__init__(prefs, parent)
        self._problem: Problem | None = None
        self.asking = False

    def pose(self, problem: Problem, seats: tuple[Occupant, ...], asking: bool) -> None:
        self._problem, self.asking = problem, asking
        self.sit_down(single_deal(replace(problem.position, number=None), seats))

    def stop_asking(self) -> None:
        """Takes the question's sheet off the table, and leaves the cards as they lie."""
        self.asking = False
        self.advance(replace(self.deal))

    def act(self, *actions: Action, guarded: bool = True) -> bool:
        problem = self._problem
        if not (problem and self.asking):
            return False
        if problem.stage is Stage.PLAY and goes_on(self.deal.phase, actions[-1]):
            self.advance(self.deal.after_all(actions))  # the card of a first trick is still due
        else:
            self.answered.emit((*self.deal.actions[len(problem.position.actions) :], *actions))
        return True

    def proceed(self) -> None:
        if self.sitting and not self.held:
            (self.awaiting if self.asking else self.resting).emit()

    def end_of_pause(self) -> None:
        """Nobody else ever moves."""
