"""A language is files to add. This one is made up, under a code that has three plural forms."""

import shutil
import sys

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel
from translations import update

from alsos_qt import paths, system_libraries
from alsos_qt.coach.lessons import course
from alsos_qt.coach.lessons.book import sections
from alsos_qt.engine import Figure, Rules
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.preferences import LANGUAGE
from alsos_qt.ui.settings.dialog import SettingsDialog
from alsos_qt.ui.shell.autoplay import wait_until
from alsos_qt.ui.text import grammar
from alsos_qt.ui.text.cards import card_title, points_text, suit_title
from alsos_qt.ui.text.figures import figure_name
from alsos_qt.ui.text.language import language, named, set_language
from alsos_qt.ui.text.learn.book_phrases import book_phrases
from alsos_qt.ui.text.matches import players_text
from alsos_qt.ui.text.phrases import with_article

CODE = "hr"
WORDS = {
    "English": "Zorblo",
    "Play": "Zagrum",
    "%n points": ["%n pik", "%n pika", "%n pikov"],
    "acorn": "glon",
    "acorns": "gloni",
    "Names|{suit} {rank}": "{rank} od {suit}",
    "the {name}": "{name:def}",
    "ultimó": "ultimum",
    "there is no graphical screen (DISPLAY is not set)": "nul ekranum",
}


@pytest.fixture(scope="module")
def resources(tmp_path_factory, template):
    """A copy of the resources, with the new language's files in it."""
    folder = shutil.copytree(paths.resource(), tmp_path_factory.mktemp("third") / "resources")
    for old in [*folder.glob(f"translations/{CODE}.*"), *folder.glob(f"lessons/{CODE}/*")]:
        old.unlink()
    update(folder / "translations" / f"{CODE}.ts", template, WORDS)
    (lessons := folder / "lessons" / CODE).mkdir(exist_ok=True)
    (lessons / "01-pack.toml").write_text('title = "Pakum"\n[[step]]\nsay = "Klikum!"', "utf-8")
    (lessons / "rule_book.txt").write_text("# dealing Delum\n{first_cards} kartum.", "utf-8")
    return folder


@pytest.fixture(autouse=True)
def third_language(resources, prefs, monkeypatch):
    monkeypatch.setattr(paths, "_RESOURCES", resources)


def shown(page):
    widgets = [*page.findChildren(QLabel), *page.findChildren(QAbstractButton)]
    return " ".join(each.text() or each.accessibleName() for each in widgets if each.isVisible())


def test_it_is_chosen_on_the_start_screen_and_offered_in_the_menu_and_the_settings(window):
    QTest.keyClicks(window.page.findChild(QComboBox), "Z")
    wait_until(lambda: "Zagrum" in shown(window.page), "the start screen in the new language")
    assert window.prefs[LANGUAGE] == CODE
    assert "Larger text" in shown(window.page)
    assert any(a.text() == "Zorblo" and a.isChecked() for a in window.findChildren(QAction))
    dialog = SettingsDialog(window, window.prefs)
    assert dialog.findChild(QComboBox, LANGUAGE.key).currentText() == "Zorblo"


def test_its_lessons_and_rule_book_are_in_english_where_it_has_none(prefs, open_window):
    prefs[LANGUAGE] = CODE
    window, (first, second, *_) = open_window(), course()
    window.go(routes.CourseLesson(first))
    wait_until(lambda: "Klikum!" in shown(window.page), "the first step")
    assert "1. Pakum" in shown(window.page)
    window.go(routes.CourseLesson(second))
    assert f"2. {second.title['en']}" in shown(window.page)
    assert first.steps[0].done[CODE] == first.steps[0].done["en"]
    assert first.steps[1].say[CODE] == first.steps[1].say["en"]
    rules = Rules.preset()
    book, english = (sections(rules, code, book_phrases(rules), named) for code in (CODE, "en"))
    own = [each for each, usual in zip(book, english, strict=True) if each != usual]
    assert own == [("dealing", "Delum", ("8 kartum.",))]


def test_it_has_its_own_plural_forms_and_englishs_where_it_gives_none():
    set_language(CODE)
    assert [points_text(n) for n in (1, 3, 11, 21)] == ["1 pik", "3 pika", "11 pikov", "21 pik"]
    assert [players_text(n) for n in (1, 2)] == ["1 player", "2 players"]


def test_without_a_grammar_its_words_stay_as_they_are():
    set_language(CODE)
    assert with_article(figure_name(Figure.ULTIMO)) == "ultimum"
    assert (suit_title("M"), card_title("MA")) == ("Gloni", "Ace od glon")


def test_a_module_of_its_code_is_its_grammar(tmp_path, monkeypatch, request):
    (tmp_path / f"{CODE}.py").write_text('FORMS = {"def": lambda word: word + "-ot"}', "utf-8")
    monkeypatch.setattr(grammar, "__path__", [str(tmp_path), *grammar.__path__])
    request.addfinalizer(lambda: sys.modules.pop(f"{grammar.__name__}.{CODE}", None))
    set_language(CODE)
    assert with_article(figure_name(Figure.ULTIMO)) == "ultimum-ot"


def test_a_system_in_that_language_gets_it_even_without_qt(monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(f"{CODE}_BA"))
    set_language("")
    assert language() == CODE
    monkeypatch.setattr(system_libraries, "has_screen", lambda environ: False)
    assert system_libraries.obstacle({"LANG": f"{CODE}_BA.UTF-8"}) == "nul ekranum"


def test_a_language_whose_files_are_gone_is_no_longer_chosen(prefs, monkeypatch, tmp_path):
    prefs[LANGUAGE] = CODE
    assert prefs[LANGUAGE] == CODE
    monkeypatch.setattr(paths, "_RESOURCES", tmp_path)
    assert prefs[LANGUAGE] == ""
