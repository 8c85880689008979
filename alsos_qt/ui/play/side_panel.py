"""The sideboard beside the table: the score, the live bets, any papers asked for, and the tools."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLayout, QSizePolicy, QVBoxLayout, QWidget

from alsos_qt.engine import Match

from ..art import theme
from ..art.kept_picture import KeptPicture
from ..art.sideboard import paint_sideboard
from ..preferences import CARD_ORDER, REAL_TABLE, SHOW_LOG, Preferences
from ..text.play import side_panel as text
from ..widgets.controls import Button, label, plain_tip
from .log_list import LogList
from .models.bets import BetsModel
from .models.log import LogModel
from .order_panel import OrderPanel
from .rule_sets import name_of
from .rules_line import RulesLine
from .side_sheet import height_at
from .slate import ScoreSlate
from .tickets.rack import TicketRack
from .tickets.ticket import Cut

_LOW = 36  # ems; in a lower panel the slate is smaller
_HIGH = 50  # ems; in a lower panel the tools give way to a hint
_WIDEST = 25  # ems
_LEAST_TABLE, _LEAST_WITH_SHEET = 37, 48  # ems that the table keeps from a hint
_LEAST_TABLE_PIXELS = 640
_LOG_ROOM = 11  # ems, for which the tickets shrink
_BETS_SHARE = 0.44  # of the height: what the smallest tickets may keep from any paper
_FEW_BETS = 3  # so many never shrink to tokens


def side_width() -> int:
    return theme.em() * 14 + 28


class SidePanel(QFrame):
    """The score and the stakes are always in sight: the tickets shrink for all else."""

    def __init__(self, prefs: Preferences) -> None:
        super().__init__()
        self._prefs = prefs
        self._width = 0
        self._panels: list[QWidget] = []
        self._in_match = self._flat = self._hinting = self._numbered = False
        self._room_for_order, self._least_table = True, _LEAST_TABLE
        self._hint_fits: Callable[[QSize], bool] | None = None
        self._hint: QWidget | None = None
        self._widened = False
        self._wood = KeptPicture()
        self.setProperty("role", "sideboard")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.bets, self.log = BetsModel(self, prefs), LogModel(self)
        self.slate, self.tickets = ScoreSlate(), TicketRack(self.bets)
        self.log_list, self.order, self.rules_line = LogList(self.log), OrderPanel(), RulesLine()
        self._no_bets, self._number = label(text.NO_BETS(), "note"), label(role="detail")
        self._number.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._number.setToolTip(plain_tip(text.DEAL_NUMBER_TIP()))
        self.log_button = Button(text.LOG_BUTTON(), self._switch_log, "tool")
        self.log_button.setCheckable(True)
        self.log_button.setToolTip(plain_tip(text.LOG()))
        self._lay_out()
        self.add_panel(self.order)
        self.bets.followed.connect(self._show_order)
        for signal in (self.bets.rowsInserted, self.bets.rowsRemoved, self.bets.dataChanged):
            signal.connect(self._fit)
        prefs.changed.connect(self._follow_settings)
        self._follow_settings()

    @property
    def counts(self) -> bool:
        """Whether points are counted and cards remembered for the player."""
        return not (self._in_match and self._prefs[REAL_TABLE])

    @property
    def low(self) -> bool:
        """Whether it has few lines, as large text leaves it in a small window."""
        return self.height() < _LOW * theme.em()

    def serve_match(self) -> None:
        """Marks it as that of a match, which alone can be played as at a real table."""
        self._in_match = True
        self._follow_settings()

    def show_match(self, match: Match, viewer: int, names: Sequence[str], goal: str = "") -> None:
        self.slate.show_match(match, viewer, names, goal)
        self.rules_line.show_rules(match.rules, name_of(self._prefs, match.rules))

    def show_number(self, number: int | None) -> None:
        if (line := text.DEAL_NUMBER(number=number)) != self._number.text():
            self._numbered = number is not None
            self._number.setText(line)
            self._fit()

    def hide_score(self) -> None:
        self.slate.hide()

    def lie_flat(self) -> None:
        """Drops its wood and its margins, to be part of another panel."""
        self._flat = True
        self.setProperty("role", "")
        self._fit()

    def set_width(self, width: int) -> None:
        self._width = width
        self._fit()

    def add_tool(self, tool: QWidget) -> None:
        self._tools.insertWidget(self._tools.count() - 1, tool, tool.sizeHint().width())
        self.setTabOrder(tool, self.log_button)

    def add_panel(self, panel: QWidget) -> None:
        """Lays it on a slip of paper above the tools. The tickets and the log give way."""
        panel.setProperty("slip", True)
        panel.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        panel.setContentsMargins(5, 3, 4, 4)
        self._panels.append(panel)
        self._column.insertWidget(self._column.indexOf(self.rules_line), panel)

    def add_hint(self, panel: QWidget, fits: Callable[[QSize], bool]) -> None:
        """A panel that the sideboard widens for, unless it `fits` the room that there is."""
        self._hint, self._hint_fits = panel, fits
        self.add_panel(panel)

    def make_room(self, hinting: bool, for_order: bool, sheet: bool) -> None:
        """While `hinting` the log gives way, and the order of the cards unless there is room.

        A table with a `sheet` to answer on it can spare less of its width.
        """
        self._least_table = _LEAST_WITH_SHEET if sheet else _LEAST_TABLE
        self._hinting, self._room_for_order = hinting, for_order
        self._widened &= hinting
        self._show_order()
        self._fit()

    def event(self, event: QEvent) -> bool:
        done = super().event(event)
        kinds = (QEvent.Type.Resize, QEvent.Type.LayoutRequest, QEvent.Type.FontChange)
        if event.type() in kinds and self._panels:
            self._fit()
        return done

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._flat:
            with QPainter(self) as painter:
                self._wood.draw(painter, self.rect(), paint_sideboard)

    @property
    def _cramped(self) -> bool:
        return self._hinting and self.height() < _HIGH * theme.em()

    def _lay_out(self) -> None:
        self._tool_row = QWidget()
        self._tool_row.setObjectName("tools")
        self._tools = QHBoxLayout(self._tool_row)
        self._tools.setContentsMargins(0, 0, 0, 0)
        self._tools.setSpacing(4)
        self._tools.addWidget(self.log_button)
        self._column = QVBoxLayout(self)
        self._column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        for widget in (self.slate, self._no_bets, self.tickets, self.log_list):
            self._column.addWidget(widget, widget is self.log_list)
        self._column.addStretch()
        for foot in (self.rules_line, self._tool_row, self._number):
            self._column.addWidget(foot)
        for line in (self._no_bets, self._number):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def _switch_log(self) -> None:
        self._prefs[SHOW_LOG] = not self._prefs[SHOW_LOG]

    def _follow_settings(self) -> None:
        self.log_button.setChecked(self._prefs[SHOW_LOG])
        self.bets.renew(self.counts)
        self.log.renew(self.counts)
        self._show_order()
        self._fit()

    def _show_order(self) -> None:
        view = self.bets.view
        shown = bool(view and view.to_act is not None and self._room_for_order)
        self.order.setVisible(shown and self._prefs[CARD_ORDER])
        if view and not self.order.isHidden():
            self.order.show_table(view.table)

    def _fit(self) -> None:
        """Follows the size of the text, and shows only what there is room for."""
        em, count = theme.em(), self.bets.rowCount()
        margins = (0, 6, 0, 0) if self._flat else (10, em * 2 // 5, 7, em // 3)
        if margins != self._column.getContentsMargins() or self._column.spacing() != em // 3:
            self._column.setContentsMargins(*margins)
            self._column.setSpacing(em // 3)
        self.slate.set_low(self.low or self._cramped)
        self.tickets.setVisible(bool(count))
        self._no_bets.setVisible(not (count or self._hinting))
        self.log_list.setVisible(self.log_button.isChecked() and not self._hinting)
        self._tool_row.setVisible(not self._cramped)
        self._number.setVisible(self._numbered and not self._hinting)
        self.setFixedWidth(self._width or self._own_width())
        self._share_height()

    def _own_width(self) -> int:
        """For a hint that needs it, it takes what the table can spare, until the hint is gone."""
        em, page = theme.em(), self.parentWidget()
        if self._hinting and self._hint_fits and not self._widened:
            margins = self._column.contentsMargins()
            width = side_width() - margins.left() - margins.right()
            height = self._free_height(width, but=self._hint) - self._column.spacing()
            self._widened = not self._hint_fits(QSize(width, height - self._least_for_tickets()))
        if not (page and self._widened):
            return side_width()
        spare = page.width() - max(self._least_table * em, _LEAST_TABLE_PIXELS)
        return max(side_width(), min(_WIDEST * em, spare))

    def _free_height(self, width: int, but: QWidget | None = None) -> int:
        """What the slate, the papers and the tools leave, at this inner width."""
        free = self.rect().marginsRemoved(self._column.contentsMargins()).height()
        for each in (self.slate, self._no_bets, self._tool_row, self._number, *self._panels):
            if not each.isHidden() and each is not but:
                free -= self._column.spacing() + max(each.minimumHeight(), height_at(each, width))
        return free

    def _least_for_tickets(self) -> int:
        cut = Cut.LINE if self.bets.rowCount() <= _FEW_BETS else Cut.TOKEN
        return min(self.tickets.height_at(cut), round(self.height() * _BETS_SHARE))

    def _share_height(self) -> None:
        """The papers get what they ask for, then the changed rules, and the tickets the rest."""
        em, gap, tickets = theme.em(), self._column.spacing(), self.tickets
        room = self.rect().marginsRemoved(self._column.contentsMargins())
        free = self._free_height(room.width()) - _LOG_ROOM * em * (not self.log_list.isHidden())
        share = min(5.6 * em, max(3 * em, self.height() / 10))
        spare = min(round(share), free - gap - tickets.height_at(Cut.LINE))
        self.rules_line.set_room(room.width(), spare)
        if not self.rules_line.isHidden():
            free -= gap + self.rules_line.height()
        tickets.set_room(max(free, self._least_for_tickets()))
