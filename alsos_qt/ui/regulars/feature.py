"""Joins the regulars to the window."""

from functools import partial

from ..navigation import routes
from ..navigation.commands import Command, HomePlace, Menu
from ..navigation.feature import Feature
from ..navigation.host import Host
from ..play.dialogs.score_sheet import MatchEndDialog
from ..play.page import PlayPage
from ..text import regulars as words
from .remarks import Chatter
from .table_talk import TableTalk


class RegularsFeature(Feature):
    def __init__(self, window: Host) -> None:
        super().__init__(window)
        self._chatter = Chatter()  # here, so that its memory outlasts a page
        window.router.serve(routes.Regulars, self._show)

    def commands(self) -> list[Command]:
        show = self.window.way_to(routes.Regulars())
        return [Command(Menu.GAME, words.COMMAND(), show, home=HomePlace.WINDOW)]

    def extend_table(self, page: PlayPage) -> None:
        TableTalk(page, self._chatter)
        page.dialog_shown.connect(self._follow_dialog)

    def _show(self, _: routes.Regulars) -> None:
        from .page import RegularsPage

        self.window.open_page(partial(RegularsPage, self.window))

    def _follow_dialog(self, dialog: object) -> None:
        if isinstance(dialog, MatchEndDialog) and (sitting := self.window.controller.sitting):
            from .match_end import add_to_match_end

            add_to_match_end(self.window, dialog, sitting)
