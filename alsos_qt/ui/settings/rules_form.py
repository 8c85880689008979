"""Every option of one rule set, a group at a time."""

from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedWidget, QWidget

from alsos_qt.engine import Rules

from ..art import theme
from ..preferences import Preferences
from ..widgets.controls import scrolled
from .group_index import GroupIndex
from .group_page import GroupPage
from .rule_groups import rule_groups


class RulesForm(QWidget):
    """Shows the rules that it is given, and tells how the player changes them.

    A group's page is built when it is first seen.
    """

    changed = Signal(object)  # the Rules

    def __init__(self, prefs: Preferences, rules: Rules) -> None:
        super().__init__()
        self._prefs, self._rules = prefs, rules
        self.groups = rule_groups(rules.base)
        self._pages: dict[int, GroupPage] = {}  # by the group's place
        self.index = GroupIndex([group.title() for group in self.groups])
        self.index.currentRowChanged.connect(self._turn)
        self._stack = QStackedWidget()
        # It takes what room there is, so that the dialog around it has nothing to scroll.
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(round(0.9 * theme.em()))
        row.addWidget(self.index)
        row.addWidget(self._stack, 1)
        self._show()

    @property
    def page(self) -> GroupPage:
        """That of the chosen group."""
        place = self.index.currentRow()
        if place not in self._pages:
            page = self._pages[place] = GroupPage(self._prefs, self._rules.base, self.groups[place])
            page.chosen.connect(self._set)
            page.show_rules(self._rules)
            self._stack.addWidget(scrolled(page))
            for one, other in pairwise([self.index, *page.controls]):
                self.setTabOrder(one, other)
        return self._pages[place]

    def show_rules(self, rules: Rules) -> None:
        # A control that is disabled or hidden would pass the focus on, and the page would scroll.
        if rules != self._rules and self._stack.isAncestorOf(self.window().focusWidget() or self):
            self.index.setFocus()
        other_preset, self._rules = rules.name != self._rules.name, rules
        if other_preset:
            self.groups = rule_groups(rules.base)
            self._drop_pages()
            self._turn()
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        self._turn()

    def _show(self) -> None:
        self.index.show_changes([group.changes(self._rules) for group in self.groups])
        for page in self._pages.values():
            page.show_rules(self._rules)

    def _drop_pages(self) -> None:
        self._pages = {}
        while area := self._stack.widget(0):
            self._stack.removeWidget(area)
            area.deleteLater()

    def _turn(self) -> None:
        if self.isVisible():
            page = self.page
            self._stack.setCurrentIndex(list(self._pages.values()).index(page))

    def _set(self, values: dict[str, int]) -> None:
        if (rules := self._rules.changed(**values)) != self._rules:
            self._rules = rules
            self._show()
            self.changed.emit(rules)
