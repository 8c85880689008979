"""Past matches and deals, in two lists."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QStackedWidget

from alsos_qt.storage.exports.spreadsheet import Cell
from alsos_qt.storage.repositories.history import DEAL_ORDERS, MATCH_ORDERS
from alsos_qt.storage.repositories.history_rows import DealRow, MatchRow, deal_rows, match_rows
from alsos_qt.storage.repositories.outcomes import Outcome
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.sitting import Sitting

from ..art import theme
from ..navigation import routes
from ..navigation.host import Host
from ..text.history import lists as words
from ..widgets.blank_page import BlankPage
from ..widgets.controls import Button
from ..widgets.fields import parse_deal_number
from ..widgets.filters import COMMON
from ..widgets.page import TitledPage
from . import columns, spreadsheets
from .exports import Exports
from .listing import Bookmark, Listing
from .removal import confirm_delete


@dataclass
class HistoryState:
    tab: int = 0
    matches: Bookmark = field(default_factory=Bookmark)
    deals: Bookmark = field(default_factory=Bookmark)


class MatchListing(Listing[MatchRow]):
    def __init__(
        self, window: Host, exports: Exports, mark: Bookmark, show: Callable[[int], None]
    ) -> None:
        find = window.store.history.match_ids
        fields = (*COMMON, "outcome")
        listed, orders = columns.match_columns(window.prefs), words.order_texts(MATCH_ORDERS)
        fetch = partial(match_rows, profile=window.store.profile)
        super().__init__(window, exports, mark, listed, fetch, find, fields, orders)
        self.view.setAccessibleName(words.MATCHES())

        def has_deals(row: MatchRow) -> bool:
            return row.played > 0

        self.add_button(words.REPLAY(), lambda each, _: self.replay(each, 0), has_deals)
        self.add_button(
            words.REVIEW(), lambda sitting, _: window.go(routes.MatchReview(sitting)), has_deals
        )
        self.add_button(words.LIST_ITS_DEALS(), lambda _, row: show(row.id), has_deals, usual=False)
        self.add_button(
            words.CONTINUE(),
            lambda sitting, _: window.seating.resume(sitting),
            lambda row: row.outcome in (Outcome.UNFINISHED, Outcome.ABANDONED),
        )
        self.add_button(
            words.SAVE_RECORD(),
            lambda sitting, _: window.go(routes.SaveRecord(sitting)),
            usual=False,
        )
        self.delete = self.more.choices.addAction(words.DELETE_BUTTON(), self._delete)
        self.view.choose_several(self.delete.trigger)
        self.model.modelReset.connect(self._offer_delete)
        self.view.selectionModel().selectionChanged.connect(self._offer_delete)

    def _offer_delete(self) -> None:
        self.delete.setEnabled(self.view.selectionModel().hasSelection())

    def _delete(self) -> None:
        places = self.view.chosen_rows()
        line = partial(columns.match_line, self._window.prefs)
        lines = map(line, filter(None, map(self.model.row, places)))
        confirm_delete(self._window, lines, ids=[self.model.ids[place] for place in places])

    def sheet(self, rows: Iterable[MatchRow]) -> Iterator[list[Cell]]:
        return spreadsheets.match_sheet(rows)

    def counted(self, count: int) -> str:
        return words.MATCH_COUNT(count)


class DealListing(Listing[DealRow]):
    def __init__(self, window: Host, exports: Exports, mark: Bookmark) -> None:
        find = window.store.history.deal_ids
        fields = (*COMMON, "role", "contract")
        listed = columns.deal_columns(window.prefs, window.store.database)
        orders = words.order_texts(DEAL_ORDERS)
        super().__init__(window, exports, mark, listed, deal_rows, find, fields, orders)
        self.view.setAccessibleName(words.DEALS())
        self.number = QLineEdit(str(mark.chosen.number or ""))
        self.number.setPlaceholderText(words.FIND_A_DEAL_NUMBER())
        self.number.setAccessibleName(self.number.placeholderText())
        self.number.setClearButtonEnabled(True)
        self.number.setMinimumWidth(13 * theme.em())
        self.number.textChanged.connect(self._find_number)
        self.all_matches = Button(words.SHOW_ALL_MATCHES(), self.narrow_to, "link")
        self.finder.insertWidget(2, self.all_matches)
        self.finder.insertWidget(3, self.number)
        self._offer_search(mark.chosen.match is None)
        for text, run in (
            (words.REPLAY(), self.replay),
            (
                words.REVIEW(),
                lambda sitting, place: window.go(routes.DealReview(sitting, place)),
            ),
            (words.PLAY_THESE_CARDS_AGAIN(), window.seating.play_again),
            (
                words.SAVE_RECORD(),
                lambda sitting, place: window.go(routes.SaveRecord(sitting.only(place))),
            ),
        ):
            usual = text in (words.REPLAY(), words.REVIEW())
            self.add_button(text, partial(self._for_deal, run), usual=usual)

    @staticmethod
    def _for_deal(run: Callable[[Sitting, int], object], sitting: Sitting, row: DealRow) -> None:
        run(sitting, max(row.place, 0))  # a first try is loaded alone

    def narrow_to(self, match: int | None = None) -> None:
        self._offer_search(match is None)
        self.filters.chosen = replace(self.filters.chosen, match=match)
        self.refill()

    def sheet(self, rows: Iterable[DealRow]) -> Iterator[list[Cell]]:
        return spreadsheets.deal_sheet(rows)

    def counted(self, count: int) -> str:
        return words.DEAL_COUNT(count)

    def _offer_search(self, every_match: bool) -> None:
        """One match's deals need no search, and in large text there is no room for both."""
        self.number.setVisible(every_match)
        self.all_matches.setVisible(not every_match)

    def _find_number(self, text: str) -> None:
        number = (parse_deal_number(text) or -1) if text.strip() else None
        self.filters.chosen = replace(self.filters.chosen, number=number)
        self.refill()


class HistoryPage(TitledPage):
    def __init__(self, window: Host, exports: Exports, state: HistoryState) -> None:
        super().__init__(words.HISTORY(), window.leave)
        self._window, self._state = window, state
        self.tabs, self._switch = QStackedWidget(self), QButtonGroup(self)
        self.matches = MatchListing(window, exports, state.matches, self._list_deals)
        self.deals = DealListing(window, exports, state.deals)
        self.tabs.addWidget(self.matches)
        self.tabs.addWidget(self.deals)
        self.body.addWidget(self.tabs, 1)
        if not window.store.history.has_matches():
            self.tabs.hide()
            self.body.addWidget(blank := BlankPage(words.EMPTY_BOOK(), words.NOTHING_YET()), 1)
            self.setFocusProxy(blank)
            return
        for index, text in enumerate((words.MATCHES(), words.DEALS())):
            self.head.addWidget(button := Button(text))
            button.setCheckable(True)
            self._switch.addButton(button, index)
        self._switch.idClicked.connect(self.tabs.setCurrentIndex)
        self.tabs.setCurrentIndex(state.tab)
        self._note_tab(state.tab)
        self.tabs.currentChanged.connect(self._note_tab)
        self.tabs.currentChanged.connect(lambda: self.setFocus())
        for keys in (QKeySequence.StandardKey.NextChild, QKeySequence.StandardKey.PreviousChild):
            QShortcut(keys, self, lambda: self.tabs.setCurrentIndex(1 - state.tab))

    def _note_tab(self, index: int) -> None:
        self._state.tab = index
        self._switch.button(index).setChecked(True)
        self.setFocusProxy((self.matches, self.deals)[index])

    def _list_deals(self, match: int) -> None:
        self._state.tab, self._state.deals = 1, Bookmark(Selection(match=match), rising=True)
        self._window.way_back()()
