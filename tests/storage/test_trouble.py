"""Damage, newer data, a full disk, a folder that cannot be written, and a second copy."""

import os
import sqlite3
from contextlib import closing
from random import Random

import pytest

from alsos_qt.storage import history
from alsos_qt.storage.database import Trouble
from alsos_qt.storage.folder import Folder
from alsos_qt.storage.selection import Selection
from tests.storage.files import PAGE, overwrite_table, run_sql
from tests.storage.sittings import finished, step, under_way


@pytest.fixture
def kept(open_store):
    """A match that an earlier run saved and backed up."""
    store, sitting = open_store(), under_way(1)
    store.save(sitting)
    store.close()
    return sitting


DAMAGES = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: 2 * PAGE + 100],
    "zeroed": lambda data: bytes(len(data)),
    "another file": lambda data: b"Dear diary" * 500,
    "pages overwritten": lambda data: data[:PAGE] + b"\xff" * (len(data) - PAGE),
    "a column renamed": lambda data: data.replace(b"bonus INT", b"bonux INT"),
    "a reference garbled": lambda data: data.replace(b"REFERENCES deals", b"REFERENCES de\xcdls"),
    "a table garbled": lambda data: data.replace(b"CREATE TABLE deals", b"CR\xffATE TABLE deals"),
}


@pytest.mark.parametrize("damage", DAMAGES.values(), ids=DAMAGES)
def test_a_damaged_database_is_set_aside_and_the_backup_offered(folder, open_store, kept, damage):
    database = folder / "games.sqlite"
    damaged = damage(database.read_bytes())
    database.write_bytes(damaged)
    store = open_store()
    assert store.trouble is Trouble.DAMAGED
    assert store.damage.backup is not None
    aside = store.damage.kept_as
    store.recover(from_backup=True)
    assert store.trouble is None
    assert store.load(kept.key) == kept
    assert aside.read_bytes() == damaged


def test_a_declined_backup_is_kept_too(folder, open_store, kept):
    backup = (folder / "games-backup.sqlite").read_bytes()
    (folder / "games.sqlite").write_bytes(b"rubbish")
    store = open_store()
    store.recover(from_backup=False)
    assert store.load(kept.key) is None
    assert store.save(finished(2))
    store.close()
    assert {path.read_bytes() for path in folder.glob("*set-aside*")} == {backup, b"rubbish"}


def test_a_second_damage_does_not_overwrite_the_first(folder, open_store, kept):
    for rubbish in (b"one", b"two"):
        (folder / "games.sqlite").write_bytes(rubbish)
        store = open_store()
        store.recover(from_backup=True)
        store.close()
    assert {path.read_bytes() for path in folder.glob("*set-aside*")} == {b"one", b"two"}


def test_the_backup_is_offered_again_after_quitting_without_an_answer(folder, open_store, kept):
    (folder / "games.sqlite").write_bytes(b"rubbish")
    open_store().close()
    store = open_store()
    assert store.damage.kept_as is None
    store.recover(from_backup=True)
    assert store.load(kept.key) == kept


def test_a_damaged_backup_is_not_offered(folder, open_store, kept):
    (folder / "games.sqlite").write_bytes(b"rubbish")
    overwrite_table(folder / "games-backup.sqlite", "deals")
    assert open_store().damage.backup is None


def test_damage_met_during_play_loses_nothing_of_the_match(folder, open_store, kept):
    overwrite_table(folder / "games.sqlite", "deals")
    store, playing = open_store(), under_way(2)
    told = []
    store.on_trouble = lambda: told.append(store.trouble)
    assert not store.save(playing)
    store.recover(from_backup=True)
    assert told == [Trouble.DAMAGED, None]
    assert store.unsaved == {}
    assert [store.load(each.key) for each in (kept, playing)] == [kept, playing]


def test_hidden_damage_never_replaces_the_good_backup(folder, open_store, kept):
    good = (folder / "games-backup.sqlite").read_bytes()
    overwrite_table(folder / "games.sqlite", "losses")
    store = open_store()
    assert store.save(under_way(2))
    store.close()
    assert (folder / "games-backup.sqlite").read_bytes() == good
    assert open_store().trouble is Trouble.DAMAGED


def test_a_refused_change_surfaces_and_leaves_a_sound_database_in_use(folder, open_store, kept):
    run_sql(
        folder / "games.sqlite",
        "CREATE TRIGGER fault BEFORE INSERT ON matches WHEN new.players = 3"
        " BEGIN SELECT raise(ABORT, 'no'); END",
    )
    store, refused, other = open_store(), under_way(2, "house", 3), under_way(3)
    for sitting in (refused, other):
        with pytest.raises(sqlite3.IntegrityError):
            store.save(sitting)
    assert (store.trouble, store.damage) == (Trouble.REFUSED, None)
    assert list(store.unsaved) == [refused.key]
    assert list(folder.glob("*set-aside*")) == []
    run_sql(folder / "games.sqlite", "DROP TRIGGER fault")
    assert store.save(other)
    assert [store.load(each.key) for each in (kept, refused, other)] == [kept, refused, other]


def test_a_refusal_that_comes_of_a_damaged_index_is_confirmed_as_damage(folder, open_store, kept):
    database = folder / "games.sqlite"
    with closing(sqlite3.connect(database)) as db:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'sqlite_autoindex_results_1'"
        ((page,),) = db.execute(query)
    index = database.read_bytes()[(page - 1) * PAGE : page * PAGE]
    run_sql(database, "DELETE FROM results; DELETE FROM calls; DELETE FROM deals")
    with database.open("r+b") as file:  # the index still lists the result
        file.seek((page - 1) * PAGE)
        file.write(index)
    store = open_store()
    assert not store.save(under_way(2))
    assert store.trouble is Trouble.DAMAGED


@pytest.mark.parametrize("query", ["SELECT nothing FROM matches", "SELEKT 1", "SELECT ?"])
def test_a_wrong_query_raises_in_either_copy(open_store, query):
    for store in (open_store(), open_store()):
        with pytest.raises(sqlite3.Error):
            store.rows(query)
        assert store.damage is None


def test_a_garbled_letter_is_no_damage(folder, open_store, kept):
    run_sql(folder / "games.sqlite", "UPDATE matches SET names = CAST(x'5bff' AS TEXT)")
    store = open_store()
    assert store.load(kept.key).match == kept.match
    assert store.trouble is None


def test_newer_data_is_left_untouched(folder, open_store, kept):
    with closing(sqlite3.connect(folder / "games.sqlite")) as db:
        db.execute("PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    store, playing = open_store(), under_way(2)
    assert store.trouble is Trouble.NEWER_DATA
    assert not store.save(playing)
    assert store.load(playing.key) == playing
    store.close()
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_full_disk_holds_matches_back_until_there_is_room(open_store, kept, monkeypatch):
    roomy = Folder.writer

    def cramped(self):
        db = roomy(self)
        db.execute("PRAGMA max_page_count = 1")  # raised to the present size, and no further
        return db

    monkeypatch.setattr(Folder, "writer", cramped)
    store, sittings = open_store(), [under_way(seed) for seed in range(2, 22)]
    assert not all([store.save(each) for each in sittings])  # noqa: C419
    assert store.trouble is Trouble.DISK_FULL
    assert len(history.unfinished(store)) == 21
    monkeypatch.undo()
    assert store.save(sittings[-1])
    store.close()
    store = open_store()
    assert [store.load(each.key) for each in sittings] == sittings


def test_a_folder_that_cannot_be_made_stops_nothing(tmp_path, open_store):
    (tmp_path / "file").touch()
    store, playing = open_store(tmp_path / "file" / "home"), under_way(1)
    assert not store.save(playing)
    assert store.trouble is Trouble.UNWRITABLE
    assert [store.load(row.key) for row in history.unfinished(store)] == [playing]


@pytest.mark.skipif(os.name != "posix" or os.geteuid() == 0, reason="permissions do not bind")
def test_a_read_only_folder_is_still_read(folder, open_store, kept):
    for path in (*folder.iterdir(), folder):
        path.chmod(0o555)
    store = open_store()
    assert store.load(kept.key) == kept
    assert not store.save(under_way(2))
    assert store.trouble is Trouble.UNWRITABLE
    folder.chmod(0o755)


def test_a_second_copy_reads_but_writes_only_after_the_first_has_quit(open_store, kept):
    first, second, other = open_store(), open_store(), under_way(2)
    assert second.trouble is Trouble.SECOND_COPY
    assert second.load(kept.key) == kept
    assert not second.save(other)
    assert first.load(other.key) is None
    first.close()
    assert second.save(other)
    assert second.trouble is None


def test_a_match_played_on_in_two_copies_is_kept_both_ways(open_store, kept):
    first, second = open_store(), open_store()
    near = step(second.load(kept.key), Random(1))
    far = step(step(step(first.load(kept.key), Random(2)), Random(2)), Random(2))
    first.save(far)
    first.close()
    assert second.save(near)
    both = [second.load(row.key).match for row in history.unfinished(second)]
    assert both == [near.match, far.match]
    rows = history.deal_rows(second, history.deal_ids(second, Selection())).values()
    assert [row.place for row in rows].count(0) == 1
