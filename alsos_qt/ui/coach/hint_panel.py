"""The hint, beside the table: it covers neither the question nor any card."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout

from alsos_qt.coach.plans import plan_for
from alsos_qt.engine import Verb
from alsos_qt.engine.actions import PASS

from ..art import theme
from ..navigation.host import Host
from ..text.coach import hints as words
from ..text.coach import plans
from ..text.coach.choices import turn_text
from ..widgets.controls import Button, announce
from .advice_sheet import AdviceSheet

if TYPE_CHECKING:
    from alsos_qt.coach.hints import Advice


class HintPanel(QFrame):
    """The advice for the present turn, with buttons to follow it or to close it."""

    followed = Signal()
    closed = Signal()

    def __init__(self, window: Host) -> None:
        super().__init__()
        self.setObjectName("hint")
        self.setStyleSheet(
            f"#hint {{ background: {theme.BRIGHT_PAPER.name()};"
            f" border: 2px solid {theme.BRASS.name()}; border-radius: 6px; }}"
        )
        self.setAccessibleName(words.TITLE())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.sheet = AdviceSheet(window)
        self.follow = Button(words.DO_IT(), self.followed.emit, "tool")
        self.dismiss = Button(words.CLOSE(), self.closed.emit, "tool")
        buttons = QHBoxLayout()
        buttons.addWidget(self.follow)
        buttons.addWidget(self.dismiss)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 4, 2, 4)
        column.setSpacing(4)
        column.addWidget(self.sheet, 1)
        column.addLayout(buttons)
        self.hide()

    def show_thinking(self) -> None:
        self.sheet.clear()
        self.sheet.add_text(words.THINKING(), "note")
        self.follow.setEnabled(False)

    def show_turn(self, turn: Sequence["Advice"], names: Sequence[str], open_hands: bool) -> None:
        """The first step explains all the words of a turn. A card has its own reasons."""
        first, last = turn[0], turn[-1]
        steps = [each for each in turn if each is first or each.action != PASS]
        self.sheet.clear()
        self.sheet.add_text(turn_text([(each.action, each.view.table) for each in steps]), "strong")
        self.sheet.add_explanation(first, names)
        if last is not first and sum(a.verb is Verb.PLAY for a in last.view.legal_actions()) > 1:
            self.sheet.add_text(words.choice_heading(last.action, last.view.table), "strong")
            self.sheet.add_explanation(last, names)
        if plan := plan_for(last):
            self.sheet.add_text(plans.TITLE(), "strong")
            self.sheet.add_text(plans.plan_text(plan, last.view, names))
        self.sheet.add_values(first, names)
        if open_hands:
            self.sheet.add_text(words.HANDS_NOT_LOOKED_AT(), "note")
        self.follow.setEnabled(True)
        announce(self, self.sheet.text)
