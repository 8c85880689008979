"""Work that nobody is waiting for: it is done piece by piece, and gives way to the table."""

from collections import deque
from collections.abc import Callable
from functools import partial
from threading import Event
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from alsos_qt.ai import Cancelled, Unhurried

from .job import Job, foreground_at_work

T = TypeVar("T")
_GLANCE = 0.05  # seconds between two looks of resting work at whether it is cancelled
_STILL = 250  # milliseconds without a frame, after which nothing is moving any more


class _Chore(NamedTuple):
    owner: object
    work: Callable[[Event], Any]
    done: Callable[[Any], object]
    failed: Callable[[], object]


class _GivingWay(Unhurried):
    """A cancel event that keeps whoever asks it waiting while the chores rest or a job runs."""

    def __init__(self, cancel: Event, allowed: Event) -> None:
        super().__init__()
        self._cancel, self._allowed = cancel, allowed

    def is_set(self) -> bool:
        while foreground_at_work() or not self._allowed.is_set():
            if self._cancel.wait(_GLANCE):
                break
        return self._cancel.is_set()


def _in_its_turn(work: Callable[[Event], T], allowed: Event, cancel: Event) -> T:
    giving_way = _GivingWay(cancel, allowed)
    if giving_way.is_set():
        raise Cancelled
    return work(giving_way)


class Chores(QObject):
    """The window's one queue of background work."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[_Chore] = deque()
        self._present: _Chore | None = None
        self._allowed = Event()
        self._allowed.set()
        self._job = Job(self, foreground=False)
        self._job.failed.connect(self._fail)
        self._stillness = QTimer(self, singleShot=True, interval=_STILL)
        self._stillness.timeout.connect(lambda: self.rest(False))

    @property
    def busy(self) -> bool:
        return self._job.busy

    def add(
        self,
        owner: object,
        work: Callable[[Event], T],
        done: Callable[[T], object],
        first: bool = False,
        failed: Callable[[], object] = lambda: None,
    ) -> None:
        """`work`, `done` and `failed` are as for a `Job`. With `first` it goes before the rest."""
        chore = _Chore(owner, work, done, failed)
        (self._waiting.appendleft if first else self._waiting.append)(chore)
        self._go_on()

    def drop(self, owner: object) -> None:
        """Forgets all of an owner's work, also what is under way."""
        self._waiting = deque(each for each in self._waiting if each.owner is not owner)
        if self._present and self._present.owner is owner:
            self._job.cancel()
            self._go_on()

    def rest(self, resting: bool) -> None:
        """While they rest, work stands still wherever it next asks whether it is cancelled."""
        (self._allowed.clear if resting else self._allowed.set)()

    def give_way_to(self, widget: QWidget) -> None:
        """The chores rest for as long as the widget keeps being painted."""
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self.rest(True)
            self._stillness.start()
        return False

    def stop(self) -> None:
        self._waiting.clear()
        self._job.stop()

    def _go_on(self) -> None:
        if self._job.busy:
            return
        chore = self._present = self._waiting.popleft() if self._waiting else None
        if chore:
            self._job.start(partial(_in_its_turn, chore.work, self._allowed), self._finish)

    def _fail(self) -> None:
        assert self._present
        self._present.failed()
        self._go_on()

    def _finish(self, answer: object) -> None:
        chore, self._present = self._present, None
        assert chore
        try:
            chore.done(answer)
        finally:
            self._go_on()
