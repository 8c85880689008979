"""The matches that wait to be continued."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from alsos_qt.storage.repositories.history_rows import MatchRow

from ..navigation.host import Host
from ..navigation.stored_matches import load_match
from ..text.history import lists as words
from ..widgets.blank_page import BlankPage
from ..widgets.controls import Button
from ..widgets.messages import ask
from ..widgets.page import TitledPage
from ..widgets.rows_view import as_page
from ..widgets.tables import PagedModel
from .book import BookView
from .columns import match_line, unfinished_columns
from .removal import abandon, confirm_delete
from .row_rules import RowRules


class UnfinishedPage(TitledPage):
    def __init__(self, window: Host) -> None:
        super().__init__(words.UNFINISHED_MATCHES(), window.leave)
        self._window = window
        rows = window.store.history.unfinished()
        self.model = PagedModel.of_rows(unfinished_columns(window.prefs), rows)
        self.view = BookView(self.model, self.accessibleName(), row_ems=4.4)
        self.view.choose_row(0)
        self.go_on = Button(words.CONTINUE(), self._continue, "primary")
        self.abandon = Button(words.ABANDON(), self._confirm)
        self.delete = Button(words.DELETE_BUTTON(), self._delete)
        self.view.choose_several(self.delete.click)
        self.view.opened.connect(self.go_on.click)
        foot = QHBoxLayout()
        for button in (self.go_on, self.abandon, self.delete):
            foot.addWidget(button)
        self.changes = RowRules()
        foot.addWidget(self.changes, 1)
        book = QWidget(self)
        column = QVBoxLayout(book)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(as_page(self.view), 1)
        column.addLayout(foot)
        book.setFocusProxy(self.view)
        book.setVisible(bool(rows))
        shown = book if rows else BlankPage(words.NONE_UNFINISHED(), words.UNFINISHED_WAIT_HERE())
        self.body.addWidget(shown, 1)
        self.setFocusProxy(shown)
        self.view.selectionModel().selectionChanged.connect(self._follow_rows)
        self._follow_rows()

    def _follow_rows(self) -> None:
        for button in (self.go_on, self.abandon):
            button.setEnabled(self._current() is not None)
        self.delete.setEnabled(self.view.selectionModel().hasSelection())
        self.changes.show_row(self._current())

    def _current(self) -> MatchRow | None:
        return self.model.row(self.view.only_row())

    def _continue(self) -> None:
        if (row := self._current()) and (sitting := load_match(self._window, row.key)):
            self._window.seating.resume(sitting)

    def _delete(self) -> None:
        rows = list(filter(None, map(self.model.row, self.view.chosen_rows())))
        lines = (match_line(self._window.prefs, row) for row in rows)
        confirm_delete(self._window, lines, keys=[row.key for row in rows])

    def _confirm(self) -> None:
        if row := self._current():
            text = words.CONFIRM_ABANDON()
            window, key = self._window, row.key
            answers = {
                words.KEEP_IT(): lambda: None,
                words.ABANDON_IT(): lambda: abandon(window, key),
            }
            ask(window, self.accessibleName(), text, answers)
