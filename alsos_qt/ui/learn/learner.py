"""The learner's progress, and a word to them when it cannot be read or kept."""

from functools import cached_property

from alsos_qt.storage.database.trouble import Trouble
from alsos_qt.storage.repositories.learning import LearningProgress
from alsos_qt.storage.repositories.learning_file import import_file

from ..navigation.host import Host
from ..text.language import translate


class Learner:
    def __init__(self, window: Host) -> None:
        self._window = window
        self._told_unsaved = False

    @cached_property
    def progress(self) -> LearningProgress:
        store = self._window.store
        if set_aside := import_file(store.folder.path, store.progress):
            damaged = translate(
                "Learning",
                "Your progress in the lessons could not be read, so it starts afresh. "
                "The damaged file was kept as {file}.",
            )
            self._window.notify(damaged.format(file=set_aside))
        return store.progress

    def check_saved(self) -> None:
        """Says once that progress is not reaching the disk."""
        if not self.progress.unsaved or self._told_unsaved:
            return
        self._told_unsaved, store = True, self._window.store
        text = translate(
            "Learning", "Your progress cannot be saved in {file}. It is kept until you quit."
        )
        if store.database.trouble is Trouble.NEWER_DATA:
            text = translate(
                "Learning",
                "Your progress was saved by a newer Alsós and is left untouched. "
                "What you learn now is kept until you quit.",
            )
        self._window.notify(text.format(file=store.folder.database))
