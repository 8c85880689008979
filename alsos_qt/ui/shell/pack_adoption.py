"""Copies in the own pack of the first release, which read the player's folder at every start."""

from functools import partial
from pathlib import Path
from threading import Event

from ..art.packs import FoundPack, is_copy, keep_copy, list_pack, read_pack
from ..navigation.feature import Feature
from ..navigation.host import Host
from ..preferences import PACK, PACK_FOLDER, PACK_SOURCE
from ..text.packs import unreadable_text
from ..widgets.job import Job


class PackAdoption(Feature):
    """Copies the pack in the background. Until then the cards come from the folder itself."""

    def __init__(self, window: Host) -> None:
        super().__init__(window)
        self.job = Job(self)

    def started(self) -> None:
        folder = self.window.prefs[PACK_FOLDER]
        if folder and not is_copy(folder):
            self.job.start(partial(_read, Path(folder)), partial(self._adopt, folder))

    def shutdown(self) -> None:
        self.job.stop()

    def _adopt(self, folder: str, found: FoundPack) -> None:
        prefs = self.window.prefs
        if not found.pictures or prefs[PACK_FOLDER] != folder:
            return
        try:
            copy = keep_copy(found)
        except OSError:
            return
        prefs[PACK_SOURCE], prefs[PACK_FOLDER] = folder, copy
        if found.unreadable and prefs[PACK] == "own":
            self.window.notify(unreadable_text(found.unreadable.values()))


def _read(folder: Path, cancel: Event) -> FoundPack:
    try:
        return read_pack(folder, list_pack(folder), cancel, lambda share: None)
    except (OSError, ValueError):
        return FoundPack([])
