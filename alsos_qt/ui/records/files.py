"""Records on their way in and out: files, the clipboard, and drops."""

import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QIODevice,
    QMimeData,
    QObject,
    QSaveFile,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QDragMoveEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QFileDialog

from alsos_qt.storage.faults import Fault, RecordError
from alsos_qt.storage.record import parse_record, write_record
from alsos_qt.storage.record_file import SUFFIX, read_record
from alsos_qt.storage.sitting import Sitting

from ..folders import start_folder
from ..play.seen_cards import SeenCards
from ..preferences import Setting
from ..shell.window import MainWindow
from ..text.faults import fault_text
from ..widgets.controls import tell
from ..widgets.file_dialog import file_dialog, widen_columns

LAST_FOLDER = Setting("records/folder", "")


class Files(QObject):
    opened = Signal(object)  # the Sitting of a record

    def __init__(self, window: MainWindow, seen: SeenCards) -> None:
        super().__init__(window)
        self._window, self._seen = window, seen
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def choose(self) -> None:
        kinds = [self._record_kind(), self.tr("All files") + " (*)"]
        dialog = self.dialog(self.tr("Open record"), kinds, self.open)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        self.show(dialog)

    def open(self, path: Path) -> None:
        try:
            sitting = read_record(path)
        except RecordError as error:
            failure = self.tr("This file cannot be opened: {name}").format(name=path.name or path)
            tell(self._window, self.tr("Open record"), f"{failure}\n\n{fault_text(error)}")
        else:
            self.opened.emit(sitting)

    def save(self, sitting: Sitting) -> None:
        def write(path: Path) -> None:
            self.write(path, write_record(sitting).encode(), lambda: self._hand_out(sitting))

        deals = sitting.match.deals
        name = (len(deals) == 1 and deals[0].number) or time.strftime("%Y-%m-%d-%H%M")
        dialog = self.dialog(self.tr("Save record"), [self._record_kind()], write)
        self.ask_where(dialog, f"alsos-{name}", SUFFIX)

    def copy(self, sitting: Sitting, place: int) -> None:
        QGuiApplication.clipboard().setText(write_record(sitting.only(place)))
        text = self.tr("The deal is copied. You can paste it into an e-mail.")
        self._window.notify(f"{text} {self._hand_out(sitting.only(place))}".strip(), passing=True)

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
            sitting = parse_record(text)
        except RecordError as error:
            why = fault_text(error)
            if error.fault in (Fault.EMPTY, Fault.NOT_A_RECORD):
                why = self.tr("First copy a deal's whole text, with the brackets at its two ends.")
            failure = self.tr("This text cannot be opened as a deal.")
            tell(self._window, self.tr("Paste a deal"), f"{failure}\n\n{why}")
        else:
            self.opened.emit(sitting)

    def _hand_out(self, sitting: Sitting) -> str:
        """Notes that a record has left the program, and words what follows from that."""
        self._seen.reveal(*sitting.match.deals)
        if sitting.match.deal.result:
            return ""
        return self.tr("A record shows every card, so playing on in this deal counts as helped.")

    def _record_kind(self) -> str:
        return self.tr("Alsós records") + f" (*{SUFFIX})"

    def dialog(self, title: str, kinds: list[str], use: Callable[[Path], None]) -> QFileDialog:
        """It starts in the folder that was used last. `show` or `ask_where` opens it."""
        prefs = self._window.prefs
        dialog = file_dialog(self._window, title, start_folder(prefs[LAST_FOLDER]))
        if kinds:
            dialog.setNameFilters(kinds)
        dialog.resize(self._window.size() * 0.8)

        def chosen() -> None:
            path = Path(dialog.selectedFiles()[0])
            prefs[LAST_FOLDER] = str(path.parent)
            use(path)

        dialog.accepted.connect(chosen)
        return dialog

    def show(self, dialog: QFileDialog) -> None:
        dialog.open()
        widen_columns(dialog)

    def ask_where(self, dialog: QFileDialog, name: str, suffix: str) -> None:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(name + suffix)
        self.show(dialog)

    def write(self, path: Path, data: bytes, then: Callable[[], str] = lambda: "") -> None:
        """`then` runs once the file is there, and may add a sentence to the news of it."""
        file = QSaveFile(str(path))
        if file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) >= 0 and file.commit():
            saved = self.tr("Saved: {path}").format(path=path)
            self._window.notify(f"{saved}\n{then()}".strip(), passing=True)
        else:
            self.apologise(path, file.errorString())

    def apologise(self, path: Path, cause: str) -> None:
        failure = self.tr("This cannot be written: {name}").format(name=path)
        advice = self.tr("Try another folder, or close the program that has the file open.")
        tell(self._window, self.tr("Saving"), f"{failure}\n({cause})\n\n{advice}")
