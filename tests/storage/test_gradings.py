"""Which deals wait to be graded for the rating, and what is kept of them."""

from contextlib import closing
from dataclasses import replace

import pytest

from alsos_qt.storage.sitting import GUEST, Person
from alsos_qt.storage.store import Store
from tests.storage.sittings import finished

MATCH = finished(1)
DEALS = MATCH.match.deals
LAPSE = "play", 0.5, 2


def waiting(store, latest=100):
    return [each.deal().actions for each in store.gradings.ungraded(latest)]


def test_the_latest_unaided_deals_wait_until_they_are_graded_the_newest_first(store):
    store.matches.save(replace(MATCH, aided=frozenset({len(DEALS) - 2})))
    assert waiting(store, 2) == [DEALS[-1].actions, DEALS[-3].actions]
    for each, lapses in zip(store.gradings.ungraded(2), ([LAPSE], []), strict=True):
        assert store.gradings.keep(each, lapses)
    assert waiting(store, 2) == []
    assert [each.lapses for each in store.gradings.graded(2)] == [[], [LAPSE]]


def test_each_person_of_a_shared_match_has_their_own_seat_graded(tmp_path):
    seats = Person("Guest", GUEST), Person("Panni", 2), Person("Győző", 1)
    shared = replace(finished(2, "house", 3), seats=seats)
    with closing(Store(tmp_path)) as store:
        store.matches.save(shared)
        assert {each.seat for each in store.gradings.ungraded(100)} == {2}
        store.gradings.keep(store.gradings.ungraded(1)[0], [LAPSE])
    with closing(Store(tmp_path, profile=2)) as store:
        assert [each.seat for each in store.gradings.ungraded(100)] == [1] * len(shared.match.deals)
        assert store.gradings.graded(100) == []


def test_a_deleted_deals_grade_does_not_go_to_the_next_one(store):
    store.matches.save(MATCH)
    first, *_, last = store.gradings.ungraded(100)
    store.gradings.keep(first, [LAPSE])
    store.database.change(lambda db: db.execute("DELETE FROM matches"))
    store.matches.save(finished(3))
    assert last.result in [each.result for each in store.gradings.ungraded(100)]
    store.gradings.keep(last, [LAPSE])
    assert store.gradings.graded(100) == []


def test_a_deal_that_cannot_be_read_is_tried_once(store):
    store.matches.save(MATCH)
    store.database.change(lambda db: db.execute("UPDATE deals SET actions = 'dance'"))
    (garbled,) = store.gradings.ungraded(1)
    assert garbled.deal() is None
    store.gradings.keep(garbled, None)
    assert store.gradings.ungraded(1) == store.gradings.graded(1) == []


@pytest.mark.parametrize(
    "text", ["[", "7", '[["play", "x", 1]]', '[["play", NaN, 1]]', '[["play", 1, 0]]', b"\xff"]
)
def test_a_garbled_grading_is_left_out(store, text):
    store.matches.save(MATCH)
    store.gradings.keep(store.gradings.ungraded(1)[0], [LAPSE])
    store.database.change(lambda db: db.execute("UPDATE gradings SET lapses = ?", [text]))
    assert store.gradings.graded(1) == []
