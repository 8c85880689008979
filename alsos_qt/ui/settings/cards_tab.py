"""The settings tab for the cards."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog

from alsos_qt.engine import PACK
from alsos_qt.storage.plain_text import one_line

from .. import preferences as settings
from ..art.card_art import CardArt
from ..art.packs import drop_copy, own_files
from ..folders import start_folder
from ..preferences import Preferences
from ..text.language import HUNGARIAN, language
from ..text.packs import missing_text, naming_text
from ..text.settings import cards as words
from ..widgets.card_row import CardRow
from ..widgets.controls import Button, label
from ..widgets.file_dialog import file_dialog
from .form_tab import FormTab
from .glimpses import CardsOnBaize
from .pack_preview import PackPreview

_SAMPLES = ("MA", "MU", "PO", "TK", "Z9")


class CardsTab(FormTab):
    def __init__(self, prefs: Preferences) -> None:
        super().__init__(prefs)
        self.title = words.CARDS()
        self.add_section(words.IN_HAND(), 0, 0)
        orders = {
            "strength": words.STRONGEST_FIRST(),
            "rising": words.WEAKEST_FIRST(),
            "sequence": words.IN_SEQUENCE(),
        }
        self.add_choice(words.HAND_ORDER(), settings.SORT, orders)
        packs = {
            "tell": words.TELL_PATTERN(),
            "large": words.LARGE_PRINT(),
            "own": words.MY_OWN_PICTURES(),
        }
        self._pack = self.add_choice(words.PACK(), settings.PACK, packs)
        self._pack.activated.connect(self._ask_if_unset)
        self._indices = self.add_switch(words.CORNER_NAMES(), settings.INDICES)
        if language() != HUNGARIAN:
            self.add_switch(words.HUNGARIAN_NAMES(), settings.HUNGARIAN_NAMES)
        self._folder = prefs[settings.PACK_FOLDER]
        self._source = prefs[settings.PACK_SOURCE] or self._folder
        self._tried = {self._folder}
        self._last_choice = self._pack.currentIndex()
        self.samples = CardRow(CardArt(prefs), _SAMPLES)
        self.cloth = CardsOnBaize(prefs, self.samples)
        self._pack.currentIndexChanged.connect(self._show_samples)
        self._indices.toggled.connect(self._show_samples)
        self.add_section(words.OWN_PACK(), 0, 1)
        self.form.addRow(Button(words.CHOOSE_FOLDER(), self._browse))
        self.report = label(self._findings(), "note")
        self.report.setMinimumWidth(1)  # or a long path would widen the tab
        self.form.addRow(self.report)
        self.sections.finish(self.cloth)

    def preview(self, folder: Path) -> PackPreview:
        dialog = PackPreview(self.window(), folder)
        dialog.confirmed.connect(partial(self._use, str(folder)))
        dialog.open()
        return dialog

    def save(self) -> None:
        if len(self._tried) > 1:
            self.prefs[settings.PACK_SOURCE] = self._source
            self.prefs[settings.PACK_FOLDER] = self._folder
        super().save()

    def drop_unused_copies(self) -> None:
        for folder in self._tried - {self.prefs[settings.PACK_FOLDER]}:
            drop_copy(folder)

    def _use(self, source: str, copy: str) -> None:
        self._source, self._folder = source, copy
        self._tried.add(copy)
        self._last_choice = self._pack.count() - 1
        self._pack.setCurrentIndex(self._last_choice)
        self._pack.setFocus()  # Enter now means OK, not another folder
        self.report.setText(self._findings())
        self._show_samples()

    def _show_samples(self) -> None:
        pack = list(settings.PACK.choices)[self._pack.currentIndex()]
        self.samples.set_art(CardArt(self.prefs, (pack, self._folder, self._indices.isChecked())))

    def _ask_if_unset(self, index: int) -> None:
        if index == self._pack.count() - 1 and not own_files(self._folder):
            self._pack.setCurrentIndex(self._last_choice)  # until a pack is confirmed
            self._browse()
        else:
            self._last_choice = index

    def _browse(self) -> None:
        start = start_folder(self._source, QStandardPaths.StandardLocation.PicturesLocation)
        dialog = file_dialog(self, words.FOLDER_TITLE(), start)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.accepted.connect(lambda: self.preview(Path(dialog.selectedFiles()[0])))
        dialog.open()

    def _findings(self) -> str:
        if not self._folder:
            return naming_text()
        if files := own_files(self._folder):
            found = missing_text([card for card in PACK if card not in files])
        else:
            found = words.PICTURES_MISSING()
        return f"{one_line(self._source)}\n{found}"
