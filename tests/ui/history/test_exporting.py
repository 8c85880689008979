"""Exporting and deleting matches, in the window."""

from itertools import count
from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressDialog

from alsos_qt import cli
from alsos_qt.storage.exports.all_records import Export
from alsos_qt.storage.records.format import write_record
from alsos_qt.storage.repositories import history_rows
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.ui.history.feature import HistoryFeature
from alsos_qt.ui.history.spreadsheets import match_sheet
from alsos_qt.ui.widgets.file_chooser import LAST_FOLDER
from alsos_qt.ui.widgets.job import Job
from tests.storage.exporting import SITTINGS, exported, store_sittings
from tests.storage.sittings import under_way
from tests.ui.gestures import (
    answer_file_dialog,
    banner,
    cells,
    choose,
    dialog,
    feature,
    pick_from_more,
    press,
)


@pytest.fixture
def stored(alsos_home):
    return store_sittings(alsos_home)


@pytest.fixture
def window(stored, open_window):
    return open_window()


def test_the_command_works_while_the_window_is_open(window, tmp_path, capsys):
    assert cli.main(["export", str(folder := tmp_path / "out")]) == 0
    assert capsys.readouterr() == (f"4 matches written to {folder}\n", "")
    assert exported(folder) == set(map(write_record, SITTINGS))
    assert not any(map(window.store.seen_packs.is_fresh, SITTINGS[1:3]))


def test_the_menu_exports_every_match_even_one_that_is_not_saved(
    window, open_window, tmp_path, qtbot
):
    second = open_window()
    second.store.matches.save(waiting := under_way(5))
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
    assert not window.store.seen_packs.is_given_away(pack)
    window.store.seen_packs.reveal([pack, SITTINGS[2].match.deal.pack])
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
    ids = window.store.history.match_ids(Selection())
    feature(window, HistoryFeature).exports.ask_for_csv(
        ids, stall(history_rows.match_rows), match_sheet
    )
    answer_file_dialog(tmp_path / "list")
    qtbot.keyClick(progress_at(window, qtbot, 50), Qt.Key.Key_Escape)
    assert banner(window) == "The export is cancelled."
    assert not (tmp_path / "list.csv").exists()


def test_a_folder_that_cannot_be_written_is_told_and_gives_no_cards_away(window, tmp_path):
    (tmp_path / "file").touch()
    feature(window, HistoryFeature).exports.records(tmp_path / "file" / "out")
    assert "cannot be written" in dialog().text()
    assert window.store.seen_packs.is_fresh(SITTINGS[1])


@pytest.mark.parametrize("command", ["Open record…", "Save record…", "Export all matches…"])
@pytest.mark.parametrize("name", ["gone", "x" * 5000, "locked/inside", "\0"], ids=range(4))
def test_a_last_folder_that_is_out_of_reach_disables_nothing(window, tmp_path, command, name):
    (tmp_path / "locked").mkdir(mode=0)
    window.prefs[LAST_FOLDER] = str(tmp_path / "locked" / ".." / name)
    window.seating.play(SITTINGS[0])
    store = window.store
    store.seen_packs.reveal(store.matches.packs_in_play())  # so that the export asks nothing first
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
    pick_from_more(window.page, "Delete")
    assert "these 2 matches" in dialog().text()
    named = " ".join(dialog().text().split())
    assert all(row[0][-5:] in named and row[2] in named for row in cells(view)[:2])
    qtbot.keyClick(dialog(), Qt.Key.Key_Return)
    assert len(window.store.history.match_ids(Selection())) == 4
    pick_from_more(window.page, "Delete")
    press(dialog(), "Delete")
    assert window.page.matches.count.text() == "2 matches"
    assert [window.store.matches.load(each.key) for each in SITTINGS] == [*SITTINGS[:2], None, None]
    assert window.controller.sitting is None


def test_an_unfinished_match_is_deleted_with_its_finished_deals(window):
    before = len(window.store.history.deal_ids(Selection()))
    choose(window, "Unfinished matches")
    press(window.page, "Delete")
    press(dialog(), "Delete")
    assert cells(window.page.view) == []
    assert len(window.store.history.deal_ids(Selection())) == before - 1


def test_a_second_copy_deletes_nothing_and_says_why(window, open_window):
    window = open_window()
    choose(window, "History")
    window.banner.done.emit()
    pick_from_more(window.page, "Delete")
    press(dialog(), "Delete")
    assert "already open in another window" in banner(window)
    assert len(window.store.history.match_ids(Selection())) == 4


@pytest.mark.parametrize("keys", ["Ctrl+Shift+H", "Ctrl+U"])
def test_a_list_opened_by_its_keys_has_its_first_match_chosen(window, keys):
    pressed = QKeySequence(keys)[0]
    QTest.keyPress(window.windowHandle(), pressed.key(), pressed.keyboardModifiers())
    QApplication.processEvents()
    QTest.keyRelease(window.windowHandle(), pressed.key(), pressed.keyboardModifiers())
    assert getattr(window.page, "matches", window.page).view.chosen_rows() == [0]
