"""The statistics: a line of filters, over the overview or one topic's exact numbers."""

from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

from alsos_qt.storage.repositories.selection import Selection

from ..navigation.host import Host
from ..text import statistics as words
from ..widgets.blank_page import BlankPage
from ..widgets.controls import label, scrolled
from ..widgets.filters import Filters
from ..widgets.page import TitledPage
from .details import Subject, detail_view
from .overview import Overview
from .rater import Rater
from .rating_tab import rating_tab


@dataclass
class StatisticsState:
    detail: Subject | None = None
    chosen: Selection | None = None


class StatisticsPage(TitledPage):
    def __init__(self, window: Host, rater: Rater, state: StatisticsState) -> None:
        super().__init__(words.TITLE(), self._go_back)
        self._window, self._rater, self._state = window, rater, state
        self._overall = cache(window.store.statistics.overall)
        self.shown: QWidget | None = None
        self.overview: Overview | None = None
        self.filters = Filters(state.chosen or Selection())
        self.filters.changed.connect(self._fill)
        self._topic = label(role="heading", wrap=False)
        self.head.insertWidget(2, self._topic)
        self.body.addWidget(self.filters)
        self._fill()

    def show_detail(self, detail: Subject | None) -> None:
        """None shows the overview again, where the reader left it."""
        left, self._state.detail = self._state.detail, detail
        self._fill()
        self.setFocus()
        if left and self.overview and isinstance(area := self.shown, QScrollArea):
            (button := self.overview.buttons[left]).setFocus()
            QTimer.singleShot(0, area, lambda: area.ensureWidgetVisible(button, 0, area.height()))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.isVisible() and self.overview:
            QTimer.singleShot(0, self, self._fill)  # its pictures are measured in ems

    def _go_back(self) -> None:
        self.show_detail(None) if self._state.detail else self._window.leave()

    def _fill(self) -> None:
        chosen = self._state.chosen = self.filters.chosen
        self._topic.setText(f"›  {self._state.detail.heading()}" if self._state.detail else "")
        old, self.overview = self.shown, None
        focused = bool(old and (old.hasFocus() or old.isAncestorOf(self.focusWidget() or self)))
        self.shown = self._content(chosen)
        self.body.addWidget(self.shown, 1)
        self.shown.show()
        self.setFocusProxy(self.shown)
        if focused:
            self.setFocus()
        if old:
            old.hide()
            old.deleteLater()

    def _content(self, chosen: Selection) -> QWidget:
        window = self._window
        self.filters.setVisible(self._state.detail is not Subject.RATING)
        if self._state.detail is Subject.RATING:
            return rating_tab(window, self._rater)
        if self._state.detail:
            return detail_view(self._state.detail, window.store, chosen, window.prefs)
        if not (overall := self._overall(chosen)).times:
            if self._overall(Selection()).times:
                return BlankPage(words.NO_SUCH_DEALS(), words.CHOOSE_OTHERS())
            self.filters.hide()
            return BlankPage(words.NO_DEALS(), words.PLAY_FIRST())
        self.overview = Overview(window, self._rater, chosen, overall, self.show_detail)
        area = scrolled(self.overview)
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the keys can scroll it
        area.setAccessibleName(self.overview.summary)
        return area
