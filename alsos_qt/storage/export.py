"""Every stored match as a record of its own, in one folder."""

import sqlite3
import time
from collections.abc import Generator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile

from .connections import Source, lies_with_the_file
from .record import write_record
from .record_file import SUFFIX
from .rows import read_sitting, read_time
from .sitting import Sitting
from .store import Store


class Export:
    """Made on the store's thread; `run` may be on any. Both raise OSError for the folder.

    A record names every card, so the deals in play count as seen from the start.
    """

    def __init__(self, store: Store, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()  # a folder that takes nothing gives nothing away
        store.reveal(store.packs_in_play())
        self._store, self.folder, self._unsaved = store, folder, dict(store.unsaved)
        self.written = self.damaged = 0

    def run(self) -> Generator[float, None, None]:
        """Yields the share that is done after each match, so that the caller can stop there."""
        with self._store.snapshot() as source:
            times = dict(source.rows("SELECT key, updated FROM matches ORDER BY id"))
            times |= {key: when for key, (_, when) in self._unsaved.items()}
            for count, (key, when) in enumerate(times.items(), 1):
                if sitting := self._read(source, key):
                    self._write(sitting, read_time(when))
                    self.written += 1
                else:
                    self.damaged += 1
                yield count / len(times)

    def _read(self, source: Source, key: str) -> Sitting | None:
        if key in self._unsaved:
            return self._unsaved[key][0]
        try:
            return read_sitting(source, key)
        except sqlite3.Error as error:
            if lies_with_the_file(error):
                return None
            raise

    def _write(self, sitting: Sitting, when: float) -> None:
        """Whole or not at all. An unchanged match gets the same name each time."""
        day = time.strftime("%Y-%m-%d-%H%M", time.localtime(when))
        path = self.folder / f"alsos-{day}-{sha256(sitting.key.encode()).hexdigest()[:8]}{SUFFIX}"
        draft = path.with_suffix(".part")
        try:
            draft.write_bytes(write_record(sitting).encode())
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()
