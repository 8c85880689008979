"""Counts the deal at the table as helped as soon as its cards are known from elsewhere."""

from PySide6.QtCore import QObject, Signal

from alsos_qt.engine import Deal
from alsos_qt.storage.store import Store

from ..text import saving as words
from .controller import MatchController


class SeenCards(QObject):
    """It looks at every position, so no way to the table gets round it, nor a second window."""

    noticed = Signal(str)  # what to tell the player

    def __init__(self, controller: MatchController, store: Store) -> None:
        super().__init__(controller)
        self._controller, self._store = controller, store
        self._where: tuple[str, int] | None = None  # the key and the place of the last deal seen
        self._running = False
        controller.changed.connect(self._follow)

    def reveal(self, *deals: Deal) -> None:
        """Call it when these deals are shown with open hands, practised, or handed out."""
        self._store.seen_packs.reveal([deal.pack for deal in deals])
        self.check()

    def check(self) -> bool:
        """Whether the deal at the table has only now become a helped one."""
        sitting = self._controller.sitting
        if not (sitting and self._running) or len(sitting.match.deals) - 1 in sitting.aided:
            return False
        if self._store.seen_packs.is_fresh(sitting):
            return False
        self._controller.note_aid()
        return True

    def _follow(self) -> None:
        if not (sitting := self._controller.sitting):
            return
        where, running = (sitting.key, len(sitting.match.deals)), not sitting.match.deal.result
        same, was_running = where == self._where, self._running
        # The action that ends a deal is judged too.
        self._where, self._running = where, running or (same and was_running)
        known = self.check()
        self._running = running
        if known:
            text = words.CARDS_SEEN_BEFORE()
            self.noticed.emit(text)
        elif same and running and not was_running:
            text = words.FIRST_RESULT_STAYS()
            self.noticed.emit(text)
