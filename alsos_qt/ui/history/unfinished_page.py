"""The matches that wait to be continued."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QHBoxLayout

from alsos_qt.storage import history
from alsos_qt.storage.history import MatchRow

from ..text.language import translate
from ..widgets.controls import Button
from ..widgets.messages import ask
from ..widgets.page import Page
from ..widgets.tables import PagedModel, RowsView
from .columns import match_columns, match_line

if TYPE_CHECKING:
    from ..shell.keeping import Keeping


class UnfinishedPage(Page):
    def __init__(self, keeping: "Keeping") -> None:
        super().__init__(translate("UnfinishedPage", "Unfinished matches"), keeping.leave)
        self._keeping = keeping
        columns = [each for each in match_columns() if each.order not in ("outcome", "aided")]
        self.model = PagedModel.of_rows(columns, history.unfinished(keeping.store))
        self.view = RowsView(self.model, self.accessibleName(), self.tr("No match is unfinished."))
        self.view.choose_row(0)
        self.go_on = Button(self.tr("Continue"), self._continue, "primary")
        self.abandon = Button(self.tr("Abandon…"), self._confirm)
        self.delete = Button(self.tr("Delete…"), self._delete)
        self.view.choose_several(self.delete.click)
        self.view.opened.connect(self.go_on.click)
        foot = QHBoxLayout()
        for button in (self.go_on, self.abandon, self.delete):
            foot.addWidget(button)
        foot.addStretch()
        self.body.addWidget(self.view, 1)
        self.body.addLayout(foot)
        self.setFocusProxy(self.view)
        self.view.selectionModel().selectionChanged.connect(self._follow_rows)
        self._follow_rows()

    def _follow_rows(self) -> None:
        for button in (self.go_on, self.abandon):
            button.setEnabled(self._current() is not None)
        self.delete.setEnabled(self.view.selectionModel().hasSelection())

    def _current(self) -> MatchRow | None:
        return self.model.row(self.view.only_row())

    def _continue(self) -> None:
        if (row := self._current()) and (sitting := self._keeping.load(row.key)):
            self._keeping.seating.resume(sitting)

    def _delete(self) -> None:
        rows = list(filter(None, map(self.model.row, self.view.chosen_rows())))
        self._keeping.confirm_delete(map(match_line, rows), keys=[row.key for row in rows])

    def _confirm(self) -> None:
        if row := self._current():
            text = self.tr("Abandon this match? Its finished deals stay in the history.")
            keeping, key = self._keeping, row.key
            answers = {
                self.tr("Keep it"): lambda: None,
                self.tr("Abandon it"): lambda: keeping.abandon(key),
            }
            ask(keeping.window, self.accessibleName(), text, answers)
