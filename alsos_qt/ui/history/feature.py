"""Joins the history, the unfinished matches and the exports to the window."""

from functools import partial

from ..navigation import routes
from ..navigation.commands import Command, HomePlace, Menu
from ..navigation.feature import Feature
from ..navigation.host import Host
from ..text.history import lists as words
from .exports import Exports


class HistoryFeature(Feature):
    def __init__(self, window: Host) -> None:
        super().__init__(window)
        self.exports = Exports(window)
        window.router.serve(routes.History, self._show_history)
        window.router.serve(routes.UnfinishedMatches, self._show_unfinished)

    def commands(self) -> list[Command]:
        window = self.window
        return [
            Command(
                Menu.GAME,
                words.UNFINISHED_COMMAND(),
                window.way_to(routes.UnfinishedMatches()),
                "Ctrl+U",
                lambda: bool(window.store.history.unfinished(1)),
                home=HomePlace.SPARE,
                needed=lambda: len(window.store.history.unfinished(2)) > 1,
            ),
            Command(
                Menu.HISTORY,
                words.HISTORY_COMMAND(),
                window.way_to(routes.History()),
                "Ctrl+Shift+H",
                home=HomePlace.MORE,
            ),
            Command(
                Menu.HISTORY,
                words.EXPORT_COMMAND(),
                self.exports.ask_for_records,
                group=2,
            ),
        ]

    def shutdown(self) -> None:
        self.exports.stop()

    def _show_history(self, _: routes.History) -> None:
        from .page import HistoryPage, HistoryState

        self.window.open_page(partial(HistoryPage, self.window, self.exports, HistoryState()))

    def _show_unfinished(self, _: routes.UnfinishedMatches) -> None:
        from .unfinished_page import UnfinishedPage

        self.window.open_page(partial(UnfinishedPage, self.window))
