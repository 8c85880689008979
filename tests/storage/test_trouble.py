"""Damage, newer data, a full disk, a folder that cannot be written, and a second copy."""

import os
import sqlite3
from contextlib import closing
from random import Random

import pytest

from alsos_qt.storage.database.folder import DataFolder
from alsos_qt.storage.database.trouble import Trouble
from alsos_qt.storage.repositories import history_rows
from alsos_qt.storage.repositories.selection import Selection
from tests.storage.files import PAGE, overwrite_table, run_sql
from tests.storage.sittings import finished, step, under_way


@pytest.fixture
def kept(open_store):
    """A match that an earlier run saved and backed up."""
    store, sitting = open_store(), under_way(1)
    store.matches.save(sitting)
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
    assert store.database.trouble is Trouble.DAMAGED
    assert store.database.damage.backup is not None
    aside = store.database.damage.kept_as
    store.recovery.recover(from_backup=True)
    assert store.database.trouble is None
    assert store.matches.load(kept.key) == kept
    assert aside.read_bytes() == damaged


def test_a_declined_backup_is_kept_too(folder, open_store, kept):
    backup = (folder / "games-backup.sqlite").read_bytes()
    (folder / "games.sqlite").write_bytes(b"rubbish")
    store = open_store()
    store.recovery.recover(from_backup=False)
    assert store.matches.load(kept.key) is None
    assert store.matches.save(finished(2))
    store.close()
    assert {path.read_bytes() for path in folder.glob("*set-aside*")} == {backup, b"rubbish"}


def test_a_second_damage_does_not_overwrite_the_first(folder, open_store, kept):
    for rubbish in (b"one", b"two"):
        (folder / "games.sqlite").write_bytes(rubbish)
        store = open_store()
        store.recovery.recover(from_backup=True)
        store.close()
    assert {path.read_bytes() for path in folder.glob("*set-aside*")} == {b"one", b"two"}


def test_the_backup_is_offered_again_after_quitting_without_an_answer(folder, open_store, kept):
    (folder / "games.sqlite").write_bytes(b"rubbish")
    open_store().close()
    store = open_store()
    assert store.database.damage.kept_as is None
    store.recovery.recover(from_backup=True)
    assert store.matches.load(kept.key) == kept


def test_a_damaged_backup_is_not_offered(folder, open_store, kept):
    (folder / "games.sqlite").write_bytes(b"rubbish")
    overwrite_table(folder / "games-backup.sqlite", "deals")
    assert open_store().database.damage.backup is None


def test_damage_met_during_play_loses_nothing_of_the_match(folder, open_store, kept):
    overwrite_table(folder / "games.sqlite", "deals")
    store, playing = open_store(), under_way(2)
    told = []
    store.database.on_trouble = lambda: told.append(store.database.trouble)
    assert not store.matches.save(playing)
    store.recovery.recover(from_backup=True)
    assert told == [Trouble.DAMAGED, None]
    assert store.matches.unsaved == {}
    assert [store.matches.load(each.key) for each in (kept, playing)] == [kept, playing]


def test_hidden_damage_never_replaces_the_good_backup(folder, open_store, kept):
    good = (folder / "games-backup.sqlite").read_bytes()
    overwrite_table(folder / "games.sqlite", "losses")
    store = open_store()
    assert store.matches.save(under_way(2))
    store.close()
    assert (folder / "games-backup.sqlite").read_bytes() == good
    assert open_store().database.trouble is Trouble.DAMAGED


def test_a_refused_change_surfaces_and_leaves_a_sound_database_in_use(folder, open_store, kept):
    run_sql(
        folder / "games.sqlite",
        "CREATE TRIGGER fault BEFORE INSERT ON matches WHEN new.players = 3"
        " BEGIN SELECT raise(ABORT, 'no'); END",
    )
    store, refused, other = open_store(), under_way(2, "house", 3), under_way(3)
    for sitting in (refused, other):
        with pytest.raises(sqlite3.IntegrityError):
            store.matches.save(sitting)
    assert (store.database.trouble, store.database.damage) == (Trouble.REFUSED, None)
    assert list(store.matches.unsaved) == [refused.key]
    assert list(folder.glob("*set-aside*")) == []
    run_sql(folder / "games.sqlite", "DROP TRIGGER fault")
    assert store.matches.save(other)
    assert [store.matches.load(each.key) for each in (kept, refused, other)] == [
        kept,
        refused,
        other,
    ]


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
    assert not store.matches.save(under_way(2))
    assert store.database.trouble is Trouble.DAMAGED


@pytest.mark.parametrize("query", ["SELECT nothing FROM matches", "SELEKT 1", "SELECT ?"])
def test_a_wrong_query_raises_in_either_copy(open_store, query):
    for store in (open_store(), open_store()):
        with pytest.raises(sqlite3.Error):
            store.database.rows(query)
        assert store.database.damage is None


def test_a_garbled_letter_is_no_damage(folder, open_store, kept):
    run_sql(folder / "games.sqlite", "UPDATE matches SET names = CAST(x'5bff' AS TEXT)")
    store = open_store()
    assert store.matches.load(kept.key).match == kept.match
    assert store.database.trouble is None


def test_newer_data_is_left_untouched(folder, open_store, kept):
    with closing(sqlite3.connect(folder / "games.sqlite")) as db:
        db.execute("PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    store, playing = open_store(), under_way(2)
    assert store.database.trouble is Trouble.NEWER_DATA
    assert not store.matches.save(playing)
    assert store.matches.load(playing.key) == playing
    store.close()
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_full_disk_holds_matches_back_until_there_is_room(open_store, kept, monkeypatch):
    roomy = DataFolder.writer

    def cramped(self):
        db = roomy(self)
        db.execute("PRAGMA max_page_count = 1")  # raised to the present size, and no further
        return db

    monkeypatch.setattr(DataFolder, "writer", cramped)
    store, sittings = open_store(), [under_way(seed) for seed in range(2, 22)]
    assert not all([store.matches.save(each) for each in sittings])  # noqa: C419
    assert store.database.trouble is Trouble.DISK_FULL
    assert len(store.history.unfinished()) == 21
    monkeypatch.undo()
    assert store.matches.save(sittings[-1])
    store.close()
    store = open_store()
    assert [store.matches.load(each.key) for each in sittings] == sittings


def test_a_folder_that_cannot_be_made_stops_nothing(tmp_path, open_store):
    (tmp_path / "file").touch()
    store, playing = open_store(tmp_path / "file" / "home"), under_way(1)
    assert not store.matches.save(playing)
    assert store.database.trouble is Trouble.UNWRITABLE
    assert [store.matches.load(row.key) for row in store.history.unfinished()] == [playing]


@pytest.mark.skipif(os.name != "posix" or os.geteuid() == 0, reason="permissions do not bind")
def test_a_read_only_folder_is_still_read(folder, open_store, kept):
    for path in (*folder.iterdir(), folder):
        path.chmod(0o555)
    store = open_store()
    assert store.matches.load(kept.key) == kept
    assert not store.matches.save(under_way(2))
    assert store.database.trouble is Trouble.UNWRITABLE
    folder.chmod(0o755)


def test_a_second_copy_reads_but_writes_only_after_the_first_has_quit(open_store, kept):
    first, second, other = open_store(), open_store(), under_way(2)
    assert second.database.trouble is Trouble.SECOND_COPY
    assert second.matches.load(kept.key) == kept
    assert not second.matches.save(other)
    assert first.matches.load(other.key) is None
    first.close()
    assert second.matches.save(other)
    assert second.database.trouble is None


def test_a_match_played_on_in_two_copies_is_kept_both_ways(open_store, kept):
    first, second = open_store(), open_store()
    near = step(second.matches.load(kept.key), Random(1))
    far = step(step(step(first.matches.load(kept.key), Random(2)), Random(2)), Random(2))
    first.matches.save(far)
    first.close()
    assert second.matches.save(near)
    both = [second.matches.load(row.key).match for row in second.history.unfinished()]
    assert both == [near.match, far.match]
    rows = history_rows.deal_rows(second.database, second.history.deal_ids(Selection())).values()
    assert [row.place for row in rows].count(0) == 1
