"""Every version of the database opens whole."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from alsos_qt.storage.database import migrations
from alsos_qt.storage.database.migrations import VERSION
from alsos_qt.storage.database.trouble import Trouble
from alsos_qt.storage.records.files import read_record
from alsos_qt.storage.repositories.history_rows import deal_rows, match_rows
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.sitting import Computer, Person
from tests.storage.files import SAMPLES, run_sql
from tests.storage.sittings import played_out, step

OLDER = range(1, VERSION)


def query(database, sql):
    with closing(sqlite3.connect(database)) as db:
        return db.execute(sql).fetchall()


def test_a_database_of_version_1_opens_whole(sample, open_store):
    sample(1)
    store = open_store()
    (row,) = store.history.unfinished()
    sitting = store.matches.load(row.key)
    assert sitting == replace(read_record(SAMPLES / "format-1-classic.alsos"), key=row.key)
    assert store.statistics.overall(Selection()) == (4, 3, 92, 58.5)
    assert store.statistics.losses(Selection()).by_phase == {"play": [1.5]}
    assert store.matches.save(step(sitting, Random(1)))


def test_a_database_of_version_2_opens_whole(sample, open_store):
    sample(2)
    store = open_store()
    untouched, retried, first = (store.matches.load(row.key) for row in store.history.unfinished())
    assert first == replace(read_record(SAMPLES / "format-1-classic.alsos"), key=first.key)
    assert [store.seen_packs.is_fresh(each) for each in (untouched, retried)] == [True, False]
    assert store.statistics.overall(Selection()) == (5, 4, 102, 58.5)
    progress = store.progress
    assert (progress.finished, progress.steps) == ({"pack", "tricks"}, {"trumps": 3})
    assert progress.drill_score("count") == (7, 4, 3)
    assert store.matches.save(played_out(retried))
    assert store.statistics.overall(Selection()) == (5, 4, 102, 58.5)
    assert store.matches.load(untouched.key) is None


@pytest.mark.parametrize("column", ["pack", "actions", "aided", "match"])
@pytest.mark.parametrize("value", ["x''", "x'00ff'", "1.5"])
def test_a_garbled_value_does_not_stop_the_upgrade(sample, open_store, column, value):
    run_sql(sample(1), f"UPDATE deals SET {column} = {value} WHERE id = 1")
    store = open_store()
    assert store.database.trouble is None
    assert store.matches.load(store.history.unfinished()[0].key)


def test_a_database_of_version_1_is_read_where_it_cannot_be_upgraded(sample, open_store, read_only):
    database = sample(1)
    with read_only():
        store = open_store()
        (row,) = store.history.unfinished()
        assert not store.matches.save(step(store.matches.load(row.key), Random(1)))
        assert not store.seen_packs.is_fresh(store.matches.load(row.key).only(0))
        assert store.statistics.overall(Selection()) == (4, 3, 92, 58.5)
        store.close()
    assert database.read_bytes() == (SAMPLES / "version-1.sqlite").read_bytes()


def test_a_database_of_version_3_opens_whole(sample, open_store):
    sample(3)
    store = open_store()
    going, *_, first = (store.matches.load(row.key) for row in store.history.unfinished())
    assert going.seats == (Computer("club", "Győző"), Person(), Person("Ödön"))
    assert first == replace(read_record(SAMPLES / "format-1-classic.alsos"), key=first.key)
    seats = [Selection(seat=seat) for seat in range(3)]
    assert [store.statistics.overall(each) for each in seats] == [
        (5, 4, 102, 58.5),
        (1, 1, 9, 1),
        (3, 1, 6, 12),
    ]
    assert store.statistics.losses(seats[2]).by_phase == {"talk": [2.5]}
    lost = store.history.match_ids(Selection(seat=2, outcome="lost"))
    assert [row.scores for row in match_rows(store.database, lost, 2).values()] == [[7, 7, 5]]
    assert store.progress.drill_score("count") == (7, 4, 3)
    assert store.seen_packs.is_fresh(going)
    assert store.matches.save(played_out(going))


def test_a_database_of_version_4_opens_whole(sample, open_store):
    sample(4)
    store = open_store()
    assert store.statistics.overall(Selection(seat=0)) == (5, 4, 102, 58.5)
    assert store.mistakes.costliest_idea() == "draw-trumps"
    assert [store.mistakes.due_count(date(2026, 6, day)) for day in (1, 2, 4)] == [0, 1, 2]
    deal, (chosen,) = store.mistakes.waiting()[0].restore()
    assert (deal.rules.name, deal.rules.players, str(chosen)) == ("classic", 3, "take")


def test_the_present_version_has_a_sample(sample):
    assert query(sample(VERSION), "PRAGMA user_version") == [(VERSION,)]


@pytest.mark.parametrize("version", [1, 2])
def test_what_was_stored_before_seats_belongs_to_seat_0(sample, open_store, version):
    database = sample(version)
    kept = ["deals", "calls", "losses"]
    before = {table: query(database, f"SELECT * FROM {table}") for table in [*kept, "results"]}
    outcomes = dict(query(database, "SELECT id, outcome FROM matches"))
    by_payoff = query(database, "SELECT id FROM matches ORDER BY payoff DESC, id DESC")
    store, chosen = open_store(), Selection(seat=0)
    rows = store.database.rows
    assert all(before.values())
    assert [rows(f"SELECT * FROM {table}") for table in kept] == [*map(before.get, kept)]
    assert rows("SELECT * FROM results") == [(*row, 0, 1) for row in before["results"]]
    matches = match_rows(store.database, store.history.match_ids(chosen))
    assert {row.id: row.outcome for row in matches.values()} == outcomes
    assert [*zip(store.history.match_ids(chosen, "scores"))] == by_payoff
    assert len(deal_rows(store.database, store.history.deal_ids(chosen))) == len(before["results"])


@pytest.mark.parametrize("outcome", ["unfinished", "won", "tied", "lost", "abandoned"])
def test_each_outcome_of_a_match_is_carried_over(sample, open_store, outcome):
    run_sql(sample(2), f"UPDATE matches SET outcome = '{outcome}'")
    store = open_store()
    every = store.history.match_ids(Selection())
    assert store.history.match_ids(Selection(outcome=outcome)) == every
    assert {row.outcome for row in match_rows(store.database, every).values()} == {outcome}
    assert bool(store.matches.packs_in_play()) == (outcome in ("unfinished", "abandoned"))


@pytest.mark.parametrize("version", OLDER)
def test_after_an_upgrade_a_match_is_still_deleted_with_all_its_rows(sample, open_store, version):
    sample(version)
    store = open_store()
    assert store.database.rows("PRAGMA integrity_check") == [("ok",)]
    assert store.matches.delete(store.history.match_ids(Selection()))
    for table in ("people", "deals", "results", "calls", "losses"):
        assert store.database.rows(f"SELECT count(*) FROM {table}") == [(0,)]


@pytest.mark.parametrize("column", ["matches.outcome", "matches.payoff", "results.deal"])
def test_a_garbled_value_does_not_stop_the_move_to_seats(sample, open_store, column):
    table, name = column.split(".")
    run_sql(sample(2), f"UPDATE {table} SET {name} = x'00ff' WHERE id = 1")
    store = open_store()
    every = store.history.match_ids(Selection())
    assert store.database.trouble is None
    assert store.matches.load(match_rows(store.database, every)[1].key)


def test_an_upgrade_that_runs_out_of_room_changes_nothing(sample, open_store, monkeypatch):
    database = sample(2)
    before = query(database, "SELECT * FROM matches"), query(database, "SELECT * FROM results")

    def cramped(db):
        db.execute("PRAGMA max_page_count = 1")  # raised to the present size, and no further
        migrations.upgrade(db)

    with monkeypatch.context() as patch:
        patch.setattr("alsos_qt.storage.database.folder.upgrade", cramped)
        store = open_store()
        assert store.database.trouble is Trouble.DISK_FULL
        assert store.statistics.overall(Selection()) == (5, 4, 102, 58.5)
        assert query(database, "PRAGMA user_version") == [(2,)]
        assert before == tuple(
            query(database, f"SELECT * FROM {t}") for t in ("matches", "results")
        )
    assert store.matches.save(store.matches.load(store.history.unfinished()[0].key))
    assert query(database, "PRAGMA user_version") == [(VERSION,)]


@pytest.mark.parametrize("version", OLDER)
def test_a_backup_of_an_older_version_is_restored(sample, folder, open_store, version):
    database = sample(version)
    results = query(database, "SELECT id FROM results ORDER BY id DESC")
    shutil.copy(database, folder / "games-backup.sqlite")
    database.write_bytes(b"rubbish")
    store = open_store()
    store.recovery.recover(from_backup=True)
    assert store.database.trouble is None
    assert [*zip(store.history.deal_ids(Selection()))] == results
