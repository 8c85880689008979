"""Joins the statistics to the window."""

from functools import partial

from ..navigation import routes
from ..navigation.commands import Command, HomePlace, Menu
from ..navigation.feature import Feature
from ..navigation.host import Host
from ..text import statistics as words


class StatisticsFeature(Feature):
    def __init__(self, window: Host) -> None:
        super().__init__(window)
        window.router.serve(routes.Statistics, self._show)

    def commands(self) -> list[Command]:
        show = self.window.way_to(routes.Statistics())
        return [
            Command(
                Menu.HISTORY,
                words.COMMAND(),
                show,
                "Ctrl+Shift+S",
                home=HomePlace.MORE,
            )
        ]

    def _show(self, _: routes.Statistics) -> None:
        from .page import StatisticsPage, StatisticsState

        self.window.open_page(partial(StatisticsPage, self.window, StatisticsState()))
