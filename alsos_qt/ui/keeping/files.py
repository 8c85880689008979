"""Records and spreadsheets on their way in and out: files, the clipboard, and drops."""

import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QIODevice,
    QLocale,
    QMimeData,
    QObject,
    QSaveFile,
    QStandardPaths,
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
from alsos_qt.storage.spreadsheet import Cell, csv_bytes

from ..preferences import Setting
from ..widgets import tell
from ..window import MainWindow
from .apologies import fault_text
from .file_dialog import widen_columns

LAST_FOLDER = Setting("records/folder", "")


class Files(QObject):
    opened = Signal(object)  # the Sitting of a record

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def choose(self) -> None:
        kinds = [self._record_kind(), self.tr("All files") + " (*)"]
        dialog = self._dialog(self.tr("Open record"), kinds, self.open)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()
        widen_columns(dialog)

    def open(self, path: Path) -> None:
        try:
            sitting = read_record(path)
        except RecordError as error:
            failure = self.tr("This file cannot be opened: {name}").format(name=path.name or path)
            tell(self._window, self.tr("Open record"), f"{failure}\n\n{fault_text(error)}")
        else:
            self.opened.emit(sitting)

    def save(self, sitting: Sitting) -> None:
        data, deals = write_record(sitting).encode(), sitting.match.deals
        name = (len(deals) == 1 and deals[0].number) or time.strftime("%Y-%m-%d-%H%M")
        kinds = [self._record_kind()]
        dialog = self._dialog(self.tr("Save record"), kinds, lambda path: self._write(path, data))
        self._ask_where(dialog, f"alsos-{name}", SUFFIX)

    def export(self, rows: Iterable[Sequence[Cell]]) -> None:
        kinds = {
            self.tr("CSV for Hungarian Excel, with semicolons") + " (*.csv)": ";",
            self.tr("CSV for English Excel, with commas") + " (*.csv)": ",",
        }

        def write(path: Path) -> None:
            QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
            try:
                data = csv_bytes(rows, kinds.get(dialog.selectedNameFilter(), usual))
            finally:
                QGuiApplication.restoreOverrideCursor()
            self._write(path, data)

        # Excel follows the system's region, whatever language we speak.
        usual = ";" if QLocale.system().decimalPoint() == "," else ","
        ordered = sorted(kinds, key=lambda kind: kinds[kind] != usual)
        dialog = self._dialog(self.tr("Export as CSV"), ordered, write)
        self._ask_where(dialog, time.strftime("alsos-%Y-%m-%d"), ".csv")

    def copy(self, sitting: Sitting, place: int) -> None:
        QGuiApplication.clipboard().setText(write_record(sitting.only(place)))
        text = self.tr("The deal is copied. You can paste it into an e-mail.")
        self._window.notify(text, passing=True)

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

    def _record_kind(self) -> str:
        return self.tr("Alsós records") + f" (*{SUFFIX})"

    def _dialog(self, title: str, kinds: list[str], use: Callable[[Path], None]) -> QFileDialog:
        prefs = self._window.prefs
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        folders = (prefs[LAST_FOLDER], QStandardPaths.writableLocation(documents))
        folder = next((each for each in folders if each and Path(each).is_dir()), Path.home())
        dialog = QFileDialog(self._window, title, str(folder))
        dialog.setNameFilters(kinds)
        # Qt's own Hungarian lacks these two.
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, self.tr("Folder:"))
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, self.tr("Kind of file:"))
        dialog.resize(self._window.size() * 0.8)
        dialog.finished.connect(dialog.deleteLater)

        def chosen() -> None:
            path = Path(dialog.selectedFiles()[0])
            prefs[LAST_FOLDER] = str(path.parent)
            use(path)

        dialog.accepted.connect(chosen)
        return dialog

    def _ask_where(self, dialog: QFileDialog, name: str, suffix: str) -> None:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(name + suffix)
        dialog.open()
        widen_columns(dialog)

    def _write(self, path: Path, data: bytes) -> None:
        file = QSaveFile(str(path))
        if file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) >= 0 and file.commit():
            self._window.notify(self.tr("Saved: {path}").format(path=path), passing=True)
            return
        failure = self.tr("This file cannot be written: {name}").format(name=path)
        advice = self.tr("Try another folder, or close the program that has the file open.")
        tell(self._window, self.tr("Saving"), f"{failure}\n({file.errorString()})\n\n{advice}")
