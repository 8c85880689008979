import sqlite3
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from alsos_qt.ai import make_player
from alsos_qt.storage.records.files import read_record
from alsos_qt.storage.store import Store
from alsos_qt.ui.play.match_setup import PLAYERS
from alsos_qt.ui.play.rule_sets import RULE_SET, options_setting
from alsos_qt.ui.shell.autoplay import play_deal, wait_for_turn
from alsos_qt.ui.shell.error_handler import ErrorHandler
from tests.storage.sittings import finished, under_way
from tests.ui.gestures import banner, cells, choose, dialog, feature, press


def start(window):
    """A new match, with one move of the player's made."""
    window.seating.new_match()
    wait_for_turn(window.table_page)
    assert window.controller.act(window.controller.deal.legal_actions()[-1])
    wait_for_turn(window.table_page)
    return window.controller.sitting


@pytest.mark.parametrize(("preset", "players"), [("house", 2), ("classic", 3)])
def test_the_disk_holds_the_match_at_every_turn(window, alsos_home, preset, players):
    window.prefs[RULE_SET], window.prefs[PLAYERS] = preset, players
    key = start(window).key

    def look():
        with closing(Store(alsos_home)) as onlooker:
            assert onlooker.matches.load(key) == window.controller.sitting

    play_deal(window.table_page, make_player("beginner", seed=1), look)


def test_continue_returns_to_the_same_turn_under_the_same_rules(open_window):
    first = open_window()
    first.prefs[options_setting("house")] = {"stake_game": 3}
    sitting = start(first)
    first.prefs[options_setting("house")] = {}
    first.close()
    window = open_window()
    press(window.page, "Continue")
    wait_for_turn(window.table_page)
    assert window.controller.sitting == sitting
    assert window.controller.match.rules.stake("game") == 3


def test_an_earlier_match_waits_among_the_unfinished_until_it_is_abandoned(window):
    window, older, newer = window, start(window), start(window)
    choose(window, "Unfinished matches")
    assert len(cells(window.page.view)) == 2
    press(window.page, "Abandon")
    press(dialog(), "Keep it")
    assert len(cells(window.page.view)) == 2
    press(window.page, "Abandon")
    press(dialog(), "Abandon it")
    choose(window, "Continue")
    assert window.controller.sitting == older
    assert window.store.matches.load(newer.key) is None


def test_a_new_match_says_that_the_unfinished_one_is_kept(open_window):
    first = open_window()
    first.seating.play(finished(1))
    start(first)
    assert banner(first) == ""
    start(first)
    assert "earlier match is kept" in banner(first)
    first.close()
    second = open_window()
    press(second.page, "Continue")
    assert banner(second) == ""
    second.close()
    start(third := open_window())
    assert "earlier match is kept" in banner(third)


def test_damage_is_told_and_escape_restores_the_backup(open_window, alsos_home, qtbot):
    first = open_window()
    sitting = start(first)
    first.close()
    (alsos_home / "games.sqlite").write_bytes(b"rubbish")
    window = open_window()
    assert "is damaged. There is a good backup" in dialog().text()
    qtbot.keyClick(dialog(), Qt.Key.Key_Escape)
    assert banner(window) == "The backup is restored."
    assert window.windowTitle() == "Alsós"
    press(window.page, "Continue")
    assert window.controller.sitting == sitting


def test_with_newer_data_the_game_goes_on_and_says_that_it_is_not_saving(open_window, alsos_home):
    open_window().close()
    with closing(sqlite3.connect(alsos_home / "games.sqlite")) as db:
        db.execute("PRAGMA user_version = 2000")
    window = open_window()
    assert "from a newer Alsós" in banner(window)
    assert window.windowTitle() == "Alsós (not saving)"
    start(window), start(window)
    assert len(window.store.history.unfinished()) == 2
    choose(window, "Statistics")
    assert window.page.shown.accessibleName().startswith("The slate is clean")


def test_a_second_copy_says_so_and_takes_over_when_the_first_quits(open_window):
    first, second = open_window(), open_window()
    assert "already open in another window" in banner(second)
    first.close()
    sitting = start(second)
    assert banner(second) == "The game is being saved again."
    second.close()
    assert open_window().store.matches.load(sitting.key) == sitting


def test_an_error_shows_one_calm_dialog_and_logs_a_record(window, alsos_home, monkeypatch):
    window.seating.play(under_way(1))
    wait_for_turn(window.table_page)
    monkeypatch.setattr(sys, "excepthook", lambda *_: None)
    feature(window, ErrorHandler).started()
    for _ in range(3):
        QTimer.singleShot(0, lambda: 1 / 0)
        QApplication.processEvents()
    (log,) = (alsos_home / "logs").iterdir()
    assert str(log) in dialog().text()
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert read_record(log).match == window.controller.match
    press(dialog(), "Go on")
    assert dialog() is None
