"""The settings dialog, and its tab for the table."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QTabWidget, QWidget

from .. import preferences as settings
from ..preferences import Preferences
from ..text.language import language_names
from ..text.settings import table as words
from ..widgets.controls import scrolled
from ..widgets.window_dialog import WindowDialog
from .cards_tab import CardsTab
from .draft import Draft
from .form_tab import FormTab
from .match_settings import MatchSettings
from .rules_editor import RulesEditor


class TableTab(FormTab):
    def __init__(self, prefs: Preferences) -> None:
        super().__init__(prefs)
        self.title = words.TABLE()
        languages = {"": words.AS_THE_SYSTEM(), **language_names()}
        self.add_choice(words.LANGUAGE(), settings.LANGUAGE, languages)
        sizes = {100: words.NORMAL(), 120: words.LARGE(), 140: words.VERY_LARGE()}
        self.add_choice(words.TEXT_SIZE(), settings.TEXT_SIZE, sizes)
        speeds = {
            "instant": words.INSTANT(),
            "fast": words.FAST(),
            "normal": words.NORMAL(),
            "slow": words.SLOW(),
        }
        self.add_choice(words.SPEED(), settings.SPEED, speeds)
        colours = {
            "green": words.GREEN(),
            "blue": words.BLUE(),
            "wine": words.WINE_RED(),
            "grey": words.GREY(),
        }
        self.add_choice(words.BAIZE(), settings.BAIZE, colours)
        self.add_switch(words.AUTO_PLAY(), settings.AUTO_PLAY)
        self.add_switch(words.ALWAYS_MELD(), settings.ALWAYS_MELD)
        self.add_switch(words.CONFIRM_CARD(), settings.CONFIRM_CARD)
        self.add_switch(words.REAL_TABLE(), settings.REAL_TABLE)
        self.add_switch(words.REDUCED_MOTION(), settings.REDUCED_MOTION)
        self.add_switch(words.MUTE_THE_SOUNDS(), settings.MUTED)


class SettingsDialog(WindowDialog):
    def __init__(self, parent: QWidget, prefs: Preferences) -> None:
        self.tabs = QTabWidget()
        cards, self.draft = CardsTab(prefs), Draft(prefs)
        self.rules = RulesEditor(self.draft)
        self.pages = [TableTab(prefs), cards, MatchSettings(self.draft), self.rules]
        for page in self.pages:
            self.tabs.addTab(scrolled(page), page.title)
        # Last, so that Tab reaches the pages before the buttons.
        super().__init__(parent, words.TITLE(), self.tabs, QSize(62, 50), True)
        self.finished.connect(cards.drop_unused_copies)

    def show_rules(self) -> None:
        self.tabs.setCurrentIndex(self.pages.index(self.rules))
        self.rules.rule_set.setFocus()

    def accept(self) -> None:
        self.rules.settle(self._save)

    def _save(self) -> None:
        for page in self.pages:
            page.save()
        super().accept()
