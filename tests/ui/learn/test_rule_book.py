import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QFileDialog, QMessageBox, QPushButton

from alsos_qt.engine import Deal, Length, Match, Rules
from alsos_qt.storage.rule_set_file import NamedRules
from alsos_qt.ui.learn.printing import print_summary, summary_pdf
from alsos_qt.ui.play.match_setup import seated
from alsos_qt.ui.play.rule_sets import RULE_SET, add_rule_set
from alsos_qt.ui.shell.autoplay import click, wait_for_turn
from alsos_qt.ui.text.language import set_language
from alsos_qt.ui.text.signs import SIGNS, unsigned


def at_the_bidding(window, rules):
    window.seating.play(
        seated(window.prefs, Match(rules, Length(deals=1), (Deal.numbered(rules, 1),)))
    )
    wait_for_turn(window.page)


def test_f1_opens_the_rules_of_the_deal_at_its_phase(learning, qtbot):
    at_the_bidding(learning.window, Rules.preset("classic", stake_klopitzky=7))
    qtbot.keyClick(learning.window, Qt.Key.Key_F1)
    assert learning.book.section.name == "bidding"
    assert "scores 7" in learning.book.page.toPlainText()


def test_a_dialog_links_to_its_section_and_the_table_stays(learning):
    at_the_bidding(learning.window, Rules.preset())
    page = learning.window.page
    click(next(each for each in page.dialog.findChildren(QPushButton) if each.text() == "Rules"))
    assert learning.book.section.name == "bidding" and learning.window.page is page


def test_search_needs_no_accents_and_marks_what_it_found(learning, qtbot):
    learning.window.open_rules("overview")
    book = learning.book
    assert "trick-taking game" in book.page.toPlainText()
    qtbot.keyClicks(book.search, "GYERUNK")
    assert book.section.name == "gyerunk"
    marked = {each.cursor.selectedText().lower() for each in book.page.extraSelections()}
    assert marked == {"gyerünk"}
    book.search.setText("(<b>*")
    assert "Nothing was found" in book.page.toPlainText()
    book.page.anchorClicked.emit(QUrl("melds"))
    assert book.section.name == "melds" and not book.search.text()


def test_another_rule_set_can_be_read_at_the_same_section(learning):
    learning.window.open_rules("figures")
    book = learning.book
    assert "kassza" not in book.page.toPlainText()
    book.rule_set.setCurrentText("Classic rules, 2 players")
    assert book.section.name == "figures" and "kassza" in book.page.toPlainText()


def test_the_named_rule_sets_can_be_read_and_the_chosen_one_comes_first(learning):
    prefs = learning.window.prefs
    prefs[RULE_SET] = add_rule_set(prefs, NamedRules("<b>Ours", Rules.preset(points_terc=30)))
    learning.window.open_rules("overview")
    book = learning.book
    assert book.rule_set.currentText() == "<b>Ours, 2 players"
    assert "Terc counts 30." in book.page.toPlainText()
    book.rule_set.setCurrentText("Coffee house, all figures, 3 players")
    assert "With száztizenegy, százhúsz and uhu." in book.page.toPlainText()


@pytest.mark.parametrize("language", ["en", "hu"])
def test_the_summary_is_one_page(prefs, language):
    set_language(language)
    pdf = summary_pdf(Rules.preset("classic", 3))
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1 and b"/FontFile" in pdf


def test_saving_the_summary_says_so_when_it_fails(learning, tmp_path):
    learning.window.open_rules("summary")
    learning.book.save_summary(str(tmp_path / "rules.pdf"))
    assert (tmp_path / "rules.pdf").read_bytes().startswith(b"%PDF")
    learning.book.save_summary(str(tmp_path / "missing" / "rules.pdf"))
    assert "could not be saved" in learning.book.findChild(QMessageBox).text()


def test_a_printer_gets_one_page(prefs, tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    assert print_summary(Rules.preset(), printer)
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "printed.pdf").read_bytes())) == 1


def test_the_knaves_are_found_by_their_english_cousins(learning):
    learning.window.open_rules("overview")
    for word in ("jack", "queen"):
        learning.book.search.setText(word)
        assert learning.book.section.name == "cards"


def test_without_a_printer_windows_offers_a_pdf_instead(learning, monkeypatch):
    monkeypatch.setattr("alsos_qt.ui.learn.book_window.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.PdfFormat)
    learning.window.open_rules("overview")
    click(next(b for b in learning.book.findChildren(QPushButton) if b.text().startswith("Print")))
    (file,) = map(Path, learning.book.findChild(QFileDialog).selectedFiles())
    assert file.name == "alsos.pdf" and file.parent.is_dir()


def test_suit_signs_are_painted_but_neither_read_out_nor_copied(learning):
    learning.window.open_rules("cards")
    page = learning.book.page
    assert set(page.signs.values()) == set(SIGNS.values())
    assert unsigned(page.toPlainText()) == page.toPlainText()
    page.selectAll()
    assert "suits: leaves, bells, hearts and acorns." in page.createMimeDataFromSelection().text()
