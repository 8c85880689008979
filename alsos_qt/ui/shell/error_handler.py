"""An unexpected error: a log that holds the deal's record, and a calm word to the player."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from traceback import extract_tb
from types import TracebackType

from PySide6.QtCore import QObject, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QGuiApplication

from ..folders import data_folder
from ..widgets.messages import ask
from ..widgets.page import Page
from .window import MainWindow


class Mishaps(QObject):
    _met = Signal(str, object)

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._before = sys.excepthook
        self._seen: set[object] = set()
        self._showing = False
        # Queued, for the error may come from another thread, or from the middle of painting.
        self._met.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def start(self) -> None:
        if sys.excepthook != self.handle:
            self._before, sys.excepthook = sys.excepthook, self.handle

    def stop(self) -> None:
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
        from alsos_qt.storage.error_log import report, write_log

        sitting = self._window.controller.sitting
        with suppress(RuntimeError):  # the page may be half taken down
            if table := self._window.any_table:
                sitting = table.controller.sitting
            elif isinstance(page := self._window.page, Page) and (shown := page.deal_shown()):
                sitting = shown[0]
        text = report(error, sitting)
        self._met.emit(text, write_log(data_folder(), text))

    def _show(self, report: str, log: Path | None) -> None:
        if self._showing:
            return
        self._showing = True
        text = self.tr(
            "Sorry, something went wrong in the program. It was not your doing.\n\n"
            "If the game does not go on, return to the start screen and choose Continue."
        )
        answers: dict[str, Callable[[], object]] = {
            self.tr("Go on"): lambda: None,
            self.tr("Copy the report"): lambda: QGuiApplication.clipboard().setText(report),
        }
        if log:
            folder = QUrl.fromLocalFile(log.parent)
            where = self.tr("A report, from which the deal can be replayed, is here:")
            text += f"\n\n{where}\n{log}"
            answers[self.tr("Open its folder")] = lambda: QDesktopServices.openUrl(folder)
        box = ask(self._window, self.tr("Something went wrong"), text, answers)
        box.finished.connect(self._closed)

    def _closed(self) -> None:
        self._showing = False
