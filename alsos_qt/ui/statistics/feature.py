"""Joins the statistics and the rating to the window."""

from functools import partial

from alsos_qt.coach.analyser import MASTER, Analyser

from ..navigation import routes
from ..navigation.commands import Command, HomePlace, Menu
from ..navigation.feature import Feature
from ..navigation.host import Host
from ..preferences import RATE_DEALS
from ..text import statistics as words
from ..text.rating import RATE_COMMAND
from .rater import Rater


class StatisticsFeature(Feature):
    def __init__(self, window: Host, analyser: Analyser = MASTER) -> None:
        super().__init__(window)
        self.rater = Rater(window, analyser)
        window.router.serve(routes.Statistics, self._show)

    def commands(self) -> list[Command]:
        show, prefs = self.window.way_to(routes.Statistics()), self.window.prefs
        return [
            Command(
                Menu.HISTORY,
                words.COMMAND(),
                show,
                "Ctrl+Shift+S",
                home=HomePlace.MORE,
            ),
            Command(
                Menu.COACH,
                RATE_COMMAND(),
                lambda: prefs.__setitem__(RATE_DEALS, not prefs[RATE_DEALS]),
                checked=lambda: prefs[RATE_DEALS],
                group=6,
            ),
        ]

    def started(self) -> None:
        self.rater.start()

    def shutdown(self) -> None:
        self.rater.stop()

    def _show(self, _: routes.Statistics) -> None:
        from .page import StatisticsPage, StatisticsState

        self.rater.catch_up()
        self.window.open_page(partial(StatisticsPage, self.window, self.rater, StatisticsState()))
