"""Saves the match after every action, says so when it cannot, and continues the last one."""

from PySide6.QtCore import Qt, Signal

from alsos_qt.storage.database.trouble import Damage
from alsos_qt.storage.repositories.history_rows import MatchRow
from alsos_qt.storage.sitting import Sitting

from ..home.page import HomePage
from ..navigation import routes
from ..navigation.commands import Command, HomePlace, Menu
from ..navigation.feature import Feature
from ..navigation.host import Host
from ..navigation.stored_matches import load_match
from ..play.match_setup import known_names
from ..text import home as door
from ..text import saving as words
from ..text.faults import trouble_text
from ..text.matches import when_text
from ..text.people import seat_names
from ..widgets.messages import ask
from ..widgets.page import TitledPage


class Saving(Feature):
    _troubled = Signal()

    def __init__(self, window: Host) -> None:
        super().__init__(window)
        self._store = window.store
        self._title = window.windowTitle()
        self._asking = self._warned = False
        self._key: str | None = None  # of the match last at the table
        # The store reports in the middle of its work, and must be left to finish it.
        self._troubled.connect(self.report, Qt.ConnectionType.QueuedConnection)
        window.controller.changed.connect(self._save)
        window.save_failed.connect(self.report)

    def commands(self) -> list[Command]:
        self._show_title()  # in the new language
        text = words.CONTINUE()
        return [
            Command(
                Menu.GAME,
                text,
                self.resume,
                "Ctrl+G",
                self._can_resume,
                home=HomePlace.MAIN,
                group=0,
                detail=self._what_waits,
            )
        ]

    def resume(self) -> None:
        window, latest = self.window, self._store.history.unfinished(1)
        if sitting := window.seating.live or (latest and load_match(window, latest[0].key)):
            window.seating.resume(sitting)

    def started(self) -> None:
        self._store.database.on_trouble = self._troubled.emit
        self.report()

    def report(self) -> None:
        window, trouble = self.window, self._store.database.trouble
        self._show_title()
        if self._store.database.damage:
            self._offer_backup(self._store.database.damage)
        elif trouble:
            self._warned = True
            window.notify(trouble_text(trouble))
        elif self._warned:
            self._warned = False
            window.notify(words.SAVING_AGAIN(), passing=True)
        window.refresh_commands()

    def _show_title(self) -> None:
        """The banner can be dismissed; the title goes on telling."""
        troubled = words.TITLE_NOT_SAVING(title=self._title)
        self.window.setWindowTitle(troubled if self._store.database.trouble else self._title)

    def _can_resume(self) -> bool:
        if self.window.seating.live:
            return self.window.table_page is None
        return bool(self._store.history.unfinished(1))

    def _what_waits(self) -> str:
        """It is read from the match's row in the list, for loading the match would be slow."""
        live = self.window.seating.live
        if not (rows := [MatchRow.of(live, 0)] if live else self._store.history.unfinished(1)):
            return ""
        row = rows[0]
        if row.duplicate:
            return door.ROUND_BEGUN()
        names = seat_names(
            known_names(self.window.prefs, row.names, row.seat, row.levels), row.seat
        )
        return door.against_names(names[row.seat + 1 :] + names[: row.seat])

    def _save(self) -> None:
        if not (sitting := self.window.controller.sitting):
            return
        displaced = None if sitting.key == self._key else self._displaced_by(sitting)
        self._key = sitting.key
        if self._store.matches.save(sitting) and displaced and self._store.matches.holds(displaced):
            text = words.EARLIER_MATCH_KEPT()
            self.window.notify(text, passing=True)

    def _displaced_by(self, sitting: Sitting) -> str | None:
        """The key of the match that Continue would have led to, if this one takes its place."""
        keys = (row.key for row in self._store.history.unfinished(1))
        return next((key for key in keys if key != sitting.key and self._key in (None, key)), None)

    def _offer_backup(self, damage: Damage) -> None:
        if self._asking:
            return
        self._asking = True
        if damage.kept_as:
            found = words.FILE_DAMAGED()
            kept = words.DAMAGED_FILE_KEPT()
            kept = f"\n\n{kept}\n{damage.kept_as}"
        else:
            found, kept = words.FILE_MISSING(), ""
        answers = {}
        if damage.backup is None:
            offer = words.NO_BACKUP()
        else:
            offer = words.GOOD_BACKUP(when=when_text(damage.backup))
            answers[words.RESTORE_THE_BACKUP()] = lambda: self._recover(True)
        answers[words.START_AFRESH()] = lambda: self._recover(False)
        ask(self.window, words.SAVED_GAMES(), f"{found} {offer}{kept}", answers)

    def _recover(self, from_backup: bool) -> None:
        self._asking = False
        self._store.recovery.recover(from_backup)
        if from_backup and not self._store.database.trouble:
            self._warned = False
            self.window.notify(words.BACKUP_RESTORED(), passing=True)
        if isinstance(self.window.page, TitledPage):
            self.window.leave()
        elif isinstance(self.window.page, HomePage):
            self.window.go(routes.StartScreen())  # anew, for there may now be a match to continue
        self.report()
