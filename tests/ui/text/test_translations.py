"""Every catalogue is whole, and the program follows the language that is chosen."""

import re
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtWidgets import QDialogButtonBox
from translations import COUNT, FOLDER, forms, messages

from alsos_qt.languages import SOURCE_LANGUAGE, language_codes
from alsos_qt.ui.preferences import LANGUAGE
from alsos_qt.ui.text import language
from alsos_qt.ui.text.cards import points_text, units_text
from alsos_qt.ui.text.grammar import WordList, grammar_of
from alsos_qt.ui.text.message import Message
from alsos_qt.ui.text.names import PLACEHOLDER
from tests.positions import dealt
from tests.ui.seating import sit

each_catalogue = pytest.mark.parametrize("code", sorted(path.stem for path in FOLDER.glob("*.ts")))


def read(path):
    return {(c, s): t for c, s, t in messages(ElementTree.parse(path))}


def fields(text):
    parts = Formatter().parse(PLACEHOLDER.sub("", text))
    return [(name, spec) for _, name, spec, _ in parts if name is not None]


@each_catalogue
def test_a_catalogue_is_complete_and_compiled(qapp, template, code):
    kept = read(FOLDER / f"{code}.ts")
    assert set(kept) == {
        key for key in read(template) if code != SOURCE_LANGUAGE or COUNT.search(key[1])
    }
    compiled = QTranslator()
    assert compiled.load(str(FOLDER / f"{code}.qm"))
    for (context, source), translation in kept.items():
        texts = {form.text for form in forms(translation)}
        assert all(texts) and not translation.get("type"), source
        counts = range(112) if COUNT.search(source) else [-1]
        assert {compiled.translate(context, source, None, n) for n in counts} == texts


@each_catalogue
def test_a_catalogue_uses_only_the_fields_and_the_grammar_that_there_are(code):
    known = {*grammar_of(code).forms, WordList.ANY, ""}
    for (_, source), translation in read(FOLDER / f"{code}.ts").items():
        given = dict(fields(COUNT.sub("{count}", source)))
        for text in (form.text or "" for form in forms(translation)):
            assert COUNT.search(source) or not COUNT.search(text), text
            for name, spec in fields(text):
                assert name in given, text
                assert spec == given[name] or set(spec.split(",")) <= known, text


def test_every_language_gives_itself_a_name_of_its_own(qapp):
    names = language.language_names()
    assert (names["hu"], names["en"]) == ("Magyar", "English")
    assert len(set(names.values())) == len(language_codes())


@pytest.mark.parametrize(
    ("code", "expected"), [("en", "0 points|1 point|2 points"), ("hu", "0 pont|1 pont|2 pont")]
)
def test_a_count_picks_its_plural_form(prefs, code, expected):
    language.set_language(code)
    assert "|".join(map(points_text, range(3))) == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "1 unit|2 units|1.0 units|0.3 units"),
        ("hu", "1 egység|2 egység|1,0 egység|0,3 egység"),
    ],
)
def test_an_amount_of_score_is_whole_or_has_one_decimal(prefs, code, expected):
    language.set_language(code)
    assert "|".join(map(units_text, (1, -2, 1.0, -0.26))) == expected


def test_the_score_is_not_in_points_and_points_are_not_scored():
    of_the_score = {
        "HistoryColumns",
        "Matches",
        "People",
        "PlayScore",
        "SettingsMatch",
        "Statistics",
    }
    for (context, source), translation in read(FOLDER / "hu.ts").items():
        assert not re.search(r"(?i)\bscor\w+ (\w+ ){1,2}points", source)
        if context in of_the_score:
            assert "points" not in source and "pont" not in forms(translation)[0].text.lower()


def test_a_count_does_not_hide_a_translation_that_has_no_plural_forms(prefs):
    language.set_language("hu")
    assert Message("People", "You")(5) == "Te"


@pytest.mark.parametrize(
    ("system", "expected"), [("hu_HU", "hu"), ("en_GB", "en"), ("zu_ZA", "en")]
)
def test_the_language_follows_the_system(prefs, monkeypatch, system, expected):
    monkeypatch.setattr(language.QLocale, "system", lambda: QLocale(system))
    language.set_language("")
    assert language.language() == expected


def test_the_language_is_switched_in_the_middle_of_a_deal_qts_own_buttons_too(plain_window, qtbot):
    sit(plain_window, deal := dealt("", ""))
    plain_window.prefs[LANGUAGE] = "hu"
    qtbot.waitUntil(
        lambda: bool(plain_window.page.dialog and plain_window.page.dialog.title.text() == "Licit")
    )
    assert plain_window.controller.deal == deal
    assert plain_window.menuBar().actions()[0].text() == "&Játék"
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, plain_window)
    assert box.buttons()[0].text().replace("&", "").startswith("Mégse")
