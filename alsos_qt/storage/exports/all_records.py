"""Every stored match as a record of its own, in one folder."""

import sqlite3
import time
from collections.abc import Generator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile

from ..database.connections import Source
from ..database.trouble import lies_with_the_file
from ..records.files import SUFFIX
from ..records.format import is_recordable, write_record
from ..repositories.match_reader import read_sitting
from ..repositories.selection import matches_of
from ..repositories.values import read_time
from ..sitting import Sitting
from ..store import Store


class Export:
    """Writes the profile's matches, or those of `everybody`, into `folder`.

    It counts those `written` and those `left_out`.
    It is made on the store's thread, and `run` may be on any; both raise OSError for the folder.
    A record names every card, so the deals in play count as seen from the start.
    """

    def __init__(self, store: Store, folder: Path, everybody: bool = False) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()  # a folder that takes nothing gives nothing away
        others = [each.number for each in store.profiles.stored()] if everybody else []
        for profile in {store.profile, *others}:
            store.seen_packs.reveal(store.matches.packs_in_play(profile), profile)
        self._profile, self._chosen = store.profile, "1" if everybody else matches_of(store.profile)
        self._database, self._unsaved = store.database, dict(store.matches.unsaved)
        self.folder = folder
        self.written = self.left_out = 0

    def run(self) -> Generator[float, None, None]:
        """Yields the share that is done after each match, so that the caller can stop there."""
        with self._database.snapshot() as source:
            query = f"SELECT key, updated FROM matches WHERE {self._chosen} ORDER BY id"
            times = dict(source.rows(query))
            times |= {key: when for key, (_, when) in self._unsaved.items()}
            for count, (key, when) in enumerate(times.items(), 1):
                if (sitting := self._read(source, key)) and is_recordable(sitting):
                    self._write(sitting, read_time(when))
                    self.written += 1
                else:
                    self.left_out += 1
                yield count / len(times)

    def _read(self, source: Source, key: str) -> Sitting | None:
        if key in self._unsaved:
            return self._unsaved[key][0]
        try:
            return read_sitting(source, key, profile=self._profile)
        except sqlite3.Error as error:
            if lies_with_the_file(error):
                return None
            raise

    def _write(self, sitting: Sitting, when: float) -> None:
        """Writes one file, whole or not at all. An unchanged match gets the same name each time."""
        day = time.strftime("%Y-%m-%d-%H%M", time.localtime(when))
        path = self.folder / f"alsos-{day}-{sha256(sitting.key.encode()).hexdigest()[:8]}{SUFFIX}"
        draft = path.with_suffix(".part")
        try:
            draft.write_bytes(write_record(sitting).encode())
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()
