"""The player's mistakes come back at growing intervals."""

from datetime import date, datetime, timedelta

import pytest

from alsos_qt.engine import Deal, Rules
from alsos_qt.engine.actions import TAKE
from alsos_qt.storage.repositories.mistakes import RECENT
from tests.storage.files import run_sql

FIRST_DAY = date(2026, 3, 1)


@pytest.fixture
def calendar():
    return [FIRST_DAY]


@pytest.fixture
def opened(open_store, calendar):
    return lambda: open_store(clock=lambda: datetime(*calendar[0].timetuple()[:3], 12).timestamp())


def make(store, number=1, idea="value-hand", loss=1.0, rules=None, **how):
    deal = Deal.numbered(rules or Rules.preset(), number)
    store.mistakes.keep([made := store.mistakes.new(deal, [TAKE], idea, "bidding", loss, **how)])
    return made


def test_right_answers_lengthen_the_interval_and_a_wrong_one_resets_it(opened, calendar):
    store = opened()
    make(store)
    waits = []
    for right in (True, True, False, True, True, True, True):
        (mistake,) = store.mistakes.waiting()
        waits.append((mistake.due - calendar[0]).days)
        assert store.mistakes.due_count(mistake.due - timedelta(1)) == 0
        assert store.mistakes.due(mistake.due) == [mistake]
        calendar[0] = mistake.due
        store.mistakes.answer(mistake, right)
    assert waits == [1, 3, 7, 1, 3, 7, 21]
    assert store.mistakes.waiting() == []
    assert store.mistakes.costliest_idea() is None


def test_a_second_review_does_not_start_a_mistake_anew(opened):
    first = opened()
    first.mistakes.answer(make(first), True)
    first.close()
    make(store := opened())
    assert [each.streak for each in store.mistakes.waiting()] == [1]


def test_the_position_is_restored_under_its_own_rules(opened):
    rules = Rules.preset("classic", 3, stake_uhu=2)
    make(store := opened(), 5, rules=rules)
    deal, chosen = store.mistakes.waiting()[0].restore()
    assert (deal.state, chosen) == (Deal.numbered(rules, 5).state, (TAKE,))


def test_the_costliest_idea_is_that_of_the_latest_mistakes(opened):
    store = opened()
    make(store, 0, "duck", 5)
    make(store, 1, "", 9)
    assert store.mistakes.costliest_idea() == "duck"
    for number in range(2, RECENT + 1):
        make(store, number, "count", 0.05, ask=False)
    assert store.mistakes.costliest_idea() == "count"
    assert len(store.mistakes.waiting()) == 2


def test_mistakes_wait_in_memory_while_nothing_can_be_saved(opened, read_only):
    opened().close()
    with read_only():
        make(store := opened())
        assert store.mistakes.unsaved
        assert store.mistakes.due_count(FIRST_DAY + timedelta(1)) == 1
    store.close()
    assert opened().mistakes.costliest_idea() == "value-hand"


@pytest.mark.parametrize("column", ["position", "chosen", "idea", "loss", "made", "streak", "due"])
@pytest.mark.parametrize("value", ["x'00ff'", "'[1, 2, 3, 4]'", "-1"])
def test_a_garbled_value_costs_only_its_own_row(opened, folder, column, value):
    make(store := opened(), 1)
    sound = make(store, 2, "duck", 3)
    store.close()
    run_sql(folder / "games.sqlite", f"UPDATE mistakes SET {column} = {value} WHERE id = 1")
    mistakes = opened().mistakes
    readable = [each for each in mistakes.due(date.max) if each.restore()]
    assert readable[0] == sound
    assert len(readable) == 1 or column == "idea"
    assert mistakes.costliest_idea() == "duck"
