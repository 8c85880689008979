"""The screens say with whom a match is, or will be, played."""

from dataclasses import replace

from PySide6.QtWidgets import QAbstractButton, QApplication

from alsos_qt.ui.history.columns import unfinished_columns
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.faces import choose_opponents
from alsos_qt.ui.play.match_setup import chosen_names
from alsos_qt.ui.play.profiles import add_profile
from alsos_qt.ui.preferences import LANGUAGE, TEXT_SIZE, Preferences
from alsos_qt.ui.settings.draft import Draft
from alsos_qt.ui.settings.match_settings import MatchSettings
from tests.storage.sittings import under_way


def door(window):
    window.go(routes.Regulars())
    window.go(routes.StartScreen())
    QApplication.processEvents()
    buttons = window.page.findChildren(QAbstractButton)
    return {each.text(): each for each in buttons if each.isVisible()}


def test_continue_names_its_opponents_and_the_awning_those_of_a_new_match(window):
    choose_opponents(window.prefs, ["puller"])
    assert window.page.awning == "Kálmán is waiting for you"
    sitting = under_way(1, level="novice")
    window.store.matches.save(sitting)
    assert door(window)["Continue"].detail == f"against {sitting.names[1] or 'Pista'}"
    assert window.page.awning == "New match: Kálmán"


def test_a_round_is_told_from_a_match_and_the_way_to_both_stays(window):
    window.store.matches.save(under_way(1))
    window.store.matches.save(replace(under_way(2), key="duplicate-1"))
    assert door(window)["Continue"].detail == "your duplicate round"
    how_far = unfinished_columns(window.prefs)[2]
    rows = window.store.history.unfinished()
    assert [how_far.text(row).startswith("Round") for row in rows] == [True, False]
    window.prefs[LANGUAGE], window.prefs[TEXT_SIZE] = "hu", 140
    window.resize(1024, 640)
    assert "Félbehagyott játszmák" in door(window)


def test_an_added_player_begins_against_the_weakest(prefs):
    added = Preferences(profile=add_profile(prefs, "Panni", "lili").number)
    assert chosen_names(added, 3) == ("Panni", "Pista", "Dezső")


def test_the_second_opponent_is_offered_under_the_name_that_he_will_bear(prefs, qtbot):
    choose_opponents(prefs, ["club"])
    qtbot.addWidget(tab := MatchSettings(Draft(prefs)))
    assert [each.currentText() for each in tab.levels.values()] == ["Ilonka (hard)", "Dezső (hard)"]


def test_the_marks_before_a_regular_are_explained(window):
    window.go(routes.Regulars())
    chair = window.page.room.chairs["master"]
    assert "0 of 3" in chair.toolTip() and "0 of 3" in chair.accessibleDescription()
