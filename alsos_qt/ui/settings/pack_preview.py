"""Shows what a folder of pictures would make of each card, before the pack is used."""

from pathlib import Path
from threading import Event

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPixmap
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from alsos_qt.engine import PACK
from alsos_qt.storage.plain_text import one_line

from ..art import theme
from ..art.pack_names import BACK
from ..art.pack_pictures import card_size, scaled
from ..art.packs import FoundPack, PackListing, keep_copy, list_pack, read_pack
from ..text.cards import card_title
from ..text.packs import missing_text, naming_text, unnamed_text, unreadable_text
from ..text.settings import cards as words
from ..widgets.controls import announce, label, scrolled
from ..widgets.job import Job
from ..widgets.messages import tell
from ..widgets.window_dialog import WindowDialog
from .pack_grid import PackGrid

_Button = QDialogButtonBox.StandardButton
_CENTRE = Qt.AlignmentFlag.AlignCenter
_EMS = QSize(76, 50)


class PackPreview(WindowDialog):
    confirmed = Signal(str)  # the value for PACK_FOLDER

    def __init__(self, parent: QWidget, folder: Path) -> None:
        content = QWidget()
        super().__init__(parent, "", content, _EMS, True)
        # The settings dialog is too small for 33 cards, so the main window sets the bounds.
        room = (parent.parentWidget() or parent).size() - QSize(30, 40)
        self.resize((_EMS * theme.em()).boundedTo(room))
        self.setWindowTitle(words.MY_OWN_PICTURES())
        self.grid: PackGrid | None = None
        self.use = self.buttons.button(_Button.Ok)
        self.use.setText(words.USE_THESE_CARDS())
        self.use.setEnabled(False)
        self.report = label(words.READING_THE_PICTURES())
        self.report.setAlignment(_CENTRE)
        self._progress = QProgressBar(textVisible=False)
        self._row, self._notes = QHBoxLayout(content), QVBoxLayout()
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.addLayout(self._notes)
        self._scroller = scrolled(self.report)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # so that the arrows scroll it
        self._notes.addWidget(self._scroller, 1)
        self._notes.addWidget(self._progress)
        self._scroller.setFocus()  # a second Enter from the folder's dialog must not cancel
        self.job = Job(self)
        self.job.progressed.connect(lambda share: self._progress.setValue(round(share * 100)))
        self.job.failed.connect(self.reject)
        self.finished.connect(self.job.stop)
        self.job.start(lambda cancel: self._read(folder, cancel), self._show)

    def accept(self) -> None:
        if not self.grid:
            return
        try:
            copy = keep_copy(self.grid.found)
        except OSError as error:
            tell(self, self.windowTitle(), words.CANNOT_COPY(cause=error.strerror))
        else:
            self.confirmed.emit(copy)
            super().accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():  # an Enter that is still held has not seen the cards
            super().keyPressEvent(event)

    def _read(self, folder: Path, cancel: Event) -> FoundPack | PackListing | OSError:
        try:
            listing = list_pack(folder)
        except OSError as error:
            return error
        if listing.by_chance or not listing.files:
            return listing
        return read_pack(folder, listing, cancel, self.job.reporter(cancel))

    def _show(self, result: FoundPack | PackListing | OSError) -> None:
        self._progress.hide()
        if isinstance(result, OSError):
            lines = [words.CANNOT_OPEN(cause=result.strerror)]
        elif isinstance(result, PackListing):
            lines = [self._refusal(result), naming_text()]
        else:
            lines = self._findings(result)
        self.report.setText("\n\n".join(lines))
        if isinstance(result, FoundPack) and result.pictures:
            self._show_cards(result)
        else:
            self.buttons.setStandardButtons(_Button.Close)
            self.buttons.button(_Button.Close).setFocus()
            place = QRect(self.pos(), self.size().boundedTo(QSize(40, 18) * theme.em()))
            place.moveCenter(self.geometry().center())
            self.setGeometry(place)
        announce(self, self.report.text())

    def _refusal(self, listing: PackListing) -> str:
        if not listing.files and not listing.others:
            return words.NO_PICTURES()
        named = sum(map(len, listing.files.values()))
        return words.TOO_FEW_NAMED(named=named, all=named + len(listing.others))

    def _findings(self, found: FoundPack) -> list[str]:
        lines = [unreadable_text(found.unreadable.values())] if found.unreadable else []
        if found.pictures:
            lines.append(missing_text(found.missing))
        if found.missing and found.others:
            lines.append(unnamed_text(found.others))
        return lines

    def _show_cards(self, found: FoundPack) -> None:
        self.grid = grid = PackGrid(found)
        self._picture, self._name, self._file = label(), label(role="strong"), label(role="detail")
        self._picture.setFixedHeight(self.height() // 3)
        for place, widget in enumerate((self._picture, self._name, self._file)):
            widget.setAlignment(_CENTRE)
            widget.setFixedWidth(self.width() * 2 // 9)
            self._notes.insertWidget(place, widget)
        self.report.setAlignment(Qt.AlignmentFlag.AlignTop)
        column = QVBoxLayout()
        question = words.CHECK_PICTURES()
        column.addWidget(label(question, "heading"))
        column.addWidget(grid, 1)
        self._row.insertLayout(0, column, 1)
        grid.currentCellChanged.connect(lambda: self._show_card(grid))
        grid.choose(next((card for card in PACK if card in found.pictures), PACK[0]))
        self.use.setEnabled(True)
        self.use.setDefault(True)
        self.setTabOrder(grid, self._scroller)
        self.setTabOrder(self._scroller, self.use)
        grid.setFocus()

    def _show_card(self, grid: PackGrid) -> None:
        card, found, ratio = grid.card, grid.found, self.devicePixelRatioF()
        self._name.setText(words.THE_BACK() if card == BACK else card_title(card))
        if picture := found.pictures.get(card):
            large = scaled(picture.image, card_size(round(self._picture.height() * ratio)))
            large.setDevicePixelRatio(ratio)
            self._picture.setPixmap(QPixmap.fromImage(large))
        else:
            self._picture.setText(grid.lack(card))
        file = picture.file if picture else found.unreadable.get(card, "")
        self._file.setText(one_line(str(file)))
