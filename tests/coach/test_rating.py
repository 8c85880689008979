"""The rating follows what the choices lost, and nothing else."""

from random import Random
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alsos_qt.ai import REGULARS
from alsos_qt.ai.strengths import STRENGTHS
from alsos_qt.coach.lapses import lapses
from alsos_qt.coach.rating import FEWEST, LATEST, course, rate
from alsos_qt.coach.review import own_choices
from alsos_qt.coach.stages import Stage
from alsos_qt.engine import Rules, Verb
from tests.coach.advising import StandIn, believing, by_beginners, opinion


class Graded(NamedTuple):
    lapses: list
    players: int = 2


CLEAN, RASH, CARELESS = Graded([]), Graded([("bidding", 2, 1)]), Graded([("play", 1, 2)])
a_lapse = st.tuples(st.sampled_from(Stage), st.floats(0.02, 100), st.integers(1, 64))
a_deal = st.builds(Graded, st.lists(a_lapse, max_size=3), st.sampled_from([2, 3]))
DEAL = by_beginners(Rules.preset("house"), 3)


def test_the_ladder_has_every_regular_at_both_tables():
    assert [tuple(each) for each in STRENGTHS.values()] == [REGULARS, REGULARS]


def test_a_rating_needs_some_deals_and_grows_surer_with_more():
    assert rate([CARELESS] * (FEWEST - 1)) is None
    few, many = (rate([CLEAN, RASH] * count) for count in (5, 50))
    assert few.margin > 2 * many.margin > 0


def test_faultless_play_is_as_good_as_masters_and_the_worst_is_below_the_ladder():
    best, worst = rate([CLEAN] * 50), rate([Graded([("talk", 50, 1)])] * 50)
    assert (best.level, best.rung(best.strength), best.band[1]) == ("master", 7, 0)
    assert (worst.level, worst.rung(worst.strength)) == ("novice", -0.5)


@given(st.lists(a_deal, min_size=FEWEST, max_size=12), a_lapse, st.integers(0, FEWEST - 1))
def test_a_further_mistake_lowers_the_rating(deals, lapse, place):
    before = rate(deals)
    deals[place] = deals[place]._replace(lapses=[*deals[place].lapses, lapse])
    after = rate(deals)
    assert after.strength < before.strength
    assert sum(after.shortfalls.values()) == pytest.approx(-after.strength)


def test_the_latest_deals_count_most_and_the_oldest_not_at_all():
    learner, fader = [RASH] * 40 + [CLEAN] * 40, [CLEAN] * 40 + [RASH] * 40
    assert rate(learner).strength == pytest.approx(rate(fader).strength / 2)
    assert rate([RASH] * 40 + [CLEAN] * LATEST).strength == 0
    assert course(learner)[Stage.BIDDING][-1] == pytest.approx(-rate(learner).strength)


def test_each_regular_stands_on_its_own_rung_at_the_tables_played_at():
    for players, fourth in ((2, "dreamer"), (3, "doubler")):
        found = rate([Graded([], players)] * FEWEST)
        assert list(found.ladder)[3] == fourth
        rungs = [found.rung(STRENGTHS[players][level]) for level in found.ladder]
        assert rungs == pytest.approx(range(8))


def test_a_trend_is_told_by_stage():
    trends = rate([RASH, CLEAN] * 15 + [CARELESS, CLEAN] * 15).trends
    assert [trends[stage].direction for stage in Stage] == [1, 0, 0, -1]
    assert not rate([RASH] * 20).trends


def test_chance_is_seldom_taken_for_a_trend():
    random = Random(1)
    runs = (random.choices([RASH, CLEAN, CLEAN], k=40) for _ in range(100))
    assert sum(abs(rate(run).trends[Stage.BIDDING].direction) for run in runs) <= 10


def test_a_lapse_is_the_mean_of_two_looks_that_both_fault_the_choice():
    position, action = own_choices(DEAL, 0)[0]

    def found(*values):
        def think(view, seed, *_):
            return opinion(view, {str(action): values[seed]} if view == position.view(0) else {})

        return lapses(DEAL, 0, analyser=StandIn(think))

    assert found(-1, -2) == [(Stage.BIDDING, 1.5, 1)]
    assert found(-1, 1) == found(0, -2) == []


def test_a_wrong_word_is_weighed_by_all_that_it_puts_at_risk():
    position, word = next(
        (position, action)
        for number in range(20)
        for position in by_beginners(Rules.preset("house"), number).positions()
        for action in position.legal_actions()
        if action.verb is Verb.ANNOUNCE and position.table.bets
    )
    rash = position.after(word)
    *_, lapse = lapses(rash, position.to_act, analyser=believing({str(word): -9}))
    before, after = (sum(bet.stake for bet in each.table.bets) for each in (position, rash))
    assert lapse.stakes == after > before


def test_only_the_seats_own_views_are_looked_at():
    assert lapses(DEAL, 1, analyser=(analyser := believing())) == []
    assert {(view.seat, view.open_hands) for view in analyser.seen} == {(1, None)}
