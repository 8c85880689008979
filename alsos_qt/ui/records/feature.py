"""Joins records, the replay viewer and numbered deals to the window."""

from collections.abc import Callable
from functools import partial

from alsos_qt.storage.sitting import Sitting

from ..navigation import routes
from ..navigation.commands import Command, Menu
from ..navigation.feature import Feature
from ..navigation.host import Host
from ..play.dialogs.paper import TableDialog
from ..play.dialogs.score_sheet import MatchEndDialog
from ..play.match_setup import known_names
from ..play.page import PlayPage
from ..play.seating import goes_on
from ..text import records as words
from ..text.matches import scores_text
from ..widgets.messages import ask
from .files import Files


class RecordsFeature(Feature):
    def __init__(self, window: Host) -> None:
        super().__init__(window)
        self.files = Files(window)
        self.files.opened.connect(self.open_record)
        window.router.serve(routes.OpenRecord, lambda route: self.files.open(route.path))
        window.router.serve(routes.SaveRecord, lambda route: self.files.save(route.sitting))
        window.router.serve(routes.Replay, self._replay)

    def commands(self) -> list[Command]:
        game = partial(Command, Menu.GAME, group=2)
        return [
            game(words.NUMBER_COMMAND(), self._ask_number, "Ctrl+D", group=1),
            game(words.OPEN_COMMAND(), self.files.choose, "Ctrl+O"),
            game(words.SAVE_COMMAND(), self._save, "Ctrl+S", self._has_deal),
            game(
                words.COPY_COMMAND(),
                self._copy,
                "Ctrl+Shift+C",
                self._has_deal,
            ),
            game(words.PASTE_COMMAND(), self.files.paste, "Ctrl+V"),
        ]

    def open_record(self, record: Sitting) -> None:
        """Shows a record. If it can go on it asks first, for the viewer shows the hidden cards."""
        if not goes_on(record.match):
            self.show_record(record)
            return
        names = known_names(self.window.prefs, record.names, record.first_person, record.levels)
        score = scores_text(names, record.match.standing.totals, record.first_person)
        answers: dict[str, Callable[[], object]] = {
            words.PLAY_ON(): partial(self.window.seating.play_on, record),
            words.REPLAY(): partial(self.show_record, record),
            words.CANCEL(): lambda: None,
        }
        ask(
            self.window,
            words.OPEN_RECORD(),
            words.UNFINISHED_RECORD(score=score),
            answers,
            escape=-1,
        )

    def show_record(self, sitting: Sitting) -> None:
        self.window.seen.reveal(*sitting.match.deals)
        self._replay(routes.Replay(sitting, 0, self.window.leave))

    def extend_table(self, page: PlayPage) -> None:
        page.dialog_shown.connect(self._offer_best_deal)

    def _offer_best_deal(self, dialog: TableDialog) -> None:
        window = self.window
        if isinstance(dialog, MatchEndDialog) and (sitting := window.controller.sitting):
            dialog.offer_best_deal(
                lambda place: self._replay(routes.Replay(sitting, place, window.way_back()))
            )

    def _replay(self, route: routes.Replay) -> None:
        from .replay_page import ReplayPage, ReplayState

        state = ReplayState(route.sitting, route.back, route.place)
        self.window.open_page(partial(ReplayPage, self.window, self.files, state))

    def _ask_number(self) -> None:
        from .deal_number import DealNumberDialog

        DealNumberDialog(self.window, self.window.prefs, self.window.seating.play_number).open()

    def _recordable(self) -> tuple[Sitting, int] | None:
        """The deal in sight, unless it is a puzzle's, which has no whole pack."""
        shown, conditions_of = self.window.deal_in_sight(), self.window.controller.conditions_of
        if shown and not shown[0].match.deal.result and conditions_of(shown[0]).bars_help(shown[0]):
            return None
        return shown if shown and shown[0].match.deal.pack else None

    def _has_deal(self) -> bool:
        return self._recordable() is not None

    def _save(self) -> None:
        if shown := self._recordable():
            self.files.save(shown[0])

    def _copy(self) -> None:
        if shown := self._recordable():
            self.files.copy(*shown)
