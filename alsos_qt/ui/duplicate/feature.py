"""Joins duplicate rounds to the window."""

from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from alsos_qt.storage.sitting import Sitting

from ..navigation import routes
from ..navigation.commands import Command, HomePlace, Menu
from ..navigation.feature import Feature
from ..navigation.host import Host
from ..play.conditions import Conditions
from ..text import duplicate as words

if TYPE_CHECKING:
    from .director import Director


class DuplicateFeature(Feature):
    """It must come before `Saving`, which writes what it notes."""

    def __init__(self, window: Host) -> None:
        super().__init__(window)
        window.router.serve(routes.DuplicateRounds, lambda _: self.director.show_rounds())
        window.controller.conditions_of = self._conditions_of
        window.controller.changed.connect(self._note)

    @cached_property
    def director(self) -> "Director":
        from .director import Director

        return Director(self.window)

    def commands(self) -> list[Command]:
        show = self.window.way_to(routes.DuplicateRounds())
        return [
            Command(
                Menu.GAME,
                words.COMMAND(),
                show,
                "Ctrl+Shift+D",
                home=HomePlace.LEFT_SIGN,
                short=words.TODAY(),
                done=self._played_today,
            )
        ]

    def _played_today(self) -> bool:
        from alsos_qt.duplicate.codes import RoundCode
        from alsos_qt.duplicate.packs import DEALS

        attempt = self.window.store.duplicates.attempt(str(RoundCode.of_day(date.today())))
        return bool(attempt and len(attempt.lines.margins) == DEALS)

    def _conditions_of(self, sitting: Sitting) -> Conditions:
        return self.director.conditions_of(sitting) if sitting.duplicate else Conditions()

    def _note(self) -> None:
        if (sitting := self.window.controller.sitting) and sitting.duplicate:
            self.director.note(sitting)
