"""A table for trying things out. The match in progress waits, and nothing is stored."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout, QLayout, QVBoxLayout, QWidget

from alsos_qt.coach.turns import Trail
from alsos_qt.engine import Deal, Length, Match
from alsos_qt.storage.sitting import HUMAN, Sitting, against_computers

from ..play.controller import MatchController
from ..play.dialogs.figures import FirstTrickStrip
from ..play.dialogs.paper import TableDialog
from ..play.dialogs.settlement import SettlementDialog
from ..play.page import PlayPage
from ..text.language import translate
from ..widgets.controls import Button, label

if TYPE_CHECKING:
    from .feature import Coaching

Way = Callable[[], object]


def single_deal(deal: Deal, names: Sequence[str], levels: Sequence[str]) -> Sitting:
    levels = [level or "club" if seat != HUMAN else "" for seat, level in enumerate(levels)]
    return Sitting(
        Match(deal.rules, Length(deals=1), (deal,)), against_computers(HUMAN, names, levels)
    )


def back_button(back: Way) -> Button:
    return Button("← " + translate("Coach", "Back"), back)


def over_table(page: QWidget, table: QWidget, *rows: QLayout) -> None:
    """Lays the page out as a bar of rows above the table."""
    column = QVBoxLayout(page)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    for row in rows:
        row.setContentsMargins(8, 3, 8, 3)
        row.setSpacing(6)
        column.addLayout(row)
    column.addWidget(table, 1)
    page.setFocusProxy(table)


@dataclass
class Practice:
    """It outlives its page, which a change of language or a review replaces."""

    controller: MatchController
    start: Deal
    title: Callable[[], str]
    back: Way
    another: Way | None = None
    trail: Trail = field(default_factory=lambda: Trail(HUMAN))


class PracticePage(QWidget):
    def __init__(self, coaching: "Coaching", practice: Practice) -> None:
        super().__init__()
        self.practice = practice
        self._unasked = True
        self.table = table = PlayPage(practice.controller, goes_on=False)
        table.side.hide_score()
        table.help_wanted.connect(coaching.window.open_rules)
        for command, action in coaching.window.menus.entries:
            if command.tool:
                table.side.add_tool(Button.for_action(action, "tool"))
        coaching.sit_at(table, practice.trail)
        table.dialog_shown.connect(self._extend)
        self.back = back_button(practice.back)
        self.again = Button(self.tr("Start again"), self._start_again)
        bar = QHBoxLayout()
        bar.addWidget(self.back)
        bar.addWidget(label(practice.title(), "strong"), 1)
        bar.addWidget(self.again)
        if practice.another:
            bar.addWidget(Button(self.tr("Another deal"), practice.another))
        over_table(self, table, bar)

    def _start_again(self) -> None:
        self._unasked = True
        self.practice.controller.set_deal(self.practice.start)
        self.table.setFocus()

    def _extend(self, dialog: TableDialog) -> None:
        practice = self.practice
        # A deal that was dealt for a figure must not hide the figure behind a button.
        if isinstance(dialog, FirstTrickStrip) and practice.another and self._unasked:
            self._unasked = False
            QTimer.singleShot(0, dialog, dialog.more.click)
        if isinstance(dialog, SettlementDialog):
            dialog.add_button(self.tr("Start again"), self._start_again)
            if practice.another:
                dialog.add_button(self.tr("Another deal"), practice.another, primary=True)
            else:
                dialog.add_button(translate("Coach", "Back"), practice.back, primary=True)
