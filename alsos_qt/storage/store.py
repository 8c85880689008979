"""The data folder's database, with the repositories over it."""

import time
from collections.abc import Callable
from pathlib import Path

from alsos_qt.engine import Deal

from .database.backup import Backup
from .database.connections import Source
from .database.database import Database
from .database.folder import DataFolder
from .database.recovery import Recovery
from .database.write_queue import WriteQueue
from .repositories.accounts import AccountRepository
from .repositories.duplicates import DuplicateRepository
from .repositories.gradings import GradingRepository
from .repositories.history import HistoryRepository
from .repositories.learning import LearningProgress
from .repositories.matches import MatchRepository
from .repositories.mistakes import MistakeRepository
from .repositories.profiles import ProfileRepository, profiles_in
from .repositories.results import ResultRepository
from .repositories.seen_packs import SeenPacks
from .repositories.statistics import StatisticsRepository
from .sitting import FIRST_PROFILE, GUEST


class Store:
    """Opens the folder at `path`, and holds its parts. It opens whatever state the folder is in:
    `database.trouble` tells if nothing can be saved. The repositories serve one `profile`.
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
        self.recovery.on_remains = self._prepare_salvage

        self._clock = clock
        self._learners: dict[int, tuple[LearningProgress, MistakeRepository]] = {}
        self.progress, self.mistakes = self._learner(profile)
        self.profiles = ProfileRepository(database)
        self.seen_packs = SeenPacks(database, writes, profile)
        self.matches = MatchRepository(database, writes, self.seen_packs, clock, profile)
        self.results = ResultRepository(database, writes, profile)
        self.gradings = GradingRepository(database, profile)
        self.duplicates = DuplicateRepository(database, writes, profile)
        self.history = HistoryRepository(database, self.matches, profile)
        self.accounts = AccountRepository(database, profile)
        self.statistics = StatisticsRepository(database, profile)

        database.open()
        writes.flush()

    def mistakes_at(self, deal: Deal, seat: int) -> MistakeRepository | None:
        """Those of whoever played that seat of a finished deal. A guest has none."""
        profile = self.results.profile_at(deal, seat)
        return None if profile == GUEST else self._learner(profile)[1]

    def close(self) -> None:
        """Writes what waits, makes the backup, and frees the folder for another copy."""
        if self.database.closed:
            return
        self.database.on_trouble = lambda: None
        try:
            self.writes.flush()
        finally:
            self.database.close()

    def _learner(self, profile: int) -> tuple[LearningProgress, MistakeRepository]:
        if profile not in self._learners:
            parts = self.database, self.writes
            progress = LearningProgress(*parts, profile)
            self._learners[profile] = progress, MistakeRepository(*parts, self._clock, profile)
        return self._learners[profile]

    def _prepare_salvage(self, remains: Source) -> None:
        """What is rescued is everybody's, whoever is playing when the damage is found."""
        for profile in profiles_in(remains):
            self._learner(profile)
