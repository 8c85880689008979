"""Each profile has its own, and a match between several belongs to each."""

import shutil
from contextlib import closing
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from alsos_qt.engine import Length
from alsos_qt.storage.database.migrations import VERSION
from alsos_qt.storage.exports.all_records import Export
from alsos_qt.storage.repositories.history_rows import deal_rows, match_rows
from alsos_qt.storage.repositories.learning_file import import_file
from alsos_qt.storage.repositories.outcomes import match_outcome
from alsos_qt.storage.repositories.profiles import Profile
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.sitting import GUEST, Person
from alsos_qt.storage.store import Store
from tests.storage.files import SAMPLES
from tests.storage.sittings import finished, step, under_way

ALL = Selection()
FAMILY = Person("Panni", 2), Person("Vendég", GUEST), Person("Győző", 1)
ENDED = replace(finished(1, "house", 3, length=Length(deals=1)), seats=FAMILY)
GOING = replace(under_way(2, "house", 3), seats=FAMILY)
ALONE = finished(3)


@pytest.fixture
def as_profile(folder):
    return lambda number: closing(Store(folder, profile=number))


def belongings(store):
    sums, history = store.statistics, store.history
    return {
        "matches": history.match_ids(ALL),
        "by outcome": history.match_ids(ALL, "outcome"),
        "any": history.has_matches(),
        "deals": history.deal_ids(ALL),
        "count": history.deal_count(99),
        "unfinished": history.unfinished(),
        "in play": store.matches.packs_in_play(),
        "overall": sums.overall(ALL).times,
        "opponents": sums.by_opponents(ALL),
        "ended": sums.matches_by_opponents(ALL),
        "company": sums.by_company(ALL),
        "roles": sums.by_role(ALL),
        "figures": sums.by_figure(ALL, "announced"),
        "curve": sums.curve(ALL).times,
        "losses": sums.losses(ALL).times,
        "lessons": store.progress.finished,
        "steps": store.progress.steps,
        "drills": store.progress.drill_score("count").asked,
        "mistakes": store.mistakes.waiting(),
    }


def owned(store):
    return {name for name, value in belongings(store).items() if value}


def err(mistakes, deal):
    mistakes.keep([mistakes.new(deal.rewound(), deal.actions[:1], "", "talk", 2)])


@pytest.mark.parametrize("version", range(1, 5))
def test_what_was_stored_before_profiles_is_all_the_first_ones(sample, as_profile, version):
    sample(version)
    with as_profile(2) as second:
        assert owned(second) == set()
        assert second.profiles.stored() == [Profile(1, "", "")]
    with as_profile(1) as first:
        everything = set(belongings(first))
        later = {1: {"lessons", "steps", "drills", "mistakes"}, 4: set()}
        assert owned(first) == everything - later.get(version, {"mistakes"})
        going = first.matches.load(first.history.unfinished()[0].key)
        assert not first.seen_packs.is_fresh(replace(going, key="another"))
    with as_profile(2) as second:
        assert second.seen_packs.is_fresh(replace(going, key="another"))


def test_a_database_of_version_5_opens_whole(sample, as_profile):
    sample(5)
    with as_profile(2) as store:
        assert [each[:2] for each in store.profiles.stored()] == [(1, "Győző"), (2, "Panni")]
        assert store.profiles.deleted() == {3}
        assert store.progress.finished == {"trumps"}
        assert store.matches.load("own").seats[0] == Person("Panni")
        shared = store.matches.load("shared")
        assert (shared.profiles(2), shared.first_person) == ({0: 1, 1: 2, 2: GUEST}, 1)
    with as_profile(1) as store:
        assert "shared" in [row.key for row in store.history.unfinished()]
        assert not store.matches.holds("own")
        assert store.mistakes.due_count(date(2026, 6, 4)) == 2


def test_a_match_alone_is_nobody_elses_and_comes_back_as_it_was(as_profile):
    with as_profile(2) as store:
        store.matches.save(ALONE)
        assert store.matches.load(ALONE.key) == ALONE
        assert store.statistics.overall(ALL).times
    with as_profile(1) as store:
        assert owned(store) == set()
        store.matches.delete([1], [ALONE.key])
    with as_profile(2) as store:
        assert store.matches.holds(ALONE.key)


@pytest.mark.parametrize("host", [1, 2, 3])
def test_each_sees_a_shared_match_from_their_own_seat(as_profile, host):
    with as_profile(host) as store:
        store.matches.save(ENDED)
    for profile, seat in ((2, 0), (1, 2)):
        with as_profile(profile) as store:
            loaded = store.matches.load(ENDED.key)
            assert (loaded, loaded.first_person) == (ENDED, seat)
            ids = store.history.match_ids(ALL)
            (row,) = match_rows(store.database, ids, profile=profile).values()
            assert (row.seat, row.outcome) == (seat, match_outcome(ENDED.match, seat))
            assert store.history.match_ids(Selection(outcome=row.outcome)) == ids
            deals = deal_rows(store.database, store.history.deal_ids(ALL)).values()
            assert {each.seat for each in deals} == {seat}
            assert store.statistics.overall(ALL).own == ENDED.match.deal.result.scores[seat]
    with as_profile(3) as store:
        assert owned(store) == set()


def test_anybody_at_the_table_continues_it_with_cards_that_are_still_fresh(as_profile):
    sitting = GOING
    with as_profile(1) as store:
        store.matches.save(sitting)
    for profile in (2, 1):
        with as_profile(profile) as store:
            (row,) = store.history.unfinished()
            loaded = store.matches.load(row.key)
            assert loaded == sitting
            assert store.seen_packs.is_fresh(loaded)
            store.matches.save(sitting := step(loaded, Random(1)))
    with as_profile(1) as store:
        store.seen_packs.reveal([sitting.match.deal.pack])
    with as_profile(2) as store:
        assert not store.seen_packs.is_fresh(sitting)


def test_a_match_of_guests_can_be_continued_but_counts_for_nobody(as_profile):
    guests = replace(GOING, seats=(Person("", GUEST),) * 3)
    with as_profile(2) as store:
        store.matches.save(guests)
        assert store.matches.load(store.history.unfinished()[0].key) == guests
        assert store.statistics.overall(ALL).times == 0
        assert store.matches.delete([], [guests.key])
        assert store.matches.load(guests.key) is None


def test_deleting_a_shared_match_leaves_it_to_the_others_until_the_last(as_profile):
    with as_profile(2) as store:
        store.matches.save(ENDED)
        before = belongings(store)
    with as_profile(1) as store:
        assert store.matches.delete(store.history.match_ids(ALL))
        assert owned(store) == set()
    with as_profile(2) as store:
        assert belongings(store) == before
        assert store.matches.load(ENDED.key).profiles(2) == {0: 2, 1: GUEST, 2: GUEST}
        store.matches.delete([], [ENDED.key])
        assert store.database.rows("SELECT count(*) FROM results") == [(0,)]


def test_one_who_abandons_a_shared_match_is_back_in_it_when_another_plays_on(as_profile):
    with as_profile(1) as store:
        store.matches.save(GOING)
        store.matches.abandon(GOING.key)
        assert not store.history.unfinished()
        assert store.history.match_ids(Selection(outcome="abandoned"))
    with as_profile(2) as store:
        store.matches.save(step(store.matches.load(store.history.unfinished()[0].key), Random(1)))
    with as_profile(1) as store:
        assert store.history.unfinished()


def test_a_new_match_does_not_displace_anothers_untouched_one(as_profile):
    match = replace(ALONE.match, deals=(ALONE.match.deals[0].rewound(),))
    for profile in (1, 2):
        with as_profile(profile) as store:
            store.matches.save(replace(ALONE, match=match, key=str(profile)))
    with as_profile(1) as store:
        assert [row.key for row in store.history.unfinished()] == ["1"]


def test_a_review_goes_to_whoever_sat_in_the_seat(as_profile):
    deal = ENDED.match.deal
    with as_profile(1) as store:
        store.matches.save(ENDED)
        for seat in (0, 1):
            store.results.keep_losses(deal, seat, {"play": 5 + seat})
        err(store.mistakes_at(deal, 0), deal)
        assert store.mistakes_at(deal, 1) is None
        assert (
            store.mistakes_at(deal, 2) is store.mistakes_at(ALONE.match.deal, 0) is store.mistakes
        )
        assert not {"losses", "mistakes"} & owned(store)
    with as_profile(2) as store:
        assert store.statistics.losses(ALL).by_phase == {"play": [5]}
        assert len(store.mistakes.waiting()) == 1


def test_a_deleted_profile_leaves_nothing_and_takes_nothing_of_the_others(as_profile):
    with as_profile(1) as store:
        for each in (ALONE, GOING):
            store.matches.save(each)
        store.progress.finish("pack")
        err(store.mistakes, ALONE.match.deal)
    with as_profile(2) as store:
        before = belongings(store)
        assert store.profiles.delete(1)
        assert belongings(store) == before
        store.matches.save(step(GOING, Random(1)))  # it was at the table, with the deleted one
        assert [each.number for each in store.profiles.stored()] == [2]
        assert store.matches.load(ALONE.key) is None
    with as_profile(1) as store:
        assert owned(store) == set()


def test_the_first_releases_progress_file_is_the_first_profiles(folder, as_profile):
    folder.mkdir()
    shutil.copy(SAMPLES / "learning-1.json", folder / "learning.json")
    for profile, lessons in ((2, set()), (1, {"pack", "tricks"})):
        with as_profile(profile) as store:
            import_file(folder, store.progress)
            assert store.progress.finished == lessons


@pytest.mark.parametrize(("version", "second"), [(4, set()), (VERSION, {"trumps"})])
def test_everybodys_progress_is_rescued_whoever_finds_the_damage(
    sample, folder, as_profile, version, second
):
    sample(version)
    (folder / "games.damaged").touch()
    with as_profile(4) as store:
        store.recovery.recover(from_backup=False)
        assert owned(store) == set()
    with as_profile(1) as store:
        assert (store.progress.finished, len(store.mistakes.waiting())) == ({"pack", "tricks"}, 2)
        assert store.database.rows("SELECT 1 FROM exposures WHERE profile = 1")
    with as_profile(2) as store:
        assert store.progress.finished == second


def test_an_export_is_of_one_profile_or_of_everybody(as_profile, tmp_path):
    going = under_way(4)
    with as_profile(2) as store:
        store.matches.save(going)
    for everybody in (False, True):
        with as_profile(1) as store:
            store.matches.save(ALONE)
            export = Export(store, tmp_path / str(everybody), everybody)
            assert list(export.run())[-1] == 1
            assert export.written == 1 + everybody
        with as_profile(2) as store:
            assert store.seen_packs.is_fresh(going) != everybody
