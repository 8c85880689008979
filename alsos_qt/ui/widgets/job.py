"""Work off the GUI thread, one piece at a time. Nothing else in the interface starts a thread."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Event, Thread
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from alsos_qt.ai import Cancelled

T = TypeVar("T")
_awaited: set[Event] = set()  # the `cancel` of each piece of foreground work that is under way


def foreground_at_work() -> bool:
    """Whether somebody is waiting for a job. Any thread may ask."""
    return any(not cancel.is_set() for cancel in tuple(_awaited))


class Job(QObject):
    """Runs work on a thread, and hands its answer back on the GUI thread.

    Starting new work cancels the old, whose answer is then dropped.
    """

    progressed = Signal(float)
    failed = Signal()
    _posted = Signal(object, object)

    def __init__(self, parent: QObject, foreground: bool = True) -> None:
        super().__init__(parent)
        self.busy, self._foreground = False, foreground
        self._cancel = Event()
        self._threads: list[Thread] = []
        self._posted.connect(self._deliver)

    def start(self, work: Callable[[Event], T], done: Callable[[T], object]) -> None:
        """`work` should give up, by raising `Cancelled`, once the event that it gets is set."""
        self.cancel()
        self.busy, self._cancel = True, Event()
        if self._foreground:
            _awaited.add(self._cancel)
        thread = Thread(target=self._run, args=(work, done, self._cancel), daemon=True)
        self._threads = [*filter(Thread.is_alive, self._threads), thread]
        thread.start()

    def reporter(self, cancel: Event) -> Callable[[float], None]:
        """For the work to call with the share that is done."""
        return lambda share: self._post(cancel, lambda: self.progressed.emit(share))

    def cancel(self) -> None:
        self.busy = False
        self._cancel.set()

    def stop(self) -> None:
        """Cancels the work and waits for it to end. Call it before the job is dropped."""
        self.cancel()
        for thread in self._threads:
            thread.join(timeout=2)

    def _run(self, work: Callable[[Event], T], done: Callable[[T], object], cancel: Event) -> None:
        try:
            answer = work(cancel)
        except Cancelled:
            return
        except Exception as error:  # reported on the GUI thread, like any other fault
            self._post(cancel, partial(self._fail, error))
        else:
            self._post(cancel, lambda: self._finish(done, answer))
        finally:
            _awaited.discard(cancel)

    def _post(self, cancel: Event, call: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the page was closed meanwhile
            self._posted.emit(cancel, call)

    def _deliver(self, cancel: Event, call: Callable[[], object]) -> None:
        if not cancel.is_set():
            call()

    def _finish(self, done: Callable[[T], object], answer: T) -> None:
        self.busy = False
        done(answer)

    def _fail(self, error: Exception) -> None:
        self.busy = False
        self.failed.emit()
        sys.excepthook(type(error), error, error.__traceback__)
