"""The rule book, in a window of its own, so that the table stays as it is."""

import re
import sys

from PySide6.QtCore import QRectF, QSaveFile, QSize, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFileDialog,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from alsos_qt.coach.lessons.book import Section, folded, search_words
from alsos_qt.engine import Rules
from alsos_qt.engine.presets import PRESETS

from ..art import theme
from ..art.card_art import CardArt
from ..art.materials import paint_marble
from ..folders import start_folder
from ..play.rule_sets import table_titles
from ..preferences import Preferences
from ..text.learn import book as words
from ..widgets.controls import Button, label
from ..widgets.file_dialog import file_dialog
from ..widgets.messages import tell
from ..widgets.page import Rail
from ..widgets.surfaces import on_paper
from .book_browser import BookBrowser
from .book_html import section_html
from .printing import print_summary, summary_pdf
from .rule_titles import rules_name

_LIST_WIDTH = 17  # in ems


class RuleBook(QDialog):
    def __init__(self, parent: QWidget, prefs: Preferences, rules: Rules) -> None:
        super().__init__(parent)
        self.setWindowTitle(words.TITLE())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        usual = (Rules.preset(name, players) for name in PRESETS for players in (2, 3))
        self._rule_sets = list(dict.fromkeys([rules, *usual, *table_titles(prefs)]))
        self.rule_set = QComboBox()
        self.rule_set.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.rule_set.setAccessibleName(words.RULES_SHOWN())
        self.rule_set.addItems([rules_name(prefs, each) for each in self._rule_sets])
        self.search = QLineEdit(clearButtonEnabled=True, placeholderText=words.SEARCH())
        self.search.setAccessibleName(words.SEARCH())
        self.contents = QListWidget()
        self.contents.setAccessibleName(words.CONTENTS())
        self.contents.setWordWrap(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page = BookBrowser(CardArt(prefs))
        self._lay_out()
        self.resize((QSize(70, 48) * theme.em()).boundedTo(parent.window().size() - QSize(30, 40)))
        self._html: dict[Section, str] = {}
        self._found: list[Section] = []
        self.rule_set.currentIndexChanged.connect(self._read)
        self.search.textChanged.connect(self._filter)
        self.contents.currentRowChanged.connect(self._show)
        self.page.anchorClicked.connect(lambda url: self.turn_to(url.toString()))
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        QShortcut(QKeySequence.StandardKey.Print, self, self._print)
        self._read()
        self.search.setFocus()

    @property
    def rules(self) -> Rules:
        return self._rule_sets[self.rule_set.currentIndex()]

    @property
    def section(self) -> Section | None:
        row = self.contents.currentRow()
        return self._found[row] if 0 <= row < len(self._found) else None

    def turn_to(self, name: str) -> None:
        self.search.clear()
        names = [section.name for section in self._found]
        self.contents.setCurrentRow(names.index(name) if name in names else 0)

    def save_summary(self, path: str) -> None:
        file, content = QSaveFile(path), summary_pdf(self.rules)
        opened = file.open(QSaveFile.OpenModeFlag.WriteOnly)
        if not (opened and file.write(content) == len(content) and file.commit()):
            tell(self, self.windowTitle(), words.NOT_SAVED(file=path))

    def _lay_out(self) -> None:
        rail, close = Rail(), Button(words.CLOSE(), self.close)
        rail.row.addWidget(label(words.TITLE(), "title", wrap=False))
        rail.row.addWidget(self.rule_set, 1)
        printing = Button(words.PRINT(), self._print), Button(words.SAVE_AS_PDF(), self._ask_where)
        rail.row.addWidget(close)
        foot = QHBoxLayout()
        foot.addStretch()
        for button in printing:
            foot.addWidget(button)
        for button in (*printing, close):
            button.setAutoDefault(False)
        self.contents.setProperty("role", "contents")
        self.page.setProperty("role", "bare")
        grid = QGridLayout()
        grid.setContentsMargins(9, 0, 9, 7)
        self.search.setFixedWidth(theme.em() * _LIST_WIDTH)
        self.contents.setFixedWidth(theme.em() * _LIST_WIDTH)
        grid.addWidget(self.search, 0, 0)
        grid.addWidget(self.contents, 1, 0, 2, 1)
        grid.addWidget(on_paper(self.page), 0, 1, 2, 1)
        grid.addLayout(foot, 2, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(rail)
        column.addLayout(grid, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_marble(painter, QRectF(self.rect()))

    def _read(self) -> None:
        width = self.width() - theme.em() * (_LIST_WIDTH + 7)
        self._html = {
            section: section_html(section, self.rules, theme.em(), width)
            for section in words.book_sections(self.rules)
        }
        self._filter()

    def _filter(self) -> None:
        sought, open_at = search_words(self.search.text()), self.section
        texts = {each: folded(re.sub("<[^>]*>", " ", html)) for each, html in self._html.items()}
        found = [each for each, text in texts.items() if all(word in text for word in sought)]
        # A chapter that is named after the word comes first.
        found.sort(key=lambda each: -sum(word in folded(each.title) for word in sought))
        self.contents.clear()
        self._found = found
        self.contents.addItems([section.title for section in found])
        names = [section.name for section in found]
        stays = open_at and open_at.name in names and not sought
        self.contents.setCurrentRow(names.index(open_at.name) if open_at and stays else 0)
        if not found:
            # Plain text would take on the look of the link that the cursor was last in.
            self.page.show_html(words.NOTHING_FOUND())

    def _show(self) -> None:
        self.page.setExtraSelections([])
        if section := self.section:
            self.page.show_html(self._html[section])
            self.page.highlight(search_words(self.search.text()))

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        self.turn_to(words.SUMMARY)
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        # With no printer installed, only Linux opens a dialog.
        if sys.platform != "linux" and printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
            self._ask_where()
        elif QPrintDialog(printer, self).exec() and not print_summary(self.rules, printer):
            tell(self, self.windowTitle(), words.NOT_PRINTED())

    def _ask_where(self) -> None:
        self.turn_to(words.SUMMARY)
        dialog = file_dialog(self, words.SAVE_TITLE(), start_folder())
        dialog.setNameFilter("PDF (*.pdf)")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("pdf")
        dialog.selectFile("alsos.pdf")
        dialog.fileSelected.connect(self.save_summary)
        dialog.open()
