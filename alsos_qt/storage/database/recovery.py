"""Going on after the database was damaged or lost, with all that can be rescued."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .backup import Backup
from .connections import Source, connect
from .database import Database
from .write_queue import WriteQueue

_SALVAGED = ("exposures", "lessons", "drills", "imports", "mistakes")


class Recovery:
    """Fills the file that replaces a lost one: from memory, and from the files set aside."""

    def __init__(self, database: Database, backup: Backup, writes: WriteQueue) -> None:
        self._database, self._backup, self._writes = database, backup, writes
        self.on_remains: Callable[[Source], object] = lambda _: None  # before they are salvaged
        database.on_file_lost = writes.mark_lost
        database.on_file_created = self._salvage

    def recover(self, from_backup: bool) -> None:
        """Answers `Database.damage`, with the backup or with a fresh start."""
        if self._database.reopen_after(self._restore if from_backup else self._backup.set_aside):
            self._writes.flush()

    def _restore(self) -> None:
        self._backup.restore()
        self._salvage()

    def _salvage(self) -> None:
        with suppress(OSError):
            for path in self._database.folder.files_set_aside():
                with _remains_of(path) as remains:
                    self.on_remains(remains)
                    self._writes.salvage(remains)


@contextmanager
def _remains_of(path: Path) -> Iterator[Source]:
    """What can be read of a damaged database. A copy is opened, never the file."""
    with TemporaryDirectory(prefix="alsos-", ignore_cleanup_errors=True) as scratch:
        copy = Path(scratch) / path.name
        for ending in ("", "-wal"):
            with suppress(OSError):
                shutil.copyfile(f"{path}{ending}", f"{copy}{ending}")
        with closing(connect(copy)) as db:
            yield _Remains(db)


class _Remains:
    """A Source over a damaged database: a query gives its rows up to the first that is lost."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.rows("PRAGMA writable_schema = ON")  # or a file that is cut short is refused whole
        for table in _SALVAGED:
            if not self.rows(f"SELECT 1 FROM pragma_table_info('{table}') WHERE name = 'profile'"):
                # From before there were profiles: the view hides the table.
                self.rows(f"CREATE TEMP VIEW {table} AS SELECT *, 1 AS profile FROM main.{table}")

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        found: list[Any] = []
        with suppress(sqlite3.Error, UnicodeDecodeError):
            found.extend(self._db.execute(query, values))
        return found
