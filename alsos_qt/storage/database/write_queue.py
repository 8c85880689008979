"""What could not be saved waits in its repository, and every later write tries it again."""

import sqlite3
from typing import Protocol

from .connections import Change, Source
from .database import Database


class Ledger(Protocol):
    """A repository whose entries add up in any order, so that every open copy may write them."""

    @property
    def unsaved(self) -> object:
        """True while entries wait."""

    def write(self, db: sqlite3.Connection) -> None:
        """Joins them to what is stored, within a transaction that may yet fail."""

    def mark_saved(self) -> None:
        """That transaction was committed."""

    def mark_lost(self) -> None:
        """The file is gone: what memory holds of it waits again."""

    def salvage(self, remains: Source) -> None:
        """Takes in what a damaged file still holds."""


class Backlog(Protocol):
    """A repository that only the first open copy may write, in transactions of its own."""

    @property
    def unsaved(self) -> object:
        """True while anything waits."""

    def write_unsaved(self) -> None:
        """Writes as much as it can, through `WriteQueue.commit`."""

    def mark_lost(self) -> None:
        """The file is gone: what memory holds of it waits again."""


class WriteQueue:
    """Writes for the repositories, which enter themselves among its `ledgers` or `backlogs`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.ledgers: list[Ledger] = []
        self.backlogs: list[Backlog] = []

    def flush(self) -> bool:
        """Writes all that waits, and says whether nothing waits any more."""
        try:
            for backlog in self.backlogs:
                backlog.write_unsaved()
        finally:  # a refused match must not hold up the ledgers
            written = not any(ledger.unsaved for ledger in self.ledgers) or self.commit()
        if not written or any(backlog.unsaved for backlog in self.backlogs):
            return False
        self._database.report_all_saved()
        return True

    def commit(self, change: Change | None = None) -> bool:
        """Writes the ledgers and `change` in one transaction, so that a kill cannot part them."""

        def together(db: sqlite3.Connection) -> None:
            if change:
                change(db)
            for ledger in self.ledgers:
                if ledger.unsaved:
                    ledger.write(db)

        if not self._database.change(together, any_copy=change is None):
            return False
        for ledger in self.ledgers:
            ledger.mark_saved()
        return True

    def mark_lost(self) -> None:
        for backlog in self.backlogs:
            backlog.mark_lost()
        for ledger in self.ledgers:
            ledger.mark_lost()

    def salvage(self, remains: Source) -> None:
        for ledger in self.ledgers:
            ledger.salvage(remains)
