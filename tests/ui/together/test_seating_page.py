"""Choosing who sits where."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from alsos_qt.storage.sitting import GUEST, Computer, Person
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.match_setup import NAMES
from alsos_qt.ui.play.profiles import add_profile, all_profiles
from alsos_qt.ui.together.party import LAST_COMPANY, NEW, Party
from tests.ui.gestures import choose, press


def seat(page, chair, who):
    page.chairs[chair].seat.click()
    press(QApplication.activePopupWidget(), who)


def test_a_company_is_seated_and_remembered(window):
    choose(window, "Play together…")
    page = window.page
    QTest.keyClicks(page.chairs[0].field, " Grandpa ")
    seat(page, 1, "New person")
    seat(page, 2, "Pista")
    press(page, "Open hands")
    press(page, "Deal the cards")
    assert (page.fault.text(), window.controller.sitting) == ("Type the new person's name.", None)
    QTest.keyClicks(page.chairs[1].field, "<b>Zoe")
    press(page, "Deal the cards")
    sitting = window.controller.sitting
    assert sitting.seats == (Person("Grandpa", 1), Person("<b>Zoe", 2), Computer("novice", "Pista"))
    assert sitting.open_handed
    assert [each.name for each in all_profiles(window.prefs)] == ["Grandpa", "<b>Zoe"]
    window.go(routes.PlayTogether())
    assert (window.page.party.seats(), window.page.open.isChecked()) == (sitting.seats, True)


def test_a_guest_keeps_a_portrait_that_nobody_else_wears(prefs):
    party = Party(prefs)
    assert party.seats()[0].face not in party.free_faces(1)
    party.change(1, name="Cili", face="aranka")
    party.sit_down()
    assert Party(prefs).seats()[1].face == "aranka"


def test_nobody_sits_in_two_chairs(prefs):
    add_profile(prefs, "Lili", "lili")
    party = Party(prefs)
    party.seat(0, Person("", 2))
    assert [each.profile for each in party.chairs] == [2, 1]
    party.seat(2, Person("", 2))
    assert [each.profile for each in party.chairs] == [GUEST, 1, 2]


@pytest.mark.parametrize(
    ("who", "fault"),
    [
        (Computer("club"), "At least two chairs need a person."),
        (Person(" \t", NEW), "Type the new person's name."),
        (Person("lili ", NEW), "The name lili is taken. Please choose another."),
        (Person("ANNA", GUEST), "The name ANNA is taken. Please choose another."),
    ],
)
def test_a_company_that_cannot_play_is_told_why(prefs, who, fault):
    prefs[NAMES[0]] = "Anna"
    add_profile(prefs, "Lili", "lili")
    party = Party(prefs)
    party.seat(1, who)
    assert party.fault() == (fault, 1)


@pytest.mark.parametrize(
    "stored",
    [[7, 1], [1, 1, 1], [None, {}, [3]], ["club", "master", "x"], ["club", 1], [True]],
    ids=str,
)
def test_a_remembered_company_that_is_gone_or_garbled_still_seats_two(prefs, stored):
    prefs[LAST_COMPANY] = stored
    party = Party(prefs)
    assert (sorted(each.profile for each in party.people), party.fault()) == ([GUEST, 1], None)
