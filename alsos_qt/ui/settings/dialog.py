"""The settings dialog."""

from PySide6.QtCore import QPoint, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from ..art.materials import paint_marble, paint_rail
from ..preferences import Preferences
from ..text.settings import table as words
from ..widgets.controls import scrolled
from ..widgets.window_dialog import WindowDialog
from .cards_tab import CardsTab
from .draft import Draft
from .match_settings import MatchSettings
from .rules_editor import RulesEditor
from .table_tab import TableTab


class SettingsDialog(WindowDialog):
    def __init__(self, parent: QWidget, prefs: Preferences) -> None:
        self.tabs = QTabWidget()
        self.tabs.tabBar().setProperty("role", "rail")
        cards, self.draft = CardsTab(prefs), Draft(prefs)
        self.rules = RulesEditor(self.draft)
        table, match = TableTab(self.draft), MatchSettings(self.draft)
        self.pages = [table, cards, match, self.rules]
        for picture in (table.company, cards.cloth, match.company):
            table.baize_picked.connect(picture.show_baize)
        for page in self.pages:
            self.tabs.addTab(scrolled(page), page.title)
        # Last, so that Tab reaches the pages before the buttons.
        super().__init__(parent, words.TITLE(), self.tabs, QSize(62, 44), True)
        self.finished.connect(cards.drop_unused_copies)

    def show_rules(self) -> None:
        self.tabs.setCurrentIndex(self.pages.index(self.rules))
        self.rules.rule_set.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        bar = self.tabs.tabBar()
        foot = bar.mapTo(self, QPoint(0, bar.height())).y()
        with QPainter(self) as painter:
            paint_marble(painter, QRectF(self.rect()))
            paint_rail(painter, QRectF(0, 0, self.width(), foot))

    def accept(self) -> None:
        self.rules.settle(self._save)

    def _save(self) -> None:
        for page in self.pages:
            page.save()
        super().accept()
