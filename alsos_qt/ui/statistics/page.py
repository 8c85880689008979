"""The statistics: filters, a summary, and tabs that are worked out only when shown."""

from dataclasses import dataclass, replace
from functools import cache

from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from alsos_qt.storage.repositories import statistics
from alsos_qt.storage.repositories.selection import Selection

from ..navigation.host import Host
from ..text import statistics as words
from ..text.matches import aid_meaning, amount, count_text
from ..widgets.controls import label
from ..widgets.filters import Filters
from ..widgets.page import TitledPage
from .tabs import tabs


@dataclass
class StatisticsState:
    tab: int = 0
    chosen: Selection | None = None


class StatisticsPage(TitledPage):
    def __init__(self, window: Host, state: StatisticsState) -> None:
        super().__init__(words.TITLE(), window.leave)
        self._store, self._state = window.store, state
        self._overall = cache(self._store.statistics.overall)
        builders = tabs(window.prefs)
        self._builders = list(builders.values())
        self.shown: QWidget | None = None
        self.filters = Filters(state.chosen or self._first_choice())
        self.summary, self.apart = label(role="strong"), label(role="note")
        self.tabs = QTabWidget()
        for title in builders:
            holder = QWidget()
            QVBoxLayout(holder).setContentsMargins(0, 0, 0, 0)
            self.tabs.addTab(holder, title)
        self.tabs.setCurrentIndex(state.tab)
        for widget in (self.filters, self.summary, self.apart):
            self.body.addWidget(widget)
        self.body.addWidget(self.tabs, 1)
        self.tabs.currentChanged.connect(self._show_tab)
        self.filters.changed.connect(self._show_all)
        self.setFocusProxy(self.tabs)
        self._show_all()

    def _first_choice(self) -> Selection:
        """The deals without help, unless there are only the others."""
        unaided, aided = Selection(aided=False), Selection(aided=True)
        return unaided if self._overall(unaided).times or not self._overall(aided).times else aided

    def _show_all(self) -> None:
        chosen = self._state.chosen = self.filters.chosen
        self.summary.setText(self._summed(self._overall(chosen)))
        aided = 0
        if chosen.aided is False:
            aided = self._overall(replace(chosen, aided=True)).times
        self.apart.setText(words.HELPED_DEALS_APART(count=count_text(aided)))
        self.apart.setToolTip(aid_meaning())
        self.apart.setVisible(aided > 0)
        self._show_tab()

    def _summed(self, overall: statistics.Overall) -> str:
        if not overall.times:
            return words.NO_DEALS()
        return words.SUMMARY(
            won=count_text(overall.won),
            deals=count_text(overall.times),
            share=f"{overall.won / overall.times:.0%}",
            own=amount(overall.own),
            others=amount(overall.others),
        )

    def _show_tab(self) -> None:
        self._state.tab = self.tabs.currentIndex()
        if self.shown:
            self.shown.hide()
            self.shown.deleteLater()
        self.shown = self._builders[self._state.tab](self._store, self.filters.chosen)
        layout = self.tabs.currentWidget().layout()
        assert layout is not None
        layout.addWidget(self.shown)
