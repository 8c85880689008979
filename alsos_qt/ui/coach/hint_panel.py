"""The hint, as the coach's note beside the table: it covers neither the question nor any card."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from alsos_qt.coach.plans import plan_for
from alsos_qt.engine import Verb
from alsos_qt.engine.actions import PASS

from ..art import theme
from ..navigation.host import Host
from ..text.coach import explanations, plans
from ..text.coach import hints as words
from ..text.coach.choices import turn_text
from ..text.play.side_panel import COACH_SAYS
from ..widgets.controls import Button, announce, label, plain_tip
from .advice_sheet import AdviceSheet

if TYPE_CHECKING:
    from alsos_qt.coach.hints import Advice

_ENOUGH = 0.85  # of its words in sight: it ends with links, which can be scrolled to


class HintPanel(QWidget):
    """The advice for the present turn. Its buttons stay in sight, however long it is."""

    followed = Signal()
    closed = Signal()

    def __init__(self, window: Host) -> None:
        super().__init__()
        self._demonstrate: Callable[[], None] | None = None
        self.setObjectName("hint")
        self.setAccessibleName(words.TITLE())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.sheet = AdviceSheet(window)
        self.sheet.unfolded.connect(self.updateGeometry)
        self.follow = Button(words.DO_IT(), self.followed.emit, "tool")
        self.follow.setObjectName("follow")
        self.show_me = Button(explanations.SHOW_ME(), self._show_me, "tool")
        self.show_me.setToolTip(plain_tip(explanations.SHOW_ME_TIP()))
        self.dismiss = Button(words.CLOSE(), self.closed.emit, "link")
        title = label(COACH_SAYS(), "signature", wrap=False)
        title.setMinimumWidth(1)
        self._head, self._buttons = QHBoxLayout(), QHBoxLayout()
        self._head.addWidget(title, 1)
        self._head.addWidget(self.dismiss)
        self._buttons.addWidget(self.follow)
        self._buttons.addWidget(self.show_me)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(1, 0, 0, 0)
        self._column.setSpacing(3)
        self._column.addLayout(self._head)
        self._column.addWidget(self.sheet, 1)
        self._column.addLayout(self._buttons)
        self.hide()

    def sizeHint(self) -> QSize:
        edges = self._edges()
        return QSize(0, edges.height() + self.sheet.height_at(self.width() - edges.width()))

    def fits(self, room: QSize) -> bool:
        """Whether it can be read in this room with little or no scrolling."""
        inner = room - self._edges()
        wide_enough = self.sheet.least_width() <= inner.width()
        return wide_enough and self.sheet.height_at(inner.width()) * _ENOUGH <= inner.height()

    def _edges(self) -> QSize:
        """All that is around the words."""
        around = self.contentsMargins() + self._column.contentsMargins()
        rows = (self._head.sizeHint().height(), self._buttons.sizeHint().height())
        return QSize(0, sum(rows) + len(rows) * self._column.spacing()).grownBy(around)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def show_thinking(self, small: bool = False) -> None:
        """The advice that follows is in `small` print, if so asked."""
        size = f"QLabel {{ font-size: {theme.font(0.9).pixelSize()}px; }}"
        self.sheet.setStyleSheet(size if small else "")
        self.sheet.clear()
        self.sheet.add_text(words.THINKING(), "note")
        self.follow.setEnabled(False)
        self.show_me.hide()
        self.updateGeometry()

    def show_turn(self, turn: Sequence["Advice"], names: Sequence[str], open_hands: bool) -> None:
        """The first step explains all the words of a turn. A card has its own reasons."""
        sheet, first, last = self.sheet, turn[0], turn[-1]
        steps = [each for each in turn if each is first or each.action != PASS]
        sheet.clear()
        advised = turn_text([(each.action, each.view.table) for each in steps], names)
        sheet.add_text(advised, "strong")
        sheet.add_reasons(first, names)
        shown = first if first.rival else None
        if last is not first and sum(a.verb is Verb.PLAY for a in last.view.legal_actions()) > 1:
            sheet.add_text(words.choice_heading(last.action, last.view.table), "strong")
            sheet.add_reasons(last, names)
            if last.rival and shown:  # the button below is the words'
                sheet.add_show_me(last, names)
            elif last.rival:
                shown = last
        if plan := plan_for(last):
            sheet.add_text(plans.TITLE(), "strong")
            sheet.add_text(plans.plan_text(plan, last.view, names))
        sheet.add_values(first, names, folded=True)
        if open_hands:
            sheet.add_text(words.HANDS_NOT_LOOKED_AT(), "note")
        self._demonstrate = partial(sheet.demonstrate, shown, names) if shown else None
        self.show_me.setVisible(shown is not None)
        self.follow.setEnabled(True)
        self.updateGeometry()
        announce(self, sheet.text)

    def _show_me(self) -> None:
        if self._demonstrate:
            self._demonstrate()
