"""The hint, beside the table: it covers neither the question nor any card."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout

from alsos_qt.engine import Verb
from alsos_qt.engine.actions import PASS

from ..art import theme
from ..text.coach import hints as words
from ..text.coach.choices import turn_text, value_meaning
from ..widgets.controls import Button, announce
from .advice_sheet import AdviceSheet

if TYPE_CHECKING:
    from alsos_qt.coach.hints import Advice


class HintPanel(QFrame):
    """The advice for the present turn, with buttons to follow it or to close it."""

    followed = Signal()
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("hint")
        self.setStyleSheet(
            f"#hint {{ background: {theme.BRIGHT_PAPER.name()};"
            f" border: 2px solid {theme.BRASS.name()}; border-radius: 6px; }}"
        )
        self.setAccessibleName(words.TITLE())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.sheet = AdviceSheet()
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
        """Shows the advised turn. Of several steps, all but the last get one line of reason."""
        steps = [each for each in turn if each is turn[0] or each.action != PASS]
        self.sheet.clear()
        self.sheet.add_text(turn_text([(each.action, each.view.table) for each in steps]), "strong")
        *earlier, last = steps
        for advice in earlier:
            self.sheet.add_reasons(advice, names, most=1)
        if earlier and last.action.verb is Verb.PLAY:
            self.sheet.add_text(words.choice_heading(last.action, last.view.table), "strong")
        self.sheet.add_reasons(last, names)
        # The words of a turn are weighed from its start, where a pass means to say none of them.
        first, *along = [last] if last.action.verb is Verb.PLAY else steps
        self.sheet.add_options(first, first.action, [each.action for each in along])
        if len(last.analysis.options) > 1:
            self.sheet.add_text(value_meaning(), "note")
        if open_hands:
            self.sheet.add_text(words.HANDS_NOT_LOOKED_AT(), "note")
        self.follow.setEnabled(True)
        announce(self, self.sheet.text)
