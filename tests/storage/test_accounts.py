"""The running accounts with the regulars, and the victories that move a player up."""

import shutil
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path

import pytest

from alsos_qt.engine import Length
from alsos_qt.storage.repositories.accounts import Account, Victory
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.sitting import GUEST, Computer, Person, Sitting
from alsos_qt.storage.store import Store
from tests.storage.sittings import finished

REAL = Length(deals=4)


@cache
def _ended(winner, players, length):
    matches = (finished(seed, "house", players, length).match for seed in count())
    return next(match for match in matches if match.standing.winners == (winner,))


def ended(*levels, winner=0, length=REAL):
    return Sitting(_ended(winner, len(levels) + 1, length), (Person(), *map(Computer, levels)))


@pytest.fixture
def store(tmp_path):
    yield (store := Store(tmp_path))
    store.close()


def test_each_opponent_has_an_account_of_its_own(store):
    for_two, for_three = ended("club", winner=1), ended("club", "master")
    for sitting in (for_two, for_three):
        store.matches.save(sitting)
    two, three = for_two.match.standing.totals, for_three.match.standing.totals
    assert store.accounts.by_level() == {
        "club": Account(8, two[0] - two[1] + three[0] - three[1], won=1, lost=1),
        "master": Account(4, three[0] - three[2], won=1),
    }
    assert [*store.accounts.victories()] == [Victory(for_three.key, {"club", "master"}, False)]


def test_the_companion_is_not_on_the_regulars_account(store):
    store.matches.save(sitting := ended("club", "club"))
    own, right, left = sitting.match.standing.totals
    assert right != left
    assert store.accounts.by_level() == {"club": Account(4, own - right, won=1)}


@pytest.mark.parametrize(
    ("length", "counts"),
    [(Length(deals=3), False), (REAL, True), (Length(19, 2), False), (Length(20, 2), True)],
)
def test_only_a_real_match_is_a_victory(store, length, counts):
    store.matches.save(ended("club", length=length))
    assert store.accounts.by_level()["club"].won == 1
    assert len([*store.accounts.victories()]) == counts


def test_no_victory_is_shared_with_a_guest_taken_from_a_record_or_a_duplicate_round(store):
    shared = replace(ended("club", "club"), seats=(Person(), Person("V", GUEST), Computer("club")))
    store.matches.mark_imported(imported := ended("master"))
    for sitting in (shared, imported, replace(ended("puller"), key="duplicate-1")):
        store.matches.save(sitting)
    assert [*store.accounts.victories()] == []
    accounts = store.accounts.by_level()
    assert (accounts["club"].deals, "puller" in accounts) == (4, False)


def test_another_profile_starts_afresh(store, tmp_path):
    store.matches.save(ended("club"))
    store.close()
    other = Store(tmp_path, profile=2)
    assert (other.accounts.by_level(), [*other.accounts.victories()]) == ({}, [])
    other.close()


@pytest.mark.parametrize(
    "damage",
    [
        "matches SET levels = '[3'",
        "results SET scores = '[1]'",
        "results SET scores = '[1, \"x\"]'",
    ],
)
def test_garbled_rows_are_passed_over(store, damage):
    store.matches.save(ended("club"))
    store.database.change(lambda db: db.execute(f"UPDATE {damage}"))
    assert store.accounts.by_level().get("club", Account()).deals == 0


def test_matches_of_the_first_release_count(tmp_path):
    (empty := Store(tmp_path / "new")).close()
    (tmp_path / "old").mkdir()
    sample = Path(__file__).parent / "samples" / "version-1.sqlite"
    shutil.copy(sample, tmp_path / "old" / empty.folder.database.name)
    store = Store(tmp_path / "old")
    for level, account in (accounts := store.accounts.by_level()).items():
        assert account.deals == store.statistics.overall(Selection(level=level)).times
    assert accounts
    store.close()
