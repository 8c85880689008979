"""Saves the match after every action, and says so when it cannot."""

from PySide6.QtCore import QObject, Qt, Signal

from alsos_qt.storage import history
from alsos_qt.storage.database import Damage
from alsos_qt.storage.sitting import Sitting
from alsos_qt.storage.store import Store

from ..text.faults import trouble_text
from ..text.matches import when_text
from ..widgets.messages import ask
from .window import MainWindow


class Autosave(QObject):
    recovered = Signal()
    _troubled = Signal()

    def __init__(self, window: MainWindow, store: Store) -> None:
        super().__init__(window)
        self._window, self._store = window, store
        self._title = window.windowTitle()
        self._asking = self._warned = False
        self._key: str | None = None  # of the match last at the table
        # The store reports in the middle of its work, and must be left to finish it.
        self._troubled.connect(self.report, Qt.ConnectionType.QueuedConnection)
        window.controller.changed.connect(self._save)

    def start(self) -> None:
        self._store.on_trouble = self._troubled.emit
        self.report()

    def report(self) -> None:
        window, trouble = self._window, self._store.trouble
        self.show_title()
        if self._store.damage:
            self._offer_backup(self._store.damage)
        elif trouble:
            self._warned = True
            window.notify(trouble_text(trouble))
        elif self._warned:
            self._warned = False
            window.notify(self.tr("The game is being saved again."), passing=True)
        window.refresh_commands()

    def show_title(self) -> None:
        """The banner can be dismissed; the title goes on telling."""
        pattern = self.tr("{title} (not saving)") if self._store.trouble else "{title}"
        self._window.setWindowTitle(pattern.format(title=self._title))

    def _save(self) -> None:
        if not (sitting := self._window.controller.sitting):
            return
        displaced = None if sitting.key == self._key else self._displaced_by(sitting)
        self._key = sitting.key
        if self._store.save(sitting) and displaced and self._store.holds(displaced):
            text = self.tr("The earlier match is kept. You can finish it from Unfinished matches.")
            self._window.notify(text, passing=True)

    def _displaced_by(self, sitting: Sitting) -> str | None:
        """The key of the match that Continue would have led to, if this one takes its place."""
        keys = (row.key for row in history.unfinished(self._store, 1))
        return next((key for key in keys if key != sitting.key and self._key in (None, key)), None)

    def _offer_backup(self, damage: Damage) -> None:
        if self._asking:
            return
        self._asking = True
        if damage.kept_as:
            found = self.tr("The file of your saved games is damaged.")
            kept = self.tr("Nothing was deleted. The damaged file is kept here:")
            kept = f"\n\n{kept}\n{damage.kept_as}"
        else:
            found, kept = self.tr("The file of your saved games is missing."), ""
        answers = {}
        if damage.backup is None:
            offer = self.tr("There is no good backup, so the history starts afresh.")
        else:
            offer = self.tr("There is a good backup. It was made on {when}.")
            offer = offer.format(when=when_text(damage.backup))
            answers[self.tr("Restore the backup")] = lambda: self._recover(True)
        answers[self.tr("Start afresh")] = lambda: self._recover(False)
        ask(self._window, self.tr("Saved games"), f"{found} {offer}{kept}", answers)

    def _recover(self, from_backup: bool) -> None:
        self._asking = False
        self._store.recover(from_backup)
        if from_backup and not self._store.trouble:
            self._warned = False
            self._window.notify(self.tr("The backup is restored."), passing=True)
        self.recovered.emit()
        self.report()
