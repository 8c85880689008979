import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest

from alsos_qt.storage.repositories.selection import Selection
from tests.storage.sittings import TABLES, finished, moments, under_way


@pytest.mark.parametrize("table", TABLES)
def test_every_moment_of_a_match_comes_back_as_it_was(store, table):
    for sitting in moments(4, *table, stake_ultimo=7, kontra_limit=5):
        assert store.matches.save(sitting)
        assert store.matches.load(sitting.key) == sitting


def test_a_new_match_leaves_the_unfinished_one(open_store):
    first, second, over = under_way(1), under_way(2, "classic", 3), finished(3)
    store = open_store()
    for sitting in (first, second, over):
        store.matches.save(sitting)
    store.close()
    store = open_store()
    assert [store.matches.load(row.key) for row in store.history.unfinished()] == [second, first]


def test_aid_that_is_noted_late_reaches_the_history(store):
    sitting = finished(1)
    store.matches.save(sitting)
    store.matches.save(replace(sitting, aided=frozenset({0})))
    assert len(store.history.deal_ids(Selection(aided=True))) == 1


def test_an_abandoned_match_keeps_its_finished_deals(store):
    sitting, fresh = under_way(1), next(moments(2))
    for each in (sitting, fresh):
        store.matches.save(each)
        assert store.matches.abandon(each.key)
    assert store.history.unfinished() == []
    assert len(store.history.match_ids(Selection(outcome="abandoned"))) == 1
    assert len(store.history.deal_ids(Selection())) == 1


def test_a_garbled_match_is_not_loaded_and_hides_no_other(store):
    garbled, sound = under_way(1), under_way(2)
    store.matches.save(garbled)
    store.database.rows("UPDATE deals SET actions = 'play XX'")
    store.database.rows("UPDATE matches SET levels = '['")
    store.matches.save(sound)
    assert store.matches.load(garbled.key) is None
    assert [row.key for row in store.history.unfinished()] == [sound.key]


def test_a_deleted_match_leaves_nothing_of_itself_and_takes_no_other(store):
    gone, also_gone, kept = finished(1), under_way(2), finished(3)
    for sitting in (gone, also_gone, kept):
        store.matches.save(sitting)
    store.results.keep_losses(gone.match.deal, 0, {"play": 1})
    assert store.matches.delete(
        store.history.match_ids(Selection(), rising=True)[:1], [also_gone.key]
    )
    assert [store.matches.load(each.key) for each in (gone, also_gone, kept)] == [None, None, kept]
    assert len(store.history.deal_ids(Selection())) == len(kept.match.deals)
    assert (
        store.database.rows("SELECT * FROM losses")
        == store.database.rows("PRAGMA foreign_key_check")
        == []
    )


def test_sqlite_is_asked_for_the_full_fsync_of_macos(store):
    assert (
        store.database.rows("PRAGMA fullfsync")
        == store.database.rows("PRAGMA checkpoint_fullfsync")
        == [(1,)]
    )


def test_on_macos_the_backup_is_flushed_from_the_drives_cache(store, folder, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(
        F_FULLFSYNC=51, fcntl=lambda file, what: asked.append((file.name, what))
    )
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr("alsos_qt.storage.database.folder.sys", SimpleNamespace(platform="darwin"))
    assert store.backup.make()
    assert asked == [(str(folder / "games-draft.sqlite"), 51)]


def test_a_match_with_an_option_of_a_later_release_is_not_played_under_other_rules(store):
    store.matches.save(sitting := under_way(1))
    store.database.rows("""UPDATE matches SET options = '{"stake_of_tomorrow": 3}'""")
    assert store.matches.load(sitting.key) is None
    assert len(store.history.deal_ids(Selection())) == 1


def test_a_figure_of_a_later_release_is_counted_under_its_name(store):
    store.matches.save(finished(1))
    store.database.rows("INSERT INTO calls VALUES ('announced', 'tomorrow', 1, 0, 1, 6)")
    assert store.statistics.by_figure(Selection(), "announced")["tomorrow"] == (1, 1, 6)
