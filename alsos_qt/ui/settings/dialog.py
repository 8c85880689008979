"""The settings dialog, and its page for the table."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QTabWidget, QWidget

from .. import preferences as settings
from ..preferences import Preferences
from ..text.language import language_names, translate
from ..widgets.controls import scrolled
from ..widgets.window_dialog import WindowDialog
from .cards_page import CardsPage
from .draft import Draft
from .form_page import FormPage
from .match_settings import MatchSettings
from .rules_editor import RulesEditor


class TablePage(FormPage):
    def __init__(self, prefs: Preferences) -> None:
        super().__init__(prefs)
        self.title = self.tr("Table")
        languages = {"": self.tr("As the system"), **language_names()}
        self.add_choice(self.tr("Language"), settings.LANGUAGE, languages)
        sizes = {100: self.tr("Normal"), 120: self.tr("Large"), 140: self.tr("Very large")}
        self.add_choice(self.tr("Text size"), settings.TEXT_SIZE, sizes)
        speeds = {
            "instant": self.tr("Instant"),
            "fast": self.tr("Fast"),
            "normal": self.tr("Normal"),
            "slow": self.tr("Slow"),
        }
        self.add_choice(self.tr("Speed"), settings.SPEED, speeds)
        colours = {
            "green": self.tr("Green"),
            "blue": self.tr("Blue"),
            "wine": self.tr("Wine red"),
            "grey": self.tr("Grey"),
        }
        self.add_choice(self.tr("Baize"), settings.BAIZE, colours)
        self.add_switch(self.tr("Play my card for me when only one is allowed"), settings.AUTO_PLAY)
        self.add_switch(self.tr("Mute the sounds"), settings.MUTED)


class SettingsDialog(WindowDialog):
    def __init__(self, parent: QWidget, prefs: Preferences) -> None:
        self.tabs = QTabWidget()
        cards, self.draft = CardsPage(prefs), Draft(prefs)
        self.pages = [TablePage(prefs), cards, MatchSettings(self.draft), RulesEditor(self.draft)]
        for page in self.pages:
            self.tabs.addTab(scrolled(page), page.title)
        # Last, so that Tab reaches the pages before the buttons.
        super().__init__(parent, translate("Settings", "Settings"), self.tabs, QSize(54, 40), True)
        self.finished.connect(cards.drop_unused_copies)

    def accept(self) -> None:
        for page in self.pages:
            page.save()
        super().accept()
