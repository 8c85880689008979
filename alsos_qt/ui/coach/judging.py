"""Grading finished deals in the background, for the statistics."""

from collections import deque

from PySide6.QtCore import QObject

from alsos_qt.coach.analyser import Analyser
from alsos_qt.coach.review import Review, review
from alsos_qt.engine import Deal
from alsos_qt.storage.sitting import HUMAN
from alsos_qt.storage.store import Store

from ..navigation.host import Host
from ..widgets.job import Job


def keep_losses(store: Store, found: Review) -> None:
    losses = {stage.value: loss for stage, loss in found.losses.items()}
    store.results.keep_losses(found.deal, found.seat, losses)


class Judging(QObject):
    def __init__(self, window: Host, analyser: Analyser) -> None:
        super().__init__(window)
        self._store, self._analyser = window.store, analyser
        self._waiting: deque[Deal] = deque()
        self._last: Deal | None = None
        self.job = Job(self)

    def add(self, deal: Deal) -> None:
        if deal is not self._last:
            self._last = deal
            self._waiting.append(deal)
            self._go_on()

    def _go_on(self) -> None:
        if self._waiting and not self.job.busy:
            deal = self._waiting.popleft()
            self.job.start(
                lambda cancel: review(deal, HUMAN, cancel=cancel, analyser=self._analyser),
                self._keep,
            )

    def _keep(self, found: Review) -> None:
        keep_losses(self._store, found)
        self._go_on()
