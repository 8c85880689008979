"""The hint, beside the table: it covers neither the question nor any card."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout

from alsos_qt.coach.turns import goes_on
from alsos_qt.engine.actions import PASS

from .. import theme
from ..widgets import Button, announce
from .advice_sheet import AdviceSheet
from .words import advice_text

if TYPE_CHECKING:
    from alsos_qt.coach.hints import Advice


class HintPanel(QFrame):
    followed = Signal()
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("hint")
        self.setStyleSheet(
            f"#hint {{ background: {theme.BRIGHT_PAPER.name()};"
            f" border: 2px solid {theme.BRASS.name()}; border-radius: 6px; }}"
        )
        self.setAccessibleName(self.tr("Hint"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.sheet = AdviceSheet()
        self.follow = Button(self.tr("Do it"), self.followed.emit, "tool")
        self.dismiss = Button(self.tr("Close"), self.closed.emit, "tool")
        buttons = QHBoxLayout()
        buttons.addWidget(self.follow)
        buttons.addWidget(self.dismiss)
        column = QVBoxLayout(self)
        column.setContentsMargins(5, 4, 4, 4)
        column.setSpacing(4)
        column.addWidget(self.sheet, 1)
        column.addLayout(buttons)
        self.hide()

    def show_thinking(self) -> None:
        self.sheet.clear()
        self.sheet.add_text(self.tr("Let me think…"), "note")
        self.follow.setEnabled(False)

    def show_turn(self, turn: Sequence["Advice"], names: Sequence[str]) -> None:
        first, last = turn[0], turn[-1]
        self.sheet.clear()
        for advice in turn:
            if advice is first or advice.action != PASS:
                self.sheet.add_text(advice_text(advice.action, advice.view.table), "strong")
                self.sheet.add_reasons(advice, names)
        silent = [
            o.value for o in first.analysis.options if not goes_on(first.view.phase, o.action)
        ]
        more = [(self.tr("Saying nothing"), max(silent))] if len(turn) > 1 else []
        self.sheet.add_options(last, last.action, more)
        self.follow.setEnabled(True)
        announce(self, self.sheet.text)
