"""Keeping what reviews find, and reviewing finished deals in the background."""

from collections import deque
from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from alsos_qt.ai import solver_problem
from alsos_qt.coach.analyser import Analyser
from alsos_qt.engine import Deal
from alsos_qt.storage.sitting import GUEST

from ..navigation.host import Host
from ..preferences import JUDGE_ALL

if TYPE_CHECKING:
    from alsos_qt.coach.review import Review

_REMEMBERED = 40  # reviews; about a long match


class Grader(QObject):
    """Reviews each deal of the match in progress as it ends, if the player has asked for that.

    It remembers the latest reviews, so that a match's review need not do them again.
    """

    def __init__(self, window: Host, analyser: Analyser) -> None:
        super().__init__(window)
        self._window, self.analyser = window, analyser
        self._reviews: deque[Review] = deque(maxlen=_REMEMBERED)
        self._last: Deal | None = None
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
        if not (mistakes := store.mistakes_at(found.deal, found.seat)):
            return
        mistakes.keep(
            mistakes.new(
                moment.problem.position,
                moment.played.turn,
                str(moment.advice.idea or ""),
                moment.problem.stage.value,
                moment.weight,
                ask,
            )
            for moment, ask in faults(found)
        )
        if mistakes.unsaved:
            self._window.save_failed.emit()

    def _follow(self) -> None:
        sitting = self._window.controller.sitting
        if not sitting or not self._window.prefs[JUDGE_ALL]:
            return
        deal = sitting.match.deal
        if deal.result and deal is not self._last and not solver_problem():
            self._last = deal
            for seat, profile in sitting.profiles(self._window.store.profile).items():
                if profile != GUEST:
                    self._window.chores.add(self, partial(self._review, deal, seat), self.keep)

    def _review(self, deal: Deal, seat: int, cancel: Event) -> "Review":
        from alsos_qt.coach.review import review

        return review(deal, seat, cancel=cancel, analyser=self.analyser)
