"""Keeping what reviews find, and grading finished deals in the background."""

from collections import deque
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from alsos_qt.ai import solver_problem
from alsos_qt.coach.analyser import Analyser
from alsos_qt.engine import Deal

from ..navigation.host import Host
from ..preferences import JUDGE_ALL
from ..widgets.job import Job

if TYPE_CHECKING:
    from alsos_qt.coach.review import Review

_REMEMBERED = 40  # reviews; about a long match


class Grader(QObject):
    """Grades each deal of the match in progress as it ends, if the player has asked for that.

    It remembers the latest reviews, so that a match's review need not do them again.
    """

    def __init__(self, window: Host, analyser: Analyser) -> None:
        super().__init__(window)
        self._window, self.analyser = window, analyser
        self._waiting: deque[tuple[Deal, int]] = deque()  # each with the seat to grade
        self._reviews: deque[Review] = deque(maxlen=_REMEMBERED)
        self._last: Deal | None = None
        self.job = Job(self)
        window.controller.changed.connect(self._follow)

    def known(self, deal: Deal, seat: int, start: int) -> "Review | None":
        wanted = deal, seat, start
        return next((r for r in self._reviews if (r.deal, r.seat, r.start) == wanted), None)

    def keep(self, found: "Review") -> None:
        """Stores the losses for the statistics, and the mistakes to be asked again."""
        from alsos_qt.coach.key_moments import faults

        self._reviews.append(found)
        store = self._window.store
        if not found.start:
            losses = {stage.value: loss for stage, loss in found.losses.items()}
            store.results.keep_losses(found.deal, found.seat, losses)
        store.mistakes.keep(
            store.mistakes.new(
                moment.problem.position,
                moment.played.turn,
                str(moment.advice.idea or ""),
                moment.problem.stage.value,
                moment.weight,
                ask,
            )
            for moment, ask in faults(found)
        )
        if store.mistakes.unsaved:
            self._window.save_failed.emit()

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

            work = partial(review, *self._waiting.popleft(), analyser=self.analyser)
            self.job.start(lambda cancel: work(cancel=cancel), self._take)

    def _take(self, found: "Review") -> None:
        self.keep(found)
        self._go_on()
