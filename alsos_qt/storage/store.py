"""The data folder's database, with the repositories over it."""

import time
from collections.abc import Callable
from pathlib import Path

from .database.backup import Backup
from .database.database import Database
from .database.folder import DataFolder
from .database.recovery import Recovery
from .database.write_queue import WriteQueue
from .repositories.history import HistoryRepository
from .repositories.learning import LearningProgress
from .repositories.matches import MatchRepository
from .repositories.mistakes import MistakeRepository
from .repositories.results import ResultRepository
from .repositories.seen_packs import SeenPacks
from .repositories.statistics import StatisticsRepository
from .sitting import FIRST_PROFILE


class Store:
    """Opens the folder at `path`, and holds its parts. It opens whatever state the folder is in:
    `database.trouble` tells if nothing can be saved.
    """

    def __init__(
        self, path: Path, clock: Callable[[], float] = time.time, profile: int = FIRST_PROFILE
    ) -> None:
        self.profile = profile
        self.folder = DataFolder(path)
        self.backup = Backup(self.folder, clock)
        self.database = database = Database(self.folder, self.backup)
        self.writes = writes = WriteQueue(database)
        self.recovery = Recovery(database, self.backup, writes)

        self.progress = LearningProgress(database, writes)
        self.mistakes = MistakeRepository(database, writes, clock)
        self.seen_packs = SeenPacks(database, writes)
        self.matches = MatchRepository(database, writes, self.seen_packs, clock)
        self.results = ResultRepository(database, writes)
        self.history = HistoryRepository(database, self.matches)
        self.statistics = StatisticsRepository(database)

        database.open()
        writes.flush()

    def close(self) -> None:
        """Writes what waits, makes the backup, and frees the folder for another copy."""
        if self.database.closed:
            return
        self.database.on_trouble = lambda: None
        try:
            self.writes.flush()
        finally:
            self.database.close()
