"""Exporting and deleting matches, in the window and by `alsos export`."""

import errno
import shutil
from contextlib import closing
from itertools import count
from pathlib import Path
from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressDialog

from alsos_qt import cli
from alsos_qt.storage import history
from alsos_qt.storage.export import Export
from alsos_qt.storage.record import write_record
from alsos_qt.storage.record_file import read_record
from alsos_qt.storage.selection import Selection
from alsos_qt.storage.store import Store
from alsos_qt.ui.history.columns import match_sheet
from alsos_qt.ui.history.feature import HistoryFeature
from alsos_qt.ui.widgets.file_chooser import LAST_FOLDER
from alsos_qt.ui.widgets.job import Job
from tests.storage.files import SAMPLES, overwrite_table, run_sql
from tests.storage.sittings import finished, under_way
from tests.ui.gestures import answer_file_dialog, banner, cells, choose, dialog, feature, press

SITTINGS = [finished(1), under_way(2, "classic", 3), under_way(3), finished(4).with_aid()]


def exported(folder):
    return {write_record(read_record(path)) for path in folder.iterdir()}


@pytest.fixture
def stored(alsos_home):
    with closing(Store(alsos_home)) as store:
        for sitting in SITTINGS:
            store.save(sitting)
        store.abandon(SITTINGS[2].key)
    return alsos_home / "games.sqlite"


@pytest.fixture
def window(stored, open_window):
    return open_window()


@pytest.mark.parametrize("window_open", [False, True])
def test_the_command_writes_every_match(stored, open_window, tmp_path, capsys, window_open):
    if window_open:
        open_window()
    folder = tmp_path / "Győző" / "játszmái"
    for _ in range(2):
        assert cli.main(["export", str(folder)]) == 0
        assert capsys.readouterr() == (f"4 matches written to {folder}\n", "")
    assert len(list(folder.iterdir())) == 4
    assert exported(folder) == set(map(write_record, SITTINGS))
    with closing(Store(stored.parent)) as store:
        assert not any(map(store.exposure.is_fresh, SITTINGS[1:3]))


def test_the_command_exports_the_first_releases_database(alsos_home, tmp_path):
    alsos_home.mkdir()
    shutil.copy(SAMPLES / "version-1.sqlite", alsos_home / "games.sqlite")
    assert cli.main(["export", str(tmp_path / "out")]) == 0
    assert write_record(read_record(SAMPLES / "format-1-classic.alsos")) in exported(
        tmp_path / "out"
    )


def test_with_nothing_stored_the_command_makes_no_database(alsos_home, tmp_path, capsys):
    assert cli.main(["export", str(tmp_path / "out")]) == 0
    assert capsys.readouterr().out.startswith("0 matches")
    assert not alsos_home.exists()


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (lambda database: database.write_bytes(b"rubbish"), "damaged"),
        (lambda database: overwrite_table(database, "deals"), "damaged"),
        (lambda database: run_sql(database, "PRAGMA user_version = 99"), "newer"),
        (Path.unlink, "missing"),
        (lambda database: (database.parent.parent / "out").touch(), "not a folder"),
    ],
)
def test_the_command_names_an_obstacle_and_changes_nothing(stored, tmp_path, capsys, harm, words):
    harm(stored)
    before = stored.exists() and stored.read_bytes()
    assert cli.main(["export", str(tmp_path / "out")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
    assert (stored.exists() and stored.read_bytes()) == before


def test_the_command_leaves_out_a_damaged_match_and_says_so(stored, tmp_path, capsys):
    run_sql(stored, "UPDATE deals SET actions = 'x' WHERE match = 1")
    assert cli.main(["export", str(tmp_path / "out")]) == 1
    assert capsys.readouterr().err.endswith("damaged matches left out: 1\n")
    assert exported(tmp_path / "out") == set(map(write_record, SITTINGS[1:]))


def test_a_disk_that_fills_up_leaves_no_half_record(stored, tmp_path, capsys, monkeypatch):
    def fill_up(path, data):
        path.write_text("{")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    assert cli.main(["export", str(tmp_path / "out")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "No space left" in line
    assert list((tmp_path / "out").iterdir()) == []


def test_the_menu_exports_every_match_even_one_that_is_not_saved(
    window, open_window, tmp_path, qtbot
):
    second = open_window()
    second.store.save(waiting := under_way(5))
    (folder := tmp_path / "out").mkdir()
    choose(second, "Export all matches…")
    assert "as played with help" in dialog().text()
    press(dialog(), "Export")
    answer_file_dialog(folder)
    qtbot.waitUntil(lambda: dialog() is not None)
    assert "Matches exported: 5" in dialog().text()
    assert exported(folder) == set(map(write_record, [*SITTINGS, waiting]))


def test_an_export_asks_only_while_it_would_give_cards_away(window):
    pack = SITTINGS[1].match.deal.pack
    choose(window, "Export all matches…")
    press(dialog(), "Cancel")
    assert not window.store.exposure.is_given_away(pack)
    window.store.reveal([pack, SITTINGS[2].match.deal.pack])
    choose(window, "Export all matches…")
    assert isinstance(dialog(), QFileDialog)
    dialog().reject()


@pytest.fixture
def stall(monkeypatch):
    """Has the second call of a function wait until its job is stopped."""
    stopped, stop = Event(), Job.stop

    def stop_and_release(job):
        job.cancel()
        stopped.set()
        stop(job)

    def stalling(function):
        calls = count()

        def call(*arguments):
            if next(calls):
                stopped.wait(30)
            return function(*arguments)

        return call

    monkeypatch.setattr(Job, "stop", stop_and_release)
    return stalling


def progress_at(window, qtbot, percent):
    progress = window.findChild(QProgressDialog)
    qtbot.waitUntil(lambda: progress.isVisible() and progress.value() == percent)
    return progress


def test_a_long_export_shows_progress_and_is_cancelled(window, tmp_path, qtbot, monkeypatch, stall):
    monkeypatch.setattr(Export, "_write", stall(Export._write))
    feature(window, HistoryFeature).exports.records(folder := tmp_path / "out")
    progress = progress_at(window, qtbot, 25)
    choose(window, "History")  # the window is not held up
    press(progress, "Cancel")
    assert banner(window) == "The export is cancelled."
    assert exported(folder) == set(map(write_record, SITTINGS[:2]))


def test_escape_cancels_a_long_csv_and_leaves_no_file(window, tmp_path, qtbot, monkeypatch, stall):
    monkeypatch.setattr("alsos_qt.ui.history.exports._ROWS_A_STEP", 2)
    ids = history.match_ids(window.store, Selection())
    feature(window, HistoryFeature).exports.ask_for_csv(ids, stall(history.match_rows), match_sheet)
    answer_file_dialog(tmp_path / "list")
    qtbot.keyClick(progress_at(window, qtbot, 50), Qt.Key.Key_Escape)
    assert banner(window) == "The export is cancelled."
    assert not (tmp_path / "list.csv").exists()


def test_a_folder_that_cannot_be_written_is_told_and_gives_no_cards_away(window, tmp_path):
    (tmp_path / "file").touch()
    feature(window, HistoryFeature).exports.records(tmp_path / "file" / "out")
    assert "cannot be written" in dialog().text()
    assert window.store.exposure.is_fresh(SITTINGS[1])


@pytest.mark.parametrize("command", ["Open record…", "Save record…", "Export all matches…"])
@pytest.mark.parametrize("name", ["gone", "x" * 5000, "locked/inside", "\0"], ids=range(4))
def test_a_last_folder_that_is_out_of_reach_disables_nothing(window, tmp_path, command, name):
    (tmp_path / "locked").mkdir(mode=0)
    window.prefs[LAST_FOLDER] = str(tmp_path / "locked" / ".." / name)
    window.seating.play(SITTINGS[0])
    window.store.reveal(window.store.packs_in_play())  # so that the export asks nothing first
    choose(window, command)
    assert isinstance(dialog(), QFileDialog)
    assert dialog().directory().isReadable()
    dialog().reject()
    (tmp_path / "locked").chmod(0o700)


def test_chosen_matches_are_deleted_from_the_history_after_a_question(window, qtbot):
    window.seating.play(SITTINGS[3])
    choose(window, "History")
    view = window.page.matches.view
    qtbot.keyClick(view, Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    assert window.page.matches.current is None  # so the buttons for one match are off
    press(window.page, "Delete")
    assert "these 2 matches" in dialog().text()
    named = " ".join(dialog().text().split())
    assert all(row[0] in named and row[5] in named for row in cells(view)[:2])
    qtbot.keyClick(dialog(), Qt.Key.Key_Return)
    assert len(history.match_ids(window.store, Selection())) == 4
    press(window.page, "Delete")
    press(dialog(), "Delete")
    assert window.page.matches.count.text() == "Matches: 2"
    assert [window.store.load(each.key) for each in SITTINGS] == [*SITTINGS[:2], None, None]
    assert window.controller.sitting is None


def test_an_unfinished_match_is_deleted_with_its_finished_deals(window):
    before = len(history.deal_ids(window.store, Selection()))
    choose(window, "Unfinished matches")
    press(window.page, "Delete")
    press(dialog(), "Delete")
    assert cells(window.page.view) == []
    assert len(history.deal_ids(window.store, Selection())) == before - 1


def test_a_second_copy_deletes_nothing_and_says_why(window, open_window):
    window = open_window()
    choose(window, "History")
    window.banner.done.emit()
    press(window.page, "Delete")
    press(dialog(), "Delete")
    assert "already open in another window" in banner(window)
    assert len(history.match_ids(window.store, Selection())) == 4


@pytest.mark.parametrize("keys", ["Ctrl+Shift+H", "Ctrl+U"])
def test_a_list_opened_by_its_keys_has_its_first_match_chosen(window, keys):
    pressed = QKeySequence(keys)[0]
    QTest.keyPress(window.windowHandle(), pressed.key(), pressed.keyboardModifiers())
    QApplication.processEvents()
    QTest.keyRelease(window.windowHandle(), pressed.key(), pressed.keyboardModifiers())
    assert getattr(window.page, "matches", window.page).view.chosen_rows() == [0]
