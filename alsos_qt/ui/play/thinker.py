"""The computer's turns: off the GUI thread, at a pace that gives nothing away."""

import random
import sys
import time
from collections import defaultdict, deque
from contextlib import suppress
from threading import Event, Thread

from PySide6.QtCore import QObject, Signal

from alsos_qt.ai import Cancelled, Player, make_player
from alsos_qt.engine import Phase, View


class Pace:
    """A forced move takes as long as a real decision at that stage of a deal once took."""

    def __init__(self) -> None:
        self._seen: dict[tuple[Phase, int], deque[float]] = defaultdict(lambda: deque(maxlen=12))
        self._random = random.Random()

    def note(self, view: View, seconds: float) -> None:
        self._seen[view.phase, len(view.table.tricks)].append(seconds)

    def pretence(self, view: View) -> float:
        similar = self._seen[view.phase, len(view.table.tricks)]
        return self._random.choice(similar) if similar else 0.0


class Thinker(QObject):
    """Thinks about one view at a time. An answer to an outdated question is dropped."""

    answered = Signal(object)  # the Action
    _done = Signal(object, object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pace = Pace()
        self._cancel = Event()
        self._thread: Thread | None = None
        self._done.connect(self._deliver)

    def ask(self, player: Player, view: View) -> None:
        self.cancel()
        self._cancel = Event()
        self._thread = Thread(target=self._think, args=(player, view, self._cancel), daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        self._cancel.set()

    def stop(self) -> None:
        self.cancel()
        if self._thread:
            self._thread.join(timeout=2)

    def _think(self, player: Player, view: View, cancel: Event) -> None:
        began, fault = time.monotonic(), None
        try:
            action = player.choose(view, cancel)
        except Cancelled:
            return
        except Exception as error:  # the fault is reported, and the deal goes on
            action, fault = make_player("beginner").choose(view), error
        if len(view.legal_actions()) > 1:
            self._pace.note(view, time.monotonic() - began)
        else:
            cancel.wait(self._pace.pretence(view))
        with suppress(RuntimeError):  # the table was closed meanwhile
            self._done.emit(cancel, action, fault)

    def _deliver(self, cancel: Event, action: object, fault: Exception | None) -> None:
        if fault:
            sys.excepthook(type(fault), fault, fault.__traceback__)
        if not cancel.is_set():
            self.answered.emit(action)
