"""The learner's progress, and a word to them when it cannot be read or kept."""

from functools import cached_property
from typing import TYPE_CHECKING

from alsos_qt.storage.database.trouble import Trouble
from alsos_qt.storage.repositories.learning import LearningProgress
from alsos_qt.storage.repositories.learning_file import import_file

from ..navigation.host import Host
from ..text.learn import progress as words

if TYPE_CHECKING:
    from alsos_qt.coach.lessons import Lesson


class Learner:
    def __init__(self, window: Host) -> None:
        self._window = window
        self._told_unsaved = False
        self.last_lesson: Lesson | None = None  # the course opens at its part, until it is finished
        self.wants_order: bool | None = None  # the chart of the cards, once they have chosen

    @cached_property
    def progress(self) -> LearningProgress:
        """What the store holds, once the first release's file has been counted in."""
        store = self._window.store
        if set_aside := import_file(store.folder.path, store.progress):
            self._window.notify(words.DAMAGED(file=set_aside))
        return store.progress

    def check_saved(self) -> None:
        """Says once that progress is not reaching the disk."""
        if not self.progress.unsaved or self._told_unsaved:
            return
        self._told_unsaved, store = True, self._window.store
        newer = store.database.trouble is Trouble.NEWER_DATA
        message = words.FROM_NEWER_VERSION if newer else words.UNSAVED
        self._window.notify(message(file=store.folder.database))
