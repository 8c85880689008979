"""Grading the profile's deals for the rating, while nothing else is going on."""

from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from alsos_qt.ai import solver_problem
from alsos_qt.coach.analyser import Analyser
from alsos_qt.storage.repositories.gradings import Ungraded

from ..navigation.host import Host
from ..preferences import RATE_DEALS

if TYPE_CHECKING:
    from alsos_qt.coach.lapses import Lapse

_AFTER_START, _AFTER_NEWS = 3000, 300  # milliseconds
_TELL_EVERY = 10  # deals of a backlog


class Rater(QObject):
    """Takes its deals from the history, the newest first, so it misses none and repeats none."""

    progressed = Signal()  # some more deals are graded, or the grading has stopped

    def __init__(self, window: Host, analyser: Analyser) -> None:
        super().__init__(window)
        self._window, self._analyser = window, analyser
        self.waiting: list[Ungraded] = []  # the first is under way
        self.lacks_solver = False
        self._put_off: set[Ungraded] = set()  # until the next start
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self.catch_up)

    def start(self) -> None:
        self._soon.start(_AFTER_START)
        self._window.page_changed.connect(self._look_soon)
        self._window.controller.changed.connect(self._follow_match)
        self._window.prefs.changed.connect(self._follow_setting)

    def stop(self) -> None:
        self._soon.stop()
        self._window.chores.drop(self)
        self.waiting = []

    def catch_up(self) -> None:
        """Looks for deals that are not graded yet."""
        from alsos_qt.coach.rating import LATEST

        window, idle = self._window, not self.waiting
        if not window.prefs[RATE_DEALS] or self.lacks_solver or window.store.database.trouble:
            return
        known = self._put_off | set(self.waiting[:1])
        found = [each for each in window.store.gradings.ungraded(LATEST) if each not in known]
        self.waiting = [*self.waiting[:1], *found]
        if idle:
            self._go_on()

    def _look_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start(_AFTER_NEWS)

    def _follow_match(self) -> None:
        if (sitting := self._window.controller.sitting) and sitting.match.deal.result:
            self._look_soon()

    def _follow_setting(self, setting: object) -> None:
        if setting is RATE_DEALS:
            self.stop()
            self.catch_up()
            self.progressed.emit()

    def _go_on(self) -> None:
        if self.waiting:
            work = partial(self._grade, self.waiting[0])
            self._window.chores.add(self, work, self._keep, failed=self._pass_over)

    def _grade(self, waiting: Ungraded, cancel: Event) -> "list[Lapse] | None":
        from alsos_qt.coach.lapses import lapses

        deal = None if solver_problem() else waiting.deal()
        return lapses(deal, waiting.seat, cancel, self._analyser) if deal else None

    def _keep(self, found: "list[Lapse] | None") -> None:
        graded, *rest = self.waiting
        self.waiting, self.lacks_solver = [], bool(solver_problem())
        if not self.lacks_solver and self._window.store.gradings.keep(graded, found):
            self.waiting = rest
        self._go_on()
        if len(self.waiting) % _TELL_EVERY == 0:
            self.progressed.emit()

    def _pass_over(self) -> None:
        """A fault of the program is reported once, and not for every deal or at every start."""
        self._window.store.gradings.keep(self.waiting[0], None)
        self._put_off.update(self.waiting)
        self.waiting = []
        self.progressed.emit()
