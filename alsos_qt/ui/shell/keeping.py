"""Keeping: it joins saving, records, the history and the match settings to the window."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from alsos_qt.engine import Deal
from alsos_qt.storage import history
from alsos_qt.storage.sitting import HUMAN, Sitting
from alsos_qt.storage.store import Store

from ..folders import data_folder
from ..history.exports import Exports
from ..home.page import HomePage
from ..navigation.feature import Command, Feature, Home, Menu, SettingsPage
from ..play.seen_cards import SeenCards
from ..records.files import Files
from ..text.matches import count_text, scores_text
from ..widgets.controls import tell
from ..widgets.messages import ask
from ..widgets.page import Page
from .autosave import Autosave
from .error_handler import Mishaps
from .hooks import DealCommand, StatisticsTab
from .seating import Seating, goes_on
from .window import MainWindow, PageFactory

if TYPE_CHECKING:
    from ..history.page import HistoryState

_MOST_NAMED = 5


class Keeping(Feature):
    """Other features add to `deal_commands` and `statistics_tabs`. Pages load when first shown."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.store = Store(data_folder())
        self.deal_commands: list[DealCommand] = []
        self.statistics_tabs: list[StatisticsTab] = []
        self.seen = SeenCards(window, self.store)
        self.autosave, self.mishaps = Autosave(window, self.store), Mishaps(window)
        self.files, self.seating = Files(window, self.seen), Seating(window, self.store)
        self.exports = Exports(window, self.store, self.files, self.seen)
        self.files.opened.connect(self.open_record)
        self.autosave.recovered.connect(self._show_recovered)
        self._came_from_table = False
        self._last_page: PageFactory | None = None
        self._history: HistoryState | None = None

    def commands(self) -> list[Command]:
        self.autosave.show_title()
        game, past = partial(Command, Menu.GAME), partial(Command, Menu.HISTORY, home=Home.MORE)
        return [
            game(
                self.tr("&Continue"),
                self.resume,
                "Ctrl+G",
                self._can_resume,
                home=Home.MAIN,
                group=0,
            ),
            game(
                self.tr("&Unfinished matches"),
                self.show_unfinished,
                "Ctrl+U",
                lambda: bool(history.unfinished(self.store, 1)),
                home=Home.MORE,
            ),
            game(self.tr("Play &deal number…"), self.ask_number, "Ctrl+D"),
            game(self.tr("&Open record…"), self.files.choose, "Ctrl+O", group=2),
            game(self.tr("Save &record…"), self._save, "Ctrl+S", self._has_deal, group=2),
            game(
                self.tr("Cop&y the deal as text"),
                self._copy,
                "Ctrl+Shift+C",
                self._has_deal,
                group=2,
            ),
            game(self.tr("&Paste a deal"), self.files.paste, "Ctrl+V", group=2),
            past(self.tr("&History"), self.show_history, "Ctrl+Shift+H"),
            past(self.tr("&Statistics"), self.show_statistics, "Ctrl+Shift+S"),
            Command(
                Menu.HISTORY, self.tr("&Export all matches…"), self.exports.ask_for_records, group=2
            ),
        ]

    def started(self) -> None:
        self.mishaps.start()
        self.autosave.start()

    def settings_pages(self) -> list[SettingsPage]:
        from ..settings.draft import Draft
        from ..settings.match_settings import MatchSettings
        from ..settings.rules_editor import RulesEditor

        draft = Draft(self.window.prefs)
        draft.terms_kept.connect(self.seating.offer_new_match)
        return [MatchSettings(draft), RulesEditor(draft)]

    def shutdown(self) -> None:
        self.window.hide()  # the backup of a long history takes a moment
        self.exports.stop()
        self.store.close()
        self.mishaps.stop()

    def open_file(self, path: Path) -> None:
        self.files.open(path)

    def keep_losses(self, deal: Deal, losses: Mapping[str, float]) -> None:
        self.store.keep_losses(deal, losses)

    def load(self, key: str, place: int = 0) -> Sitting | None:
        sitting = self.store.load(key, place)
        if sitting is None and not self.store.damage:
            text = self.tr("This match is damaged, and cannot be read.")
            tell(self.window, self.tr("Saved games"), text)
        return sitting

    def resume(self) -> None:
        latest = history.unfinished(self.store, 1)
        if sitting := self.seating.live or (latest and self.load(latest[0].key)):
            self.seating.resume(sitting)

    def abandon(self, key: str) -> None:
        self._after_removal(self.store.abandon(key), key)

    def confirm_delete(
        self, lines: Iterable[str], ids: Collection[int] = (), keys: Collection[str] = ()
    ) -> None:
        """Asks before it deletes the matches of these ids and keys, which `lines` describe."""
        if not (count := len(ids) + len(keys)):
            return
        one = self.tr("Delete this match? Its deals leave the history and the statistics for good.")
        several = self.tr(
            "Delete these {count} matches? Their deals leave the history and the statistics "
            "for good."
        )
        answers: dict[str, Callable[[], object]] = {
            self.tr("Cancel"): lambda: None,
            self.tr("Delete"): lambda: self._after_removal(self.store.delete(ids, keys)),
        }
        text = one if count == 1 else several.format(count=count_text(count))
        named = [*islice(lines, _MOST_NAMED), *["…"] * (count > _MOST_NAMED)]
        ask(self.window, self.tr("Delete"), "\n".join([text, "", *named]).strip(), answers)

    def ask_number(self) -> None:
        from ..records.deal_number import DealNumberDialog

        DealNumberDialog(self.window, self.window.prefs, self.seating.play_number).open()

    def open_record(self, record: Sitting) -> None:
        """One that can go on is asked about first, for the viewer would show the hidden cards."""
        if not goes_on(record.match):
            self.show_record(record)
            return
        score = scores_text(record.names, record.match.standing.totals, HUMAN)
        text = self.tr(
            "This match is unfinished. The score is: {score}.\n\n"
            "You can play on from where it was saved, or replay it with every hand open."
        )
        answers: dict[str, Callable[[], object]] = {
            self.tr("Play on"): partial(self.seating.play_on, record),
            self.tr("Replay"): partial(self.show_record, record),
            self.tr("Cancel"): lambda: None,
        }
        ask(self.window, self.tr("Open record"), text.format(score=score), answers, escape=-1)

    def show_record(self, sitting: Sitting) -> None:
        self.seen.reveal(*sitting.match.deals)
        self._replay(sitting, 0, self.leave)

    def replay(self, sitting: Sitting, place: int) -> None:
        """From the history. A deal that is still being played stays hidden."""
        finished = tuple(deal for deal in sitting.match.deals if deal.result)
        sitting = replace(sitting, match=replace(sitting.match, deals=finished))
        self._replay(sitting, place, lambda: self.show_history(self._history))

    def show_history(self, state: "HistoryState | None" = None) -> None:
        from ..history.page import HistoryPage, HistoryState

        self._history = state or HistoryState()
        self._open(partial(HistoryPage, self, self._history))

    def show_statistics(self) -> None:
        from ..statistics.page import StatisticsPage, StatisticsState

        self._open(partial(StatisticsPage, self, StatisticsState()))

    def show_unfinished(self) -> None:
        from ..history.unfinished_page import UnfinishedPage

        self._open(partial(UnfinishedPage, self))

    def leave(self) -> None:
        """Back to where the player was before these pages."""
        (self.window.show_table if self._came_from_table else self.window.go_home)()

    def come_back(self) -> None:
        """To the last of these pages, as it was left: for a deal command that opened its own."""
        if self._last_page:
            self.window.open_page(self._last_page)
        else:
            self.leave()

    def _after_removal(self, done: bool, abandoned: str = "") -> None:
        controller = self.window.controller
        key = controller.sitting and controller.sitting.key
        if done and key and (key == abandoned or not self.store.holds(key)):
            controller.leave_match()
        self.come_back()
        if not done:
            self.autosave.report()

    def _open(self, factory: PageFactory) -> None:
        self._last_page = factory
        if not isinstance(self.window.page, Page):
            self._came_from_table = self.window.table_page is not None
        self.window.open_page(factory)

    def _replay(self, sitting: Sitting, place: int, back: Callable[[], object]) -> None:
        from ..records.replay_page import ReplayPage, ReplayState

        self._open(partial(ReplayPage, self, ReplayState(sitting, back, place)))

    def _show_recovered(self) -> None:
        if isinstance(self.window.page, Page):
            self.leave()
        elif isinstance(self.window.page, HomePage):
            self.window.go_home()  # anew, for there may now be a match to continue

    def _can_resume(self) -> bool:
        if self.seating.live:
            return self.window.table_page is None
        return bool(history.unfinished(self.store, 1))

    def _in_sight(self) -> tuple[Sitting, int] | None:
        """The deal on the table or in the viewer."""
        if shown := isinstance(self.window.page, Page) and self.window.page.deal_shown():
            return shown
        table = self.window.any_table
        sitting = table.controller.sitting if table else None
        whole = sitting and sitting.match.deals and sitting.match.deal.pack
        return (sitting, len(sitting.match.deals) - 1) if sitting and whole else None

    def _has_deal(self) -> bool:
        return self._in_sight() is not None

    def _save(self) -> None:
        if shown := self._in_sight():
            self.files.save(shown[0])

    def _copy(self) -> None:
        if shown := self._in_sight():
            self.files.copy(*shown)
