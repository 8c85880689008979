import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from alsos_qt.storage import history, statistics
from alsos_qt.storage.record_file import read_record
from alsos_qt.storage.selection import Selection
from tests.storage.sittings import TABLES, finished, moments, step, under_way

SAMPLES = Path(__file__).parent / "samples"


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


def test_undoing_the_last_card_takes_the_deal_out_of_the_history(store):
    sitting = finished(1)
    store.save(sitting)
    store.keep_losses(sitting.match.deal, {"play": 1})
    undone = replace(sitting, match=sitting.match.with_deal(sitting.match.deal.rewound(3)))
    store.save(undone.with_aid())
    assert store.load(sitting.key) == undone.with_aid()
    assert len(history.deal_ids(store, Selection())) == len(sitting.match.deals) - 1
    assert statistics.losses(store, Selection()).times == []
    assert [row.key for row in history.unfinished(store)] == [sitting.key]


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
    store.rows("UPDATE matches SET names = '['")
    store.save(sound)
    assert store.load(garbled.key) is None
    assert [row.key for row in history.unfinished(store)] == [sound.key]


def test_a_played_number_is_remembered(store):
    sitting = under_way(1)
    store.save(sitting)
    assert all(store.has_dealt(deal) for deal in sitting.match.deals)
    assert not store.has_dealt(finished(7).match.deal)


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
