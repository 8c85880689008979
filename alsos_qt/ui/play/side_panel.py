"""The paper beside the table: the live bets, the score, the log and the tools."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QGridLayout,
    QListView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from alsos_qt.engine import Match

from ..art import theme
from ..preferences import Preferences
from ..text.play import side_panel as text
from ..text.play.score import match_goal
from ..widgets.controls import frame, label
from ..widgets.rows import ROW_ROLE, Index
from .log_list import LogList
from .models.bets import BetsModel, LiveBet
from .models.log import LogModel
from .rule_sets import name_of
from .rules_line import RulesLine
from .slate import Slate

_BET_LINE = 1.35  # in ems


def side_width() -> int:
    return theme.em() * 14 + 28


def _bet_lines(bet: LiveBet) -> list[tuple[str, str]]:
    """Each line's left and right end."""
    return [(bet.title, bet.stake), (bet.owner, bet.progress)] + [("", bet.pool)] * bool(bet.pool)


def _bet_height(bet: LiveBet) -> int:
    return round(theme.em() * _BET_LINE * len(_bet_lines(bet)))


class BetDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, _bet_height(index.data(ROW_ROLE)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        bet: LiveBet = index.data(ROW_ROLE)
        area = option.rect.adjusted(1, 1, -2, -2)
        lines = _bet_lines(bet)
        step = area.height() // len(lines)
        verdict = {None: theme.INK, True: theme.WON, False: theme.LOST}[
            bet.made if bet.own else None
        ]
        painter.save()
        for line, (left, right) in enumerate(lines):
            rect = QRect(area.left(), area.top() + line * step, area.width(), step)
            painter.setFont(theme.font(0.93, bold=line == 1 and bet.made is not None))
            painter.setPen((theme.INK, verdict, theme.FADED_INK)[line])
            taken = painter.drawText(rect, Qt.AlignmentFlag.AlignRight, right).width()
            painter.setFont(theme.font(0.93, bold=line == 0))
            painter.setPen(theme.FADED_INK if line else theme.INK)
            room = rect.width() - taken - 4
            # From the middle, since the kontra stands after the name.
            left = painter.fontMetrics().elidedText(left, Qt.TextElideMode.ElideMiddle, room)
            painter.drawText(rect, Qt.AlignmentFlag.AlignLeft, left)
        painter.setPen(theme.OLD_PAPER)
        painter.drawLine(option.rect.bottomLeft(), option.rect.bottomRight())
        painter.restore()


class SidePanel(QFrame):
    def __init__(self, prefs: Preferences) -> None:
        super().__init__()
        self._prefs = prefs
        self._width = 0
        self.setProperty("role", "side")
        self.bets, self.log = BetsModel(self), LogModel(self)
        self.slate = Slate(deals=False)
        self._goal, self._number = label(role="detail"), label(role="note")
        self._number.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._no_bets = label(text.NO_BETS(), "note")
        self._bet_list = _bare(QListView(), text.BETS())
        self._bet_list.setModel(self.bets)
        self._bet_list.setItemDelegate(BetDelegate(self))
        self.log_list = _bare(LogList(self.log), text.LOG())
        self.log_list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerItem)
        self.log_list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.rules_line = RulesLine()
        self._above_log = frame("rule")
        self._tools = QGridLayout()
        self._tools.setSpacing(4)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(8, 6, 8, 6)
        self._column.setSpacing(3)
        heading = label(text.BETS(), "heading")
        for widget in (heading, self._no_bets, self._bet_list, self._goal, self.slate):
            self._column.addWidget(widget)
        self._column.addWidget(self._above_log)
        self._column.addWidget(self.log_list, 1)
        self._column.addWidget(self.rules_line)
        self._column.addLayout(self._tools)
        self._column.addWidget(self._number)
        for signal in (self.bets.rowsInserted, self.bets.rowsRemoved, self.bets.dataChanged):
            signal.connect(self._fit)
        self._fit()

    def show_match(self, match: Match, viewer: int, names: Sequence[str]) -> None:
        self.slate.sheet.show(match, viewer, names)
        self._goal.setText(match_goal(match))
        self.rules_line.show_rules(match.rules, name_of(self._prefs, match.rules))

    def show_number(self, number: int | None) -> None:
        self._number.setVisible(number is not None)
        self._number.setText(text.DEAL_NUMBER(number=number))

    def show_score(self, shown: bool) -> None:
        self.slate.setVisible(shown)
        self._goal.setVisible(shown)

    def hide_score(self) -> None:
        self.show_score(False)

    def lie_flat(self) -> None:
        """Drops its own edge and margins, to be part of another panel."""
        self.setProperty("role", "")
        self._column.setContentsMargins(0, 6, 0, 0)

    def set_width(self, width: int) -> None:
        self._width = width
        self._fit()

    def add_tool(self, button: QWidget) -> None:
        count = self._tools.count()
        self._tools.addWidget(button, count // 2, count % 2)

    def add_panel(self, panel: QWidget) -> None:
        """Puts it above the log, which gives way."""
        self._column.insertWidget(self._column.indexOf(self._above_log), panel)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.layout():
            self._fit()

    def event(self, event: QEvent) -> bool:
        done = super().event(event)
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit_rules_line()
        return done

    def _fit_rules_line(self) -> None:
        """It gets a small share of the height, and only what it can take from the log."""
        line, column = self.rules_line, self._column
        own = 0 if line.isHidden() else line.height() + column.spacing()
        spare = self.height() - column.totalHeightForWidth(self.width()) + own - column.spacing()
        share = min(5.6 * theme.em(), max(3 * theme.em(), self.height() / 10))
        line.set_room(column.contentsRect().width(), min(spare, round(share)))

    def _fit(self) -> None:
        count, em = self.bets.rowCount(), theme.em()
        self.setFixedWidth(self._width or side_width())
        self._no_bets.setVisible(not count)
        self._bet_list.setVisible(bool(count))
        most = max(3, self.height() // em // 9)
        height = min(sum(map(_bet_height, self.bets.rows)), most * round(em * _BET_LINE * 2))
        self._bet_list.setFixedHeight(height + 3)


def _bare(view: QAbstractItemView, name: str) -> QAbstractItemView:
    view.setProperty("role", "bare")
    view.setAccessibleName(name)
    view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    view.setSelectionMode(QListView.SelectionMode.NoSelection)
    view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return view
