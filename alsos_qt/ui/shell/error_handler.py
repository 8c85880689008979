"""An unexpected error: a log that holds the deal's record, and a calm word to the player."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from traceback import extract_tb
from types import TracebackType

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QGuiApplication

from ..folders import data_folder
from ..navigation.feature import Feature
from ..navigation.host import Host
from ..text.shell import notices as words
from ..widgets.messages import ask


class ErrorHandler(Feature):
    _met = Signal(str, object)

    def __init__(self, window: Host) -> None:
        super().__init__(window)
        window.closed.connect(self._stop)
        self._before = sys.excepthook
        self._seen: set[object] = set()
        self._showing = False
        # Queued, for the error may come from another thread, or from the middle of painting.
        self._met.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def started(self) -> None:
        if sys.excepthook != self.handle:
            self._before, sys.excepthook = sys.excepthook, self.handle

    def _stop(self) -> None:
        if sys.excepthook == self.handle:
            sys.excepthook = self._before

    def handle(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        self._before(kind, error, trace)
        # One that comes back at every repaint must not bury the player in dialogs.
        place = kind, tuple((frame.filename, frame.lineno) for frame in extract_tb(trace)[-1:])
        if not isinstance(error, Exception) or place in self._seen:
            return
        self._seen.add(place)
        from alsos_qt.storage.records.error_log import report, write_log

        sitting = self.window.controller.sitting
        with suppress(RuntimeError):  # the page may be half taken down
            if shown := self.window.deal_in_sight():
                sitting = shown[0]
        text = report(error, sitting)
        self._met.emit(text, write_log(data_folder(), text))

    def _show(self, report: str, log: Path | None) -> None:
        if self._showing:
            return
        self._showing = True
        text = words.APOLOGY()
        answers: dict[str, Callable[[], object]] = {
            words.GO_ON(): lambda: None,
            words.COPY_THE_REPORT(): lambda: QGuiApplication.clipboard().setText(report),
        }
        if log:
            folder = QUrl.fromLocalFile(log.parent)
            where = words.REPORT_IS_HERE()
            text += f"\n\n{where}\n{log}"
            answers[words.OPEN_FOLDER()] = lambda: QDesktopServices.openUrl(folder)
        box = ask(self.window, words.ERROR_TITLE(), text, answers)
        box.finished.connect(self._closed)

    def _closed(self) -> None:
        self._showing = False
