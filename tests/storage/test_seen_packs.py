"""Cards that were seen are remembered, and a result once made is not undone."""

import shutil
from dataclasses import replace
from random import Random

import pytest

from alsos_qt.engine import Length
from alsos_qt.storage.repositories import history_rows
from alsos_qt.storage.repositories.selection import Selection
from tests.storage.files import SAMPLES, overwrite_table, run_sql
from tests.storage.sittings import finished, moments, played_out, step, under_way, undone

UNAIDED = Selection(aided=False)


def anew(sitting):
    """The last deal's cards, dealt again in another match."""
    alone = sitting.only(len(sitting.match.deals) - 1)
    return replace(alone, match=alone.match.with_deal(alone.match.deal.rewound()))


def test_a_deal_is_fresh_in_its_own_match_alone(open_store):
    store, sitting = open_store(), under_way(1)
    assert store.seen_packs.is_fresh(anew(sitting))
    store.matches.save(sitting)
    store.close()
    store = open_store()
    assert store.seen_packs.is_fresh(sitting)
    assert store.seen_packs.is_fresh(step(sitting, Random(1)))
    assert not store.seen_packs.is_fresh(anew(sitting))


FORGETTINGS = {
    "abandoned": lambda store, sitting: store.matches.abandon(sitting.key),
    "deleted": lambda store, sitting: store.matches.delete([], [sitting.key]),
    "displaced": lambda store, sitting: store.matches.save(under_way(2)),
}


@pytest.mark.parametrize("forget", FORGETTINGS.values(), ids=FORGETTINGS)
def test_the_cards_outlive_their_match(open_store, forget):
    store, sitting = open_store(), next(moments(1))
    store.matches.save(sitting)
    assert forget(store, sitting)
    store.close()
    store = open_store()
    assert store.matches.load(sitting.key) is None
    assert not store.seen_packs.is_fresh(anew(sitting))


SIGHTS = {
    "dealt again": lambda store, sitting: store.matches.save(anew(sitting)),
    "revealed": lambda store, sitting: store.seen_packs.reveal([sitting.match.deal.pack]),
    "played further": lambda store, sitting: store.matches.save(step(sitting, Random(1))),
    "with help": lambda store, sitting: store.matches.save(sitting.with_aid()),
}


@pytest.mark.parametrize("see", SIGHTS.values(), ids=SIGHTS)
def test_what_a_second_copy_shows_counts_in_the_first(open_store, see):
    first, sitting = open_store(), under_way(1)
    first.matches.save(sitting)
    second = open_store()
    assert second.seen_packs.is_fresh(sitting)
    see(second, sitting)
    second.close()
    assert not first.seen_packs.is_fresh(sitting)


def test_a_sight_that_cannot_be_saved_waits(open_store, read_only):
    sitting = under_way(1)
    with read_only():
        store = open_store()
        store.seen_packs.reveal([sitting.match.deal.pack])
        assert not store.seen_packs.is_fresh(sitting)
    store.close()
    assert not open_store().seen_packs.is_fresh(sitting)


def test_a_restored_backup_does_not_give_a_deal_a_second_life(open_store, folder):
    store, sitting = open_store(), under_way(1)
    store.matches.save(sitting)
    store.close()
    backup = (folder / "games-backup.sqlite").read_bytes()
    store = open_store()
    store.matches.save(played_out(sitting))
    store.close()
    (folder / "games-backup.sqlite").write_bytes(backup)
    overwrite_table(folder / "games.sqlite", "matches")
    store = open_store()
    store.recovery.recover(from_backup=True)
    store.close()
    store = open_store()
    assert store.matches.load(sitting.key) == sitting
    assert not store.seen_packs.is_fresh(sitting)


@pytest.mark.parametrize("twice", [False, True])
def test_the_migration_knows_the_cards_of_every_stored_deal(open_store, folder, twice):
    folder.mkdir()
    shutil.copy(SAMPLES / "version-1.sqlite", database := folder / "games.sqlite")
    run_sql(database, "UPDATE deals SET aided = 0")
    if twice:
        run_sql(
            database,
            "INSERT INTO deals (match, place, dealer, pack, actions, aided)"
            " SELECT 99, id, dealer, pack, '', 0 FROM deals",
        )
    store = open_store()
    (row,) = store.history.unfinished()
    assert store.seen_packs.is_fresh(store.matches.load(row.key)) is not twice
    for (key,) in store.database.rows("SELECT key FROM matches"):
        sitting = store.matches.load(key)
        for place in range(len(sitting.match.deals)):
            assert not store.seen_packs.is_fresh(sitting.only(place))


@pytest.mark.parametrize("helped", [False, True])
@pytest.mark.parametrize("deals", [1, 3])
@pytest.mark.parametrize("then", ["abandoned", "left", "played again", "undone twice"])
def test_undo_leaves_the_first_result_and_its_review(store, deals, then, helped):
    sitting = next(s for s in moments(1, length=Length(deals=deals)) if s.match.deal.result)
    sitting = sitting.with_aid() if helped else sitting
    store.matches.save(sitting)
    store.results.keep_losses(sitting.match.deal, 0, {"play": 1})

    def counted():
        chosen = Selection(aided=helped)
        return store.statistics.overall(Selection()), store.statistics.losses(chosen)

    before, matches = counted(), store.statistics.matches_by_opponents(UNAIDED)
    assert before[0].times == len(before[1].times) == 1
    store.matches.save(second := undone(sitting))
    assert [store.matches.load(row.key) for row in store.history.unfinished()] == [second]
    if then in ("played again", "undone twice"):
        store.matches.save(second := played_out(second))
    if then == "undone twice":
        store.matches.save(undone(second))
    if then in ("abandoned", "undone twice"):
        assert store.matches.abandon(sitting.key)
    assert counted() == before
    assert store.statistics.matches_by_opponents(UNAIDED) == matches
    (row,) = history_rows.deal_rows(store.database, store.history.deal_ids(Selection())).values()
    assert store.matches.load(row.key, row.place).match.deals == sitting.match.deals


def test_a_match_whose_ending_is_undone_stays_as_it_ended(store):
    store.matches.save(sitting := finished(1))
    store.matches.save(undone(sitting))
    store.matches.abandon(sitting.key)
    rows = history_rows.match_rows(store.database, store.history.match_ids(Selection())).values()
    assert [store.matches.load(row.key).match for row in rows if not row.aided] == [sitting.match]
    assert len(store.history.deal_ids(Selection())) == len(sitting.match.deals)


@pytest.mark.parametrize("saving", [True, False])
def test_untouched_matches_do_not_pile_up(open_store, tmp_path, saving):
    (tmp_path / "file").touch()
    store = open_store() if saving else open_store(tmp_path / "file" / "home")
    begun = next(each for each in moments(9) if len(each.match.deal.actions) == 4)
    untouched = [next(moments(seed)) for seed in range(3)]
    for sitting in (begun, *untouched):
        store.matches.save(sitting)
    assert {row.key for row in store.history.unfinished()} == {begun.key, untouched[-1].key}


def test_a_match_that_is_undone_to_its_start_is_not_untouched(store):
    store.matches.save(ended := next(each for each in moments(1) if each.match.deal.result))
    store.matches.save(undone(ended, 0))
    store.matches.save(under_way(2))
    assert store.matches.load(ended.key) == undone(ended, 0)
