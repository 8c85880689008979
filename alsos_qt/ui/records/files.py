"""Records on their way in and out: files, the clipboard, and drops."""

import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QMimeData,
    QObject,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QDragMoveEvent, QDropEvent, QGuiApplication

from alsos_qt.storage.records.faults import Fault, RecordError
from alsos_qt.storage.records.files import SUFFIX, read_text
from alsos_qt.storage.records.format import is_recordable, write_record
from alsos_qt.storage.rule_set_file import NamedRules, parse_either
from alsos_qt.storage.sitting import Sitting

from ..navigation import routes
from ..navigation.host import Host
from ..text import records as words
from ..text.faults import fault_text
from ..widgets.file_chooser import FileChooser
from ..widgets.messages import tell


class Files(QObject):
    opened = Signal(object)  # the Sitting of a record

    def __init__(self, window: Host) -> None:
        super().__init__(window)
        self._window, self._chooser = window, FileChooser(window, window.prefs)
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def choose(self) -> None:
        kinds = [self._record_kind(), words.ALL_FILES() + " (*)"]
        self._chooser.ask_for_file(words.OPEN_RECORD(), kinds, self.open)

    def open(self, path: Path) -> None:
        try:
            found = parse_either(read_text(path))
        except RecordError as error:
            failure = words.CANNOT_OPEN_FILE(name=path.name or path)
            tell(self._window, words.OPEN_RECORD(), f"{failure}\n\n{fault_text(error)}")
        else:
            self._pass_on(found)

    def save(self, whole: Sitting) -> None:
        if not (sitting := self._fit_to_leave(whole, words.SAVE_RECORD())):
            return

        def write(path: Path) -> None:
            if self._chooser.write(path, write_record(sitting).encode()):
                saved = words.SAVED(path=path)
                note = self._hand_out(sitting) if sitting is whole else words.DEAL_LEFT_OUT()
                self._window.notify(f"{saved}\n{note}".strip(), passing=True)

        deals = sitting.match.deals
        name = (len(deals) == 1 and deals[0].number) or time.strftime("%Y-%m-%d-%H%M")
        kinds = [self._record_kind()]
        self._chooser.ask_where(words.SAVE_RECORD(), kinds, f"alsos-{name}{SUFFIX}", write)

    def copy(self, sitting: Sitting, place: int) -> None:
        if deal := self._fit_to_leave(sitting.only(place), words.COPY_THE_DEAL()):
            QGuiApplication.clipboard().setText(write_record(deal))
            self._window.notify(f"{words.COPIED()} {self._hand_out(deal)}".strip(), passing=True)

    def paste(self) -> None:
        self._take(QGuiApplication.clipboard().mimeData())()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        data = event.mimeData()
        if data.hasUrls() or data.hasText():
            # Never a move, after which the other program would delete what it gave.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            if not isinstance(event, QDragMoveEvent):
                QTimer.singleShot(0, self, self._take(data))
        return True

    def _take(self, data: QMimeData | None) -> Callable[[], None]:
        paths = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        text = data.text() if data else ""
        if not paths:
            return lambda: self._read(text)
        records = (path for path in paths if path.lower().endswith(SUFFIX))
        return lambda: self.open(Path(next(records, paths[0])))

    def _read(self, text: str) -> None:
        try:
            found = parse_either(text)
        except RecordError as error:
            why = fault_text(error)
            if error.fault in (Fault.EMPTY, Fault.NOT_A_RECORD):
                why = words.COPY_WHOLE_TEXT()
            failure = words.CANNOT_OPEN_TEXT()
            tell(self._window, words.PASTE_A_DEAL(), f"{failure}\n\n{why}")
        else:
            self._pass_on(found)

    def _pass_on(self, found: Sitting | NamedRules) -> None:
        if isinstance(found, NamedRules):
            self._window.go(routes.ReceivedRuleSet(found))
        else:
            self.opened.emit(found)

    def _fit_to_leave(self, sitting: Sitting, title: str) -> Sitting | None:
        """What a record may hold of it, or None once the player has been told that nothing."""
        if not is_recordable(sitting):
            tell(self._window, title, words.NOBODY_PLAYED())
        elif fit := sitting.without_secrets():
            return fit
        else:
            tell(self._window, title, words.CARDS_STILL_HIDDEN())
        return None

    def _hand_out(self, sitting: Sitting) -> str:
        """Notes that a record has left the program, and words what follows from that."""
        self._window.seen.reveal(*sitting.match.deals)
        if sitting.match.deal.result:
            return ""
        return words.COUNTS_AS_HELPED()

    def _record_kind(self) -> str:
        return words.RECORD_FILES() + f" (*{SUFFIX})"
