"""Joins playing together to the window."""

from ..navigation import routes
from ..navigation.commands import Command, HomePlace, Menu
from ..navigation.feature import Feature
from ..navigation.host import Host
from ..text import together as words
from ..text.play.curtain import DRAW_COMMAND


class TogetherFeature(Feature):
    def __init__(self, window: Host) -> None:
        super().__init__(window)
        window.router.serve(routes.PlayTogether, self._show)

    def commands(self) -> list[Command]:
        window = self.window
        show = window.way_to(routes.PlayTogether())
        return [
            Command(
                Menu.GAME, words.COMMAND(), show, home=HomePlace.RIGHT_SIGN, short=words.TITLE()
            ),
            Command(
                Menu.TABLE, DRAW_COMMAND(), window.controller.draw_curtain, "F12", self._can_hide
            ),
        ]

    def _can_hide(self) -> bool:
        controller = self.window.controller
        shown = self.window.table_page and controller.curtained and not controller.veiled
        return bool(shown and not controller.deal.result)

    def _show(self, _: routes.PlayTogether) -> None:
        from .page import TogetherPage
        from .party import Party

        party = Party(self.window.prefs)
        self.window.open_page(lambda: TogetherPage(self.window, party))
