"""A card has one name everywhere, and its suit's sign is for the eye only."""

import re
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QCheckBox
from translations import FOLDER, messages

from alsos_qt.coach.lessons import course
from alsos_qt.coach.lessons.book import source
from alsos_qt.engine import PACK
from alsos_qt.ui.art import theme
from alsos_qt.ui.art.card_art import CardArt
from alsos_qt.ui.preferences import HUNGARIAN_NAMES, LANGUAGE
from alsos_qt.ui.settings.dialog import SettingsDialog
from alsos_qt.ui.shell.autoplay import wait_for_turn
from alsos_qt.ui.text.cards import card_name, card_title
from alsos_qt.ui.text.language import named, set_language
from alsos_qt.ui.text.names import PLACEHOLDER
from alsos_qt.ui.text.signs import SIGNS, unsigned
from alsos_qt.ui.widgets.controls import label
from tests.positions import case, dealt, played_out
from tests.ui.seating import sit
from tests.ui.signs import spoken_signs, with_signs

BY_HAND = re.compile(
    r"\b(?:VIII?|IX|X)s?\b|(?i:\b(?:zöld|tök|piros|makk|ász|király|felső|alsó"
    r"|(?:acorn|bell|heart|ace|king|knave)s?|leaf|(?:under|over|ten|nine|eight|seven)s"
    r"|(?:the|an?|your|trump) (?:under|over|ten|nine|eight|seven)|(?:in|no|of|are) leaves)\b)"
)
# Where a name is the subject: in quotation marks, as the glossary's headword, or a file's name.
EXEMPT = re.compile(r"“[^”]*”|^\| \[\w+\]|^(\?\S+ )?@[^=]*|\S+\.(jpg|png)|\{\w+\}")


def english_texts():
    for lesson in course():
        texts = [lesson.title, lesson.about, *lesson.recap]
        for step in lesson.steps:
            texts += [step.say, step.why, step.done, *(why for _, why in step.wrong)]
            yield from step.labels["en"].split(", ")
        yield from (text["en"] for text in texts)
    yield from source("en").splitlines()
    catalogue = messages(ElementTree.parse(FOLDER / "hu.ts"))
    yield from (text for context, text, _ in catalogue if context != "Names")


def test_no_english_text_spells_a_name_by_hand():
    assert [text for text in english_texts() if BY_HAND.search(EXEMPT.sub("", text))] == []


def test_a_name_that_begins_a_sentence_asks_for_its_capital_and_none_is_given_a_fixed_article():
    for text in english_texts():
        for found in PLACEHOLDER.finditer(text):
            before = text[: found.start()].replace("**", "")
            assert not re.search(r"\b[Aa]n? $", before), text
            assert not re.search(r"[.!?] $", before) or "cap" in (found["forms"] or ""), text


@pytest.mark.parametrize(
    ("hungarian_names", "expected"),
    [
        (False, "Acorn ace, an acorn, leaves, An eight, a nine, unders, tens"),
        (True, "Makk ász, a makk, zöld, An VIII, a IX, alsó cards, Xs"),
    ],
)
def test_the_placeholders_give_the_chosen_names(prefs, hungarian_names, expected):
    set_language("en", hungarian_names)
    text = "{MA:cap}, {suit_M:an}, {suits_Z}, {rank_8:an,cap}, {rank_9:an}, {ranks_U}, {ranks_X}"
    assert named(text) == with_signs(expected)


def test_the_hungarian_names_are_those_of_the_hungarian_language(prefs):
    set_language("en", hungarian_names=True)
    borrowed = list(map(card_name, PACK))
    set_language("hu", hungarian_names=True)
    assert list(map(card_name, PACK)) == borrowed
    assert named("{ranks_A}, {MX:a,t}") == with_signs("ászok, a makk tízest")


def test_the_setting_renames_the_cards_at_the_table_and_on_their_corners(plain_window, qtbot):
    def ace():
        return CardArt(plain_window.prefs).face("ZA", 200).toImage()

    page, english = sit(plain_window, case("click-while-waiting")), ace()
    dialog = SettingsDialog(plain_window, plain_window.prefs)
    dialog.findChild(QCheckBox, HUNGARIAN_NAMES.key).setChecked(True)
    dialog.accept()
    qtbot.waitUntil(lambda: plain_window.page is not page)
    wait_for_turn(page := plain_window.page)
    assert str(page.side.log.rows[-1]) == with_signs("Jenő: zöld ász")
    assert card_title("ZA") == "Zöld ász" and ace() != english


def test_the_setting_is_not_offered_in_hungarian(prefs, open_window):
    prefs[LANGUAGE] = "hu"
    assert not SettingsDialog(open_window(), prefs).findChild(QCheckBox, HUNGARIAN_NAMES.key)


@pytest.mark.parametrize("serif", [False, True])
def test_each_sign_is_a_picture_of_its_own_in_colour(qapp, serif):
    theme.apply_theme()
    pictures = []
    for sign in SIGNS.values():
        pictures.append(image := QImage(40, 40, QImage.Format.Format_RGB32))
        image.fill("white")
        with QPainter(image) as painter:
            painter.setFont(theme.font(2, bold=True, serif=serif))
            painter.drawText(image.rect(), 0, sign)
        assert not image.allGray() and pictures.count(image) == 1


def test_a_label_is_read_out_without_signs_whatever_it_says_later(qapp):
    widget = label(card_name("MA"))
    assert (widget.accessibleName(), unsigned(widget.text())) == ("acorn ace", "acorn ace")
    widget.setText("Pass")
    assert not widget.accessibleName()


@pytest.mark.parametrize("deal", [lambda: dealt("", ""), lambda: case("click-while-waiting")])
def test_a_screen_reader_gets_no_sign_at_the_table(window, deal):
    sit(window, deal())
    assert spoken_signs(window) == []


def test_a_screen_reader_gets_no_sign_in_the_settlement_or_the_score_sheet(window):
    page = sit(window, played_out(dealt("", "", said="take")))
    page.show_score_sheet()
    assert spoken_signs(window) == []
