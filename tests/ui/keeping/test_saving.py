import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from alsos_qt.ai import make_player
from alsos_qt.storage import history
from alsos_qt.storage.record_file import read_record
from alsos_qt.storage.store import Store
from alsos_qt.ui.play.match_setup import OPTIONS, PLAYERS, PRESET
from alsos_qt.ui.shell.autoplay import play_deal, wait_for_turn
from tests.storage.sittings import finished, under_way
from tests.ui.keeping.gestures import banner, cells, choose, dialog, press


def start(keeping):
    """A new match, with one move of the player's made."""
    keeping.window.new_match()
    wait_for_turn(keeping.window.table_page)
    assert keeping.window.controller.act(keeping.window.controller.deal.legal_actions()[-1])
    wait_for_turn(keeping.window.table_page)
    return keeping.window.controller.sitting


@pytest.mark.parametrize(("preset", "players"), [("house", 2), ("classic", 3)])
def test_the_disk_holds_the_match_at_every_turn(keeping, alsos_home, preset, players):
    window = keeping.window
    window.prefs[PRESET], window.prefs[PLAYERS] = preset, players
    key = start(keeping).key

    def look():
        with closing(Store(alsos_home)) as onlooker:
            assert onlooker.load(key) == window.controller.sitting

    play_deal(window.table_page, make_player("beginner", seed=1), look)


def test_continue_returns_to_the_same_turn_under_the_same_rules(launch):
    first = launch()
    first.window.prefs[OPTIONS["house"]] = {"stake_game": 3}
    sitting = start(first)
    first.window.prefs[OPTIONS["house"]] = {}
    first.window.close()
    window = launch().window
    press(window.page, "Continue")
    wait_for_turn(window.table_page)
    assert window.controller.sitting == sitting
    assert window.controller.match.rules.stake("game") == 3


def test_an_earlier_match_waits_among_the_unfinished_until_it_is_abandoned(keeping):
    window, older, newer = keeping.window, start(keeping), start(keeping)
    choose(window, "Unfinished matches")
    assert len(cells(window.page.view)) == 2
    press(window.page, "Abandon")
    press(dialog(), "Keep it")
    assert len(cells(window.page.view)) == 2
    press(window.page, "Abandon")
    press(dialog(), "Abandon it")
    choose(window, "Continue")
    assert window.controller.sitting == older
    assert keeping.store.load(newer.key) is None


def test_a_new_match_says_that_the_unfinished_one_is_kept(launch):
    first = launch()
    first.window.play(finished(1))
    start(first)
    assert banner(first.window) == ""
    start(first)
    assert "earlier match is kept" in banner(first.window)
    first.window.close()
    second = launch()
    press(second.window.page, "Continue")
    assert banner(second.window) == ""
    second.window.close()
    start(third := launch())
    assert "earlier match is kept" in banner(third.window)


def test_no_page_is_imported_before_it_is_opened():
    code = "import sys, alsos_qt.ui.keeping.feature; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    own = [name for name in loaded if name.startswith("alsos_qt.ui.keeping.")]
    assert own
    assert [name for name in own if name.endswith(("_page", "editor", "chart", "tables"))] == []


def test_damage_is_told_and_escape_restores_the_backup(launch, alsos_home, qtbot):
    first = launch()
    sitting = start(first)
    first.window.close()
    (alsos_home / "games.sqlite").write_bytes(b"rubbish")
    window = launch().window
    assert "is damaged. There is a good backup" in dialog().text()
    qtbot.keyClick(dialog(), Qt.Key.Key_Escape)
    assert banner(window) == "The backup is restored."
    assert window.windowTitle() == "Alsós"
    press(window.page, "Continue")
    assert window.controller.sitting == sitting


def test_with_newer_data_the_game_goes_on_and_says_that_it_is_not_saving(launch, alsos_home):
    launch().window.close()
    with closing(sqlite3.connect(alsos_home / "games.sqlite")) as db:
        db.execute("PRAGMA user_version = 2000")
    keeping = launch()
    assert "from a newer Alsós" in banner(keeping.window)
    assert keeping.window.windowTitle() == "Alsós (not saving)"
    start(keeping), start(keeping)
    assert len(history.unfinished(keeping.store)) == 2
    choose(keeping.window, "Statistics")
    assert keeping.window.page.summary.text() == "No deal to count yet."


def test_a_second_copy_says_so_and_takes_over_when_the_first_quits(launch):
    first, second = launch(), launch()
    assert "already open in another window" in banner(second.window)
    first.window.close()
    sitting = start(second)
    assert banner(second.window) == "The game is being saved again."
    second.window.close()
    assert launch().store.load(sitting.key) == sitting


def test_an_error_shows_one_calm_dialog_and_logs_a_record(keeping, alsos_home, monkeypatch):
    keeping.window.play(under_way(1))
    wait_for_turn(keeping.window.table_page)
    monkeypatch.setattr(sys, "excepthook", lambda *_: None)
    keeping.mishaps.start()
    for _ in range(3):
        QTimer.singleShot(0, lambda: 1 / 0)
        QApplication.processEvents()
    (log,) = (alsos_home / "logs").iterdir()
    assert str(log) in dialog().text()
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert read_record(log).match == keeping.window.controller.match
    press(dialog(), "Go on")
    assert dialog() is None
