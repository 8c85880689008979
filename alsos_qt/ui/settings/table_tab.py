"""The settings tab for the table."""

from PySide6.QtCore import Signal

from .. import preferences as settings
from ..text.language import language_names
from ..text.settings import table as words
from .draft import Draft
from .form_tab import FormTab
from .glimpses import CompanyAtTable


class TableTab(FormTab):
    baize_picked = Signal(str)

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft.stored)
        self.title = words.TABLE()
        self._add_look()
        self._add_pace()
        self.add_section(words.AT_PLAY(), 1, 0, columns=2)
        self.add_switch(words.AUTO_PLAY(), settings.AUTO_PLAY)
        self.add_switch(words.ALWAYS_MELD(), settings.ALWAYS_MELD)
        self.add_switch(words.CONFIRM_CARD(), settings.CONFIRM_CARD)
        self.add_switch(words.REAL_TABLE(), settings.REAL_TABLE)
        self.company = CompanyAtTable(draft)
        self.sections.finish(self.company)

    def _add_look(self) -> None:
        self.add_section(words.LOOK(), 0, 0)
        languages = {"": words.AS_THE_SYSTEM(), **language_names()}
        self.add_choice(words.LANGUAGE(), settings.LANGUAGE, languages)
        sizes = {100: words.NORMAL(), 120: words.LARGE(), 140: words.VERY_LARGE()}
        self.add_choice(words.TEXT_SIZE(), settings.TEXT_SIZE, sizes)
        colours = {
            "green": words.GREEN(),
            "blue": words.BLUE(),
            "wine": words.WINE_RED(),
            "grey": words.GREY(),
        }
        baize = self.add_choice(words.BAIZE(), settings.BAIZE, colours)
        baize.currentIndexChanged.connect(lambda n: self.baize_picked.emit(list(colours)[n]))

    def _add_pace(self) -> None:
        self.add_section(words.PACE_AND_SOUND(), 0, 1)
        speeds = {
            "instant": words.INSTANT(),
            "fast": words.FAST(),
            "normal": words.NORMAL(),
            "slow": words.SLOW(),
        }
        self.add_choice(words.SPEED(), settings.SPEED, speeds)
        self.add_switch(words.REDUCED_MOTION(), settings.REDUCED_MOTION)
        self.add_switch(words.MUTE_THE_SOUNDS(), settings.MUTED)
        self.add_switch(words.REMARKS(), settings.REMARKS_ON)
