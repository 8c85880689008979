"""The matches that wait to be continued."""

from PySide6.QtWidgets import QHBoxLayout

from alsos_qt.storage.repositories.history_rows import MatchRow

from ..navigation.host import Host
from ..navigation.stored_matches import load_match
from ..text.history import lists as words
from ..widgets.controls import Button
from ..widgets.messages import ask
from ..widgets.page import TitledPage
from ..widgets.tables import PagedModel, RowsView
from .columns import match_columns, match_line
from .removal import abandon, confirm_delete
from .row_rules import RowRules


class UnfinishedPage(TitledPage):
    def __init__(self, window: Host) -> None:
        super().__init__(words.UNFINISHED_MATCHES(), window.leave)
        self._window = window
        columns = [
            each for each in match_columns(window.prefs) if each.order not in ("outcome", "aided")
        ]
        self.model = PagedModel.of_rows(columns, window.store.history.unfinished())
        self.view = RowsView(self.model, self.accessibleName(), words.NONE_UNFINISHED())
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
        self.body.addWidget(self.view, 1)
        self.body.addLayout(foot)
        self.setFocusProxy(self.view)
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
        confirm_delete(self._window, map(match_line, rows), keys=[row.key for row in rows])

    def _confirm(self) -> None:
        if row := self._current():
            text = words.CONFIRM_ABANDON()
            window, key = self._window, row.key
            answers = {
                words.KEEP_IT(): lambda: None,
                words.ABANDON_IT(): lambda: abandon(window, key),
            }
            ask(window, self.accessibleName(), text, answers)
