"""Grading finished deals in the background, for the statistics."""

from collections import deque
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from alsos_qt.ai import solver_problem
from alsos_qt.coach.analyser import Analyser
from alsos_qt.engine import Deal
from alsos_qt.storage.store import Store

from ..navigation.host import Host
from ..preferences import JUDGE_ALL
from ..widgets.job import Job

if TYPE_CHECKING:
    from alsos_qt.coach.review import Review


def keep_losses(store: Store, found: "Review") -> None:
    losses = {stage.value: loss for stage, loss in found.losses.items()}
    store.results.keep_losses(found.deal, found.seat, losses)


class BackgroundGrader(QObject):
    """Grades each deal of the match in progress as it ends, if the player has asked for that."""

    def __init__(self, window: Host, analyser: Analyser) -> None:
        super().__init__(window)
        self._window, self._analyser = window, analyser
        self._waiting: deque[tuple[Deal, int]] = deque()  # each with the seat to grade
        self._last: Deal | None = None
        self.job = Job(self)
        window.controller.changed.connect(self._follow)

    def _follow(self) -> None:
        sitting = self._window.controller.sitting
        if not sitting or not self._window.prefs[JUDGE_ALL]:
            return
        deal = sitting.match.deal
        if deal.result and deal is not self._last and not solver_problem():
            self._last = deal
            self._waiting.append((deal, sitting.first_person))
            self._go_on()

    def _go_on(self) -> None:
        if self._waiting and not self.job.busy:
            from alsos_qt.coach.review import review

            work = partial(review, *self._waiting.popleft(), analyser=self._analyser)
            self.job.start(lambda cancel: work(cancel=cancel), self._keep)

    def _keep(self, found: "Review") -> None:
        keep_losses(self._window.store, found)
        self._go_on()
