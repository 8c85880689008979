"""The settings dialog, and its pages for the table and the cards."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QComboBox, QFileDialog, QFormLayout, QTabWidget, QWidget

from .. import preferences as settings
from ..card_art import CardArt
from ..cards import CardRow
from ..feature import SettingsPage
from ..language import LANGUAGES, translate
from ..packs import find_pack
from ..preferences import Preferences, Setting
from ..widgets import Button, label, scrolled
from ..words.cards import card_list
from .window_dialog import WindowDialog

T = TypeVar("T")
_SAMPLES = ("MU", "PO", "TK", "Z9")


class FormPage(SettingsPage):
    """A page of choices and switches, each bound to a setting."""

    def __init__(self, prefs: Preferences) -> None:
        super().__init__()
        self.prefs = prefs
        self.form = QFormLayout(self)
        self.form.setVerticalSpacing(10)
        self._savers: list[Callable[[], None]] = []

    def add_choice(self, title: str, setting: Setting[T], options: Mapping[T, str]) -> QComboBox:
        box, values = QComboBox(), list(options)
        box.setObjectName(setting.key)
        box.addItems(list(options.values()))
        box.setCurrentIndex(
            values.index(self.prefs[setting]) if self.prefs[setting] in values else 0
        )
        self.form.addRow(title, box)
        self._savers.append(lambda: self.prefs.__setitem__(setting, values[box.currentIndex()]))
        return box

    def add_switch(self, title: str, setting: Setting[bool]) -> QCheckBox:
        box = QCheckBox(title)
        box.setObjectName(setting.key)
        box.setChecked(self.prefs[setting])
        self.form.addRow(box)
        self._savers.append(lambda: self.prefs.__setitem__(setting, box.isChecked()))
        return box

    def save(self) -> None:
        for save in self._savers:
            save()


class TablePage(FormPage):
    def __init__(self, prefs: Preferences) -> None:
        super().__init__(prefs)
        self.title = self.tr("Table")
        languages = {"": self.tr("As the system"), **LANGUAGES}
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


class CardsPage(FormPage):
    def __init__(self, prefs: Preferences) -> None:
        super().__init__(prefs)
        self.title = self.tr("Cards")
        orders = {
            "strength": self.tr("Strongest first"),
            "rising": self.tr("Weakest first"),
            "sequence": self.tr("In sequence, as for melds"),
        }
        self.add_choice(self.tr("Order in my hand"), settings.SORT, orders)
        packs = {
            "tell": self.tr("Tell pattern"),
            "large": self.tr("Large print"),
            "own": self.tr("My own pictures"),
        }
        self._pack = self.add_choice(self.tr("Pack"), settings.PACK, packs)
        self._pack.activated.connect(self._ask_if_unset)
        self._indices = self.add_switch(
            self.tr("Name the cards in their corners"), settings.INDICES
        )
        self._folder = prefs[settings.PACK_FOLDER]
        self.samples = CardRow(CardArt(prefs), _SAMPLES, lines=9)
        self.form.addRow(self.samples)
        self._pack.currentIndexChanged.connect(self._show_samples)
        self._indices.toggled.connect(self._show_samples)
        self.form.addRow(Button(self.tr("Choose a folder of my own pictures…"), self._browse))
        self.report = label(role="note")
        self.form.addRow(self.report)
        self.report.setText(self._findings(Path(self._folder)) if self._folder else self._naming())

    def use_folder(self, folder: Path) -> None:
        self.report.setText(self._findings(folder))
        if find_pack(folder).files:
            self._folder = str(folder)
            self._pack.setCurrentIndex(self._pack.count() - 1)
            self._show_samples()

    def _show_samples(self) -> None:
        pack = list(settings.PACK.choices)[self._pack.currentIndex()]
        self.samples.set_art(CardArt(self.prefs, (pack, self._folder, self._indices.isChecked())))

    def save(self) -> None:
        self.prefs[settings.PACK_FOLDER] = self._folder
        super().save()

    def _ask_if_unset(self, index: int) -> None:
        if index == self._pack.count() - 1 and not self._folder:
            self._browse()

    def _browse(self) -> None:
        title = self.tr("Folder of card pictures")
        if chosen := QFileDialog.getExistingDirectory(self, title, self._folder):
            self.use_folder(Path(chosen))

    def _naming(self) -> str:
        return self.tr(
            "Name the pictures like MU.png, makk-also.jpg or Makk_Alsó.png, and back.png."
        )

    def _findings(self, folder: Path) -> str:
        found, lines = find_pack(folder), [str(folder)]
        if not found.files:
            lines += [self.tr("No card pictures were found in this folder."), self._naming()]
        elif found.missing:
            missing = self.tr("These cards are missing, so the Tell pack supplies them: {cards}.")
            lines.append(missing.format(cards=card_list(found.missing)))
        else:
            lines.append(self.tr("All 32 cards were found."))
        if found.unreadable:
            files = ", ".join(path.name for path in found.unreadable)
            lines.append(
                self.tr("These files are not readable pictures: {files}.").format(files=files)
            )
        return "\n".join(lines)


class SettingsDialog(WindowDialog):
    def __init__(self, parent: QWidget, prefs: Preferences, more: Sequence[SettingsPage]) -> None:
        self.tabs = QTabWidget()
        self.pages = [TablePage(prefs), CardsPage(prefs), *more]
        for page in self.pages:
            self.tabs.addTab(scrolled(page), page.title)
        # Last, so that Tab reaches the pages before the buttons.
        super().__init__(parent, translate("Settings", "Settings"), self.tabs, QSize(54, 40), True)

    def accept(self) -> None:
        for page in self.pages:
            page.save()
        super().accept()
