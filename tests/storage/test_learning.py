import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from alsos_qt.storage.database.trouble import Trouble
from alsos_qt.storage.repositories.learning import MOST_OWED, DrillScore
from alsos_qt.storage.repositories.learning_file import FILE_NAME, import_file
from tests.storage.files import SAMPLES, overwrite_table

VERSION_1 = (SAMPLES / "learning-1.json").read_text("utf-8")
IN_THE_SAMPLE = {"pack", "tricks"}, {"trumps": 3}, DrillScore(7, 4, 3)


def state(store):
    return store.progress.finished, store.progress.steps, store.progress.drill_score("count")


@pytest.fixture
def start(folder, open_store):
    """Opens the store as the program does, in a folder where the first release left its file."""
    folder.mkdir()
    (folder / FILE_NAME).write_text(VERSION_1)

    def started():
        store = open_store()
        assert import_file(folder, store.progress) is None
        return store

    return started


def test_the_first_releases_file_moves_into_the_database_whole(start, folder, open_store):
    shutil.copy(SAMPLES / "version-1.sqlite", folder / "games.sqlite")
    start().close()
    assert (folder / FILE_NAME).read_text() == VERSION_1
    (folder / FILE_NAME).unlink()
    assert state(open_store()) == IN_THE_SAMPLE


def test_the_file_is_counted_in_once(start):
    store = start()
    store.progress.reach("trumps", 1)
    store.progress.answer("count", True)
    store.close()
    assert state(start()) == ({"pack", "tricks"}, {"trumps": 1}, DrillScore(8, 5, 2))


def test_what_the_first_release_adds_later_is_counted_in_too(start, folder):
    store = start()
    store.progress.finish("trumps")
    store.close()
    (folder / FILE_NAME).write_text(VERSION_1.replace('"pack"', '"pack", "bela"'))
    assert state(start()) == ({"pack", "tricks", "trumps", "bela"}, {}, DrillScore(7, 4, 3))


def test_every_change_is_there_at_the_next_start(open_store):
    store = open_store()
    store.progress.reach("pack", 2)
    store.progress.finish("pack")
    store.progress.reach("tricks", 1)
    store.progress.answer("count", False)
    assert not store.progress.unsaved
    store.close()
    assert state(open_store()) == ({"pack"}, {"tricks": 1}, DrillScore(1, 0, 2))


@pytest.mark.parametrize("quits_first", [0, 1])
def test_two_copies_lose_nothing_of_each_other(start, quits_first):
    first, second = copies = start(), start()
    assert second.database.trouble is Trouble.SECOND_COPY
    first.progress.finish("trumps")
    second.progress.answer("count", True)
    first.progress.answer("count", False)
    second.progress.finish("bela")
    both = {"pack", "tricks", "trumps", "bela"}, {}, DrillScore(9, 5, 4)
    assert state(first) == state(second) == both
    copies[quits_first].close()
    copies[1 - quits_first].close()
    assert state(start()) == both


def test_a_miss_is_paid_off_by_two_right_answers():
    assert DrillScore().after(False).after(True).owed == 1
    assert DrillScore().after(False).after(True).after(True).after(True) == DrillScore(4, 3, 0)
    assert DrillScore(owed=MOST_OWED).after(False).owed == MOST_OWED


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff\xfe\x00",
        b"[]",
        b"[" * 100_000,
        VERSION_1[:60].encode(),
        VERSION_1.replace('"trumps": 3', '"trumps": -1').encode(),
        json.dumps(json.loads(VERSION_1) | {"finished": "pack"}).encode(),
        VERSION_1.replace('"owed": 3', '"owed": "3"').encode(),
    ],
    ids=range(8),
)
def test_a_damaged_file_is_kept_under_another_name(store, folder, content):
    store.progress.finish("bela")
    (folder / "learning.damaged-1.json").write_text("older")
    (folder / FILE_NAME).write_bytes(content)
    assert import_file(folder, store.progress).read_bytes() == content
    assert (folder / "learning.damaged-1.json").read_text() == "older"
    assert store.progress.finished == {"bela"}


def test_a_file_of_an_unknown_version_is_left_alone(start, folder):
    (folder / FILE_NAME).write_text(content := json.dumps({"version": 2, "anything": 1}))
    assert start().progress.finished == set()
    assert (folder / FILE_NAME).read_text() == content


def test_beside_a_newer_database_learning_goes_on_in_memory(start, folder):
    with closing(sqlite3.connect(folder / "games.sqlite")) as db:
        db.execute("PRAGMA user_version = 99")
    before, store = (folder / "games.sqlite").read_bytes(), start()
    store.progress.finish("bela")
    assert store.progress.unsaved
    assert store.progress.finished == {"pack", "tricks", "bela"}
    store.close()
    assert (folder / "games.sqlite").read_bytes() == before


def test_a_read_only_folder_loses_nothing_and_saving_resumes(start, folder, read_only):
    shutil.copy(SAMPLES / "version-1.sqlite", folder / "games.sqlite")
    with read_only():
        store = start()
        store.progress.answer("count", True)
        assert (store.progress.unsaved, store.database.trouble) == (True, Trouble.UNWRITABLE)
        assert store.progress.drill_score("count") == DrillScore(8, 5, 2)
    store.progress.finish("trumps")
    assert (store.progress.unsaved, store.database.trouble) == (False, None)
    store.close()
    assert state(start()) == ({"pack", "tricks", "trumps"}, {}, DrillScore(8, 5, 2))


@pytest.mark.parametrize("from_backup", [True, False])
def test_progress_since_the_backup_is_salvaged_from_a_damaged_file(start, folder, from_backup):
    start().close()
    backup = (folder / "games-backup.sqlite").read_bytes()
    store = start()
    store.progress.finish("trumps")
    store.progress.answer("count", True)
    store.close()
    (folder / "games-backup.sqlite").write_bytes(backup)
    overwrite_table(folder / "games.sqlite", "matches")
    store = start()
    store.progress.answer("count", True)
    store.recovery.recover(from_backup)
    store.close()
    assert state(start()) == ({"pack", "tricks", "trumps"}, {}, DrillScore(9, 6, 1))


def test_a_backup_from_before_the_move_gets_the_file_again(start, folder):
    start().close()
    shutil.copy(SAMPLES / "version-1.sqlite", folder / "games-backup.sqlite")
    (folder / "games.sqlite").write_bytes(b"rubbish")
    store = start()
    store.recovery.recover(from_backup=True)
    store.close()
    assert state(start()) == IN_THE_SAMPLE


def test_a_garbled_row_costs_only_itself(start):
    store = start()
    store.database.rows("UPDATE lessons SET step = 'x'")
    store.database.rows("UPDATE drills SET owed = -5")
    assert state(store) == ({"pack", "tricks"}, {}, DrillScore())
