"""The checked copy of the database, made in the background and on quitting."""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

from .connections import is_whole, reader
from .folder import DataFolder
from .trouble import FAILURES, DamagedData, suggests_damage

_SECONDS_BETWEEN = 600


class Backup:
    """Makes and restores the backup. A copy that fails its check never replaces a good one."""

    def __init__(self, folder: DataFolder, clock: Callable[[], float]) -> None:
        self._folder, self._clock = folder, clock
        self._thread: Thread | None = None
        self._started_at: float | None = None
        self.outdated = False  # the database has changed since the last one was begun
        self.found_damage = False  # in the database, by the last one

    def start_if_due(self) -> None:
        """Begins one on a thread of its own, unless the last is recent."""
        now, last = self._clock(), self._started_at
        if last is None or abs(now - last) >= _SECONDS_BETWEEN:
            self.wait()
            self._started_at, self.outdated = now, False
            self._thread = Thread(target=self._attempt, name="backup")
            self._thread.start()

    def wait(self) -> None:
        """Returns once no backup is reading the database."""
        if self._thread:
            self._thread.join()
        self._thread = None

    def bring_up_to_date(self) -> None:
        self.wait()
        if self.outdated:
            self._attempt()

    def make(self) -> bool:
        """Replaces the backup. False if the copy, and then the database, fail their check."""
        folder = self._folder
        try:
            with folder.draft() as draft:
                _copy(folder.database, draft)
                if not is_whole(draft):
                    raise DamagedData("the copy fails its check")
                folder.install(draft, folder.backup)
        except sqlite3.Error as error:
            if not suggests_damage(error) or is_whole(folder.database):
                raise
            folder.note_damage()
            return False
        return True

    def made_at(self) -> float | None:
        """When the backup was made, if there is one and it is whole."""
        path = self._folder.backup
        return path.stat().st_mtime if path.exists() and is_whole(path) else None

    def restore(self) -> None:
        """Puts a copy of the backup in the database's place."""
        folder = self._folder
        with folder.draft() as draft:
            shutil.copyfile(folder.backup, draft)
            folder.set_aside(folder.database)
            folder.install(draft, folder.database)

    def set_aside(self) -> None:
        """Keeps a backup that is not wanted, under a name that the next will not take."""
        self._folder.set_aside(self._folder.backup)

    def _attempt(self) -> None:
        with suppress(*FAILURES):
            self.found_damage = not self.make()


def _copy(database: Path, target: Path) -> None:
    with closing(reader(database)) as db, closing(sqlite3.connect(target)) as copy:
        db.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
