"""Several people at one computer, through the real window."""

import gc
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import QMessageBox
from shiboken6 import isValid

from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.store import Store
from alsos_qt.ui import preferences
from alsos_qt.ui.folders import data_folder
from alsos_qt.ui.home.page import HomePage
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.match_setup import NAMES
from alsos_qt.ui.play.profiles import (
    add_profile,
    all_profiles,
    delete_profile,
    last_profile,
    profile_numbers,
    reconcile_profiles,
)
from alsos_qt.ui.play.rule_sets import rule_sets
from alsos_qt.ui.preferences import LANGUAGE, PROFILES, TEXT_SIZE, Preferences, Setting
from alsos_qt.ui.profiles.dialog import ProfileDialog
from alsos_qt.ui.profiles.page import ProfilesPage
from alsos_qt.ui.settings.dialog import SettingsDialog
from alsos_qt.ui.shell import app
from alsos_qt.ui.text.language import language
from tests.storage.sittings import finished, under_way

PLAYED = finished(1)


@pytest.fixture
def program(prefs, monkeypatch):
    """The application, whose `window` is replaced when the players change."""
    monkeypatch.setattr("alsos_qt.ui.shell.error_handler.ErrorHandler.started", lambda _: None)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    prefs[NAMES[0]] = "Győző"
    program = app.application()
    yield program
    if program.window:
        program.window.close()
        program.window.deleteLater()
    program.window = None
    settle()


def settle():
    for _ in range(3):
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def answer(window, text):
    (box,) = (each for each in window.findChildren(QMessageBox) if each.isVisible())
    next(each for each in box.buttons() if each.text() == text).click()
    settle()


def names(prefs):
    return [each.name for each in all_profiles(prefs)]


def save_name(window, name):
    window.prefs[NAMES[0]] = name
    window.settings_saved.emit()
    settle()


def type_name(window, name):
    window.go(routes.Settings())
    dialog = window.findChild(SettingsDialog)
    dialog.pages[2].names[0].setText(name)
    dialog.accept()
    settle()


def test_a_newcomer_gets_a_window_of_their_own_and_the_old_one_is_gone(program, prefs):
    window, going = app.open_window(ask=True), under_way(2)
    assert isinstance(window.page, HomePage)  # alone, nobody is asked
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(window.minimumSize())
    window.seating.resume(going)
    window.go(routes.StartScreen())
    window.page.chip.click()
    window.page.free_place.click()
    dialog = window.findChild(ProfileDialog)
    for name, complaint in ((" \u200b\t", "type a name"), (" GYŐZŐ ", "already")):
        dialog.name.setText(name)
        dialog.accept()
        assert complaint in dialog.complaint.text()
    dialog.name.setText(" " * 30 + "Panni  & <b>\n")
    dialog.language.setCurrentText("Magyar")
    dialog.text_size.setCurrentIndex(2)
    dialog.accept()
    height = window.height()
    settle()
    new = program.window
    assert not isValid(window)
    assert (new.isVisible(), new.height(), new.store.database.trouble) == (True, height, None)
    assert new.page.chip.accessibleName() == "Panni & <b>"
    assert (language(), new.prefs[TEXT_SIZE], new.store.history.has_matches()) == ("hu", 140, False)
    new.go(routes.Profiles())
    new.page.places[1].click()
    settle()
    assert (language(), program.window.prefs[TEXT_SIZE]) == ("en", 100)
    assert [row.key for row in program.window.store.history.unfinished()] == [going.key]


def test_several_are_asked_at_the_start_and_enter_takes_the_last(program, prefs, qtbot):
    add_profile(prefs, "Panni", "lili")
    first = app.open_window(2)
    assert isinstance(first.page, HomePage)
    first.close()
    first.deleteLater()
    window = app.open_window(ask=True)
    assert isinstance(window.page, ProfilesPage)
    assert window.focusWidget() is window.page.places[2]
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    assert isinstance(window.page, HomePage)


def test_the_first_may_delete_themselves_but_the_last_may_not(program, prefs):
    add_profile(prefs, "Panni", "lili")
    Preferences(profile=2)[LANGUAGE] = "en"
    window = app.open_window(ask=True)
    window.store.matches.save(PLAYED)
    for text, left in (("Cancel", [1, 2]), ("Delete", [2])):
        window.page.edit_buttons[1].click()
        window.findChild(ProfileDialog).delete_button.click()
        answer(window, text)
        assert profile_numbers(prefs) == left
    window = program.window
    assert (window.prefs.profile, window.store.matches.load(PLAYED.key)) == (2, None)
    assert prefs[NAMES[0]] == ""
    window.page.edit_buttons[2].click()
    assert not window.findChild(ProfileDialog).delete_button.isVisible()


def test_a_new_name_is_asked_about_only_where_it_would_inherit_something(program, prefs):
    window = app.open_window()
    save_name(window, "Gyozo bacsi")
    window.store.matches.save(PLAYED)
    save_name(window, "Győző bácsi")
    assert not window.findChildren(QMessageBox)
    save_name(window, "Nagypapa")
    answer(window, "No, it is still me")
    assert names(prefs) == ["Nagypapa"]
    type_name(window, "Panni")
    answer(window, "Yes, somebody new")
    window = program.window
    assert (names(prefs), window.prefs.profile) == (["Nagypapa", "Panni"], 2)
    assert window.store.statistics.overall(Selection()).times == 0
    save_name(window, "nagypapa")
    answer(window, "Let Nagypapa play")
    assert names(prefs) == ["Nagypapa", "Panni"]
    assert program.window.store.statistics.overall(Selection()).times


def test_a_switch_that_would_lose_a_match_asks_first(program, prefs):
    add_profile(prefs, "Panni", "lili")
    with closing(Store(data_folder())):  # another copy is open
        window = app.open_window(ask=True)
        window.store.matches.save(PLAYED)
        window.page.places[2].click()
        answer(window, "Stay")
        assert program.window is window
        assert not delete_profile(window.prefs, window.store, 2)


def test_without_the_settings_everybody_is_found_again_and_no_number_comes_back(program, prefs):
    for name in ("Panni", "Ede"):
        add_profile(prefs, name, "lili")
    with closing(Store(data_folder(), profile=2)) as store:
        reconcile_profiles(second := Preferences(profile=2), store)
        assert delete_profile(second, store, 1)
        assert delete_profile(second, store, 3)
        store.matches.save(PLAYED)
    prefs._store.clear()
    window = app.open_window(ask=True)
    assert all_profiles(prefs) == [(2, "Panni", "lili")]
    assert window.store.matches.holds(PLAYED.key)
    assert add_profile(prefs, "Ede", "bandi").number == 4


@pytest.mark.parametrize("garbled", [[], [0, -3, "2", None, 10**30, True], [1, 1]])
def test_a_garbled_list_leaves_the_first(prefs, garbled):
    prefs[PROFILES] = garbled
    assert profile_numbers(prefs) == [1]


def test_the_settings_from_before_profiles_are_the_firsts_but_the_rule_sets_are_everybodys(qapp):
    samples = Path(__file__).parents[1] / "settings"
    data_folder().mkdir(parents=True, exist_ok=True)
    shutil.copy(samples / "settings-1.ini", data_folder() / "settings.ini")
    first = Preferences()
    second = Preferences(profile=add_profile(first, "Panni", "lili").number)
    own = [each for each in vars(preferences).values() if isinstance(each, Setting)]
    own = [each for each in (*own, *NAMES[1:]) if not each.shared]
    assert sum(first[each] != each.default for each in own) >= 2
    fresh = [each for each in own if each is not TEXT_SIZE]  # a new player begins in that
    assert [second[each] for each in fresh] == [each.default for each in fresh]
    assert rule_sets(second) == rule_sets(first)
    assert any(each.is_changed for each in rule_sets(second))


def test_a_settings_file_with_two_profiles_opens_whole(qapp):
    data_folder().mkdir(parents=True)
    sample = Path(__file__).parents[1] / "settings" / "settings-1-profiles.ini"
    shutil.copy(sample, data_folder() / "settings.ini")
    first, second = Preferences(), Preferences(profile=2)
    assert all_profiles(first) == [(1, "Győző", "vince"), (2, "Zsófi", "lili")]
    assert (first[TEXT_SIZE], second[TEXT_SIZE], second[LANGUAGE]) == (140, 100, "hu")
    assert last_profile(first) == 2


def test_a_new_player_begins_in_the_letters_of_whoever_adds_them(prefs):
    prefs[TEXT_SIZE] = 140
    added = add_profile(prefs, "Zsófi", "lili")
    assert Preferences(profile=added.number)[TEXT_SIZE] == 140
