import shutil
import sys
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from alsos_qt.storage import history, statistics
from alsos_qt.storage.record_file import read_record
from alsos_qt.storage.selection import Selection
from tests.storage.files import SAMPLES, run_sql
from tests.storage.sittings import TABLES, finished, moments, played_out, step, under_way


@pytest.mark.parametrize("table", TABLES)
def test_every_moment_of_a_match_comes_back_as_it_was(store, table):
    for sitting in moments(4, *table, stake_ultimo=7, kontra_limit=5):
        assert store.save(sitting)
        assert store.load(sitting.key) == sitting


def test_a_new_match_leaves_the_unfinished_one(open_store):
    first, second, over = under_way(1), under_way(2, "classic", 3), finished(3)
    store = open_store()
    for sitting in (first, second, over):
        store.save(sitting)
    store.close()
    store = open_store()
    assert [store.load(row.key) for row in history.unfinished(store)] == [second, first]


def test_aid_that_is_noted_late_reaches_the_history(store):
    sitting = finished(1)
    store.save(sitting)
    store.save(replace(sitting, aided=frozenset({0})))
    assert len(history.deal_ids(store, Selection(aided=True))) == 1


def test_an_abandoned_match_keeps_its_finished_deals(store):
    sitting, fresh = under_way(1), next(moments(2))
    for each in (sitting, fresh):
        store.save(each)
        assert store.abandon(each.key)
    assert history.unfinished(store) == []
    assert len(history.match_ids(store, Selection(outcome="abandoned"))) == 1
    assert len(history.deal_ids(store, Selection())) == 1


def test_a_garbled_match_is_not_loaded_and_hides_no_other(store):
    garbled, sound = under_way(1), under_way(2)
    store.save(garbled)
    store.rows("UPDATE deals SET actions = 'play XX'")
    store.rows("UPDATE matches SET levels = '['")
    store.save(sound)
    assert store.load(garbled.key) is None
    assert [row.key for row in history.unfinished(store)] == [sound.key]


def test_a_deleted_match_leaves_nothing_of_itself_and_takes_no_other(store):
    gone, also_gone, kept = finished(1), under_way(2), finished(3)
    for sitting in (gone, also_gone, kept):
        store.save(sitting)
    store.keep_losses(gone.match.deal, {"play": 1})
    assert store.delete(history.match_ids(store, Selection(), rising=True)[:1], [also_gone.key])
    assert [store.load(each.key) for each in (gone, also_gone, kept)] == [None, None, kept]
    assert len(history.deal_ids(store, Selection())) == len(kept.match.deals)
    assert store.rows("SELECT * FROM losses") == store.rows("PRAGMA foreign_key_check") == []


def test_sqlite_is_asked_for_the_full_fsync_of_macos(store):
    assert store.rows("PRAGMA fullfsync") == store.rows("PRAGMA checkpoint_fullfsync") == [(1,)]


def test_on_macos_the_backup_is_flushed_from_the_drives_cache(store, folder, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(
        F_FULLFSYNC=51, fcntl=lambda file, what: asked.append((file.name, what))
    )
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr("alsos_qt.storage.folder.sys", SimpleNamespace(platform="darwin"))
    assert store.folder.back_up()
    assert asked == [(str(folder / "games-draft.sqlite"), 51)]


def test_a_database_of_version_2_opens_whole(folder, open_store):
    folder.mkdir()
    shutil.copy(SAMPLES / "version-2.sqlite", folder / "games.sqlite")
    store = open_store()
    untouched, retried, first = (store.load(row.key) for row in history.unfinished(store))
    assert first == replace(read_record(SAMPLES / "format-1-classic.alsos"), key=first.key)
    assert [store.exposure.is_fresh(each) for each in (untouched, retried)] == [True, False]
    assert statistics.overall(store, Selection()) == (5, 4, 102, 58.5)
    progress = store.progress
    assert (progress.finished, progress.steps) == ({"pack", "tricks"}, {"trumps": 3})
    assert progress.tally("count") == (7, 4, 3)
    assert store.save(played_out(retried))
    assert statistics.overall(store, Selection()) == (5, 4, 102, 58.5)
    assert store.load(untouched.key) is None


@pytest.mark.parametrize("column", ["pack", "actions", "aided", "match"])
@pytest.mark.parametrize("value", ["x''", "x'00ff'", "1.5"])
def test_a_garbled_value_does_not_stop_the_upgrade(folder, open_store, column, value):
    folder.mkdir()
    shutil.copy(SAMPLES / "version-1.sqlite", folder / "games.sqlite")
    run_sql(folder / "games.sqlite", f"UPDATE deals SET {column} = {value} WHERE id = 1")
    store = open_store()
    assert store.trouble is None
    assert store.load(history.unfinished(store)[0].key)


def test_a_database_of_version_1_is_read_where_it_cannot_be_upgraded(folder, open_store, read_only):
    folder.mkdir()
    shutil.copy(SAMPLES / "version-1.sqlite", folder / "games.sqlite")
    with read_only():
        store = open_store()
        (row,) = history.unfinished(store)
        assert not store.save(step(store.load(row.key), Random(1)))
        assert not store.exposure.is_fresh(store.load(row.key).only(0))
        assert statistics.overall(store, Selection()) == (4, 3, 92, 58.5)
        store.close()
    assert (folder / "games.sqlite").read_bytes() == (SAMPLES / "version-1.sqlite").read_bytes()


def test_a_database_of_version_1_opens_whole(folder, open_store):
    folder.mkdir()
    shutil.copy(SAMPLES / "version-1.sqlite", folder / "games.sqlite")
    store = open_store()
    (row,) = history.unfinished(store)
    sitting = store.load(row.key)
    assert sitting == replace(read_record(SAMPLES / "format-1-classic.alsos"), key=row.key)
    assert statistics.overall(store, Selection()) == (4, 3, 92, 58.5)
    assert statistics.losses(store, Selection()).by_phase == {"play": [1.5]}
    assert store.save(step(sitting, Random(1)))
