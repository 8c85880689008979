"""Exports that may take long: every match as a record, and a list as CSV."""

import sqlite3
import time
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QLocale, QObject, QPoint, Qt, QTimer
from PySide6.QtWidgets import QProgressDialog

from alsos_qt.ai import Cancelled
from alsos_qt.storage.database.connections import Source
from alsos_qt.storage.database.trouble import lies_with_the_file
from alsos_qt.storage.exports.all_records import Export
from alsos_qt.storage.exports.spreadsheet import Cell, csv_bytes

from ..art import theme
from ..navigation.host import Host
from ..text.history import exports as words
from ..text.matches import count_text
from ..widgets.file_chooser import FileChooser
from ..widgets.job import Job
from ..widgets.messages import ask, tell

Row = TypeVar("Row")
Fetch = Callable[[Source, Sequence[int]], Mapping[int, Row]]
Sheet = Callable[[Iterable[Row]], Iterable[Sequence[Cell]]]
Steps = Generator[float, None, None]

_PATIENCE_MS = 300  # an export that is done by then shows no progress
_ROWS_A_STEP = 500


class Exports(QObject):
    """Runs each export in the background, while the player may go on playing."""

    def __init__(self, window: Host) -> None:
        super().__init__(window)
        self._window, self._store = window, window.store
        self._files = FileChooser(window, window.prefs)

    def ask_for_records(self) -> None:
        if all(map(self._store.seen_packs.is_given_away, self._store.matches.packs_in_play())):
            self._ask_for_folder()
            return
        text = words.GIVES_CARDS_AWAY()
        answers = {words.EXPORT(): self._ask_for_folder, words.CANCEL(): lambda: None}
        ask(self._window, words.EXPORT(), text, answers, escape=-1)

    def _ask_for_folder(self) -> None:
        self._files.ask_for_folder(words.CHOOSE_FOLDER(), self.records)

    def records(self, folder: Path) -> None:
        try:
            export = Export(self._store, folder)
        except OSError as error:
            self._fail(folder, error)
            return
        self._window.seen.check()
        self._start(export.run(), folder, partial(self._tell_of, export))

    def ask_for_csv(self, ids: Sequence[int], fetch: Fetch[Row], sheet: Sheet[Row]) -> None:
        kinds = {
            words.CSV_WITH_SEMICOLONS() + " (*.csv)": ";",
            words.CSV_WITH_COMMAS() + " (*.csv)": ",",
        }

        def write(path: Path) -> None:
            separator, parts = kinds.get(dialog.selectedNameFilter(), usual), list[bytes]()

            def steps() -> Steps:
                with self._store.database.snapshot() as source:
                    lines: list[Sequence[Cell]] = [*sheet(())]
                    for start in range(0, len(ids), _ROWS_A_STEP):
                        found = fetch(source, some := ids[start : start + _ROWS_A_STEP])
                        lines += [*sheet(found[each] for each in some if each in found)][1:]
                        yield (start + len(some)) / len(ids)
                parts.append(csv_bytes(lines, separator))

            self._start(steps(), path, lambda: self._save(path, parts[0]))

        # Excel follows the system's region, whatever language we speak.
        usual = ";" if QLocale.system().decimalPoint() == "," else ","
        ordered = sorted(kinds, key=lambda kind: kinds[kind] != usual)
        name = time.strftime("alsos-%Y-%m-%d.csv")
        dialog = self._files.ask_where(words.EXPORT_AS_CSV(), ordered, name, write)

    def stop(self) -> None:
        for job in self.findChildren(Job):
            job.stop()

    def _save(self, path: Path, data: bytes) -> None:
        if self._files.write(path, data):
            self._window.notify(words.SAVED(path=path), passing=True)

    def _start(self, steps: Steps, target: Path, done: Callable[[], object]) -> None:
        job, dialog = Job(self), self._progress_dialog()

        def work(cancel: Event) -> Exception | None:
            report, shown = job.reporter(cancel), 0.0
            try:
                with closing(steps):
                    for share in steps:
                        if cancel.is_set():
                            raise Cancelled
                        if share - shown >= 0.01:
                            report(shown := share)
            except (OSError, sqlite3.Error) as error:
                if lies_with_the_file(error):
                    return error
                raise
            return None

        def end() -> None:
            job.stop()
            dialog.hide()
            for each in (job, dialog):
                each.deleteLater()

        def finish(error: Exception | None) -> None:
            end()
            self._fail(target, error) if error else done()

        def cancel() -> None:
            end()
            self._window.notify(words.CANCELLED(), passing=True)

        job.progressed.connect(lambda share: dialog.setValue(round(100 * share)))
        job.failed.connect(end)
        dialog.canceled.connect(cancel)
        dialog.rejected.connect(cancel)
        job.start(work, finish)
        QTimer.singleShot(_PATIENCE_MS, dialog, lambda: dialog.setVisible(job.busy))

    def _progress_dialog(self) -> QProgressDialog:
        dialog = QProgressDialog(words.EXPORTING(), words.CANCEL(), 0, 100, self._window)
        dialog.setWindowTitle(words.EXPORT())
        dialog.setWindowModality(Qt.WindowModality.NonModal)
        dialog.setAutoReset(False)
        # Over the score, where it hides no card and a stray click makes no move.
        em = theme.em()
        dialog.resize(15 * em, dialog.sizeHint().height())
        dialog.move(self._window.mapToGlobal(QPoint(self._window.width() - 16 * em, 2 * em)))
        return dialog

    def _tell_of(self, export: Export) -> None:
        lines = [f"{words.EXPORTED(count=count_text(export.written))}\n{export.folder}"]
        if export.left_out:
            lines.append(words.LEFT_OUT(count=count_text(export.left_out)))
        tell(self._window, words.EXPORT(), "\n\n".join(lines))

    def _fail(self, target: Path, error: Exception) -> None:
        if isinstance(error, OSError):
            self._files.tell_unwritable(target, error.strerror or str(error))
        else:
            text = words.UNREADABLE(reason=error)
            tell(self._window, words.EXPORT(), text)
