"""The ladder's players have styles that show, and a person's faults."""

from collections import Counter
from functools import cache

import pytest

from alsos_qt.ai import LEVELS, REGULARS, make_player
from alsos_qt.ai.card_play import habits as likings
from alsos_qt.ai.encoding import mask
from alsos_qt.ai.thought import Thought
from alsos_qt.engine import Deal, Phase, Rules
from tests.ai.deals import dealt, played_by
from tests.benchmarks.ai_ladder import count_habits, habits

HOUSE = Rules.preset("house", 2)
BELOW_MASTER = REGULARS[:-1]


@cache
def habits_of(name):
    counts = Counter()
    for number in range(80):
        count_habits(counts, played_by([name, "club"], Deal.numbered(HOUSE, number)), 0)
    return habits(counts)


def test_the_levels_are_among_the_regulars_in_their_order():
    assert len(REGULARS) >= 8
    assert tuple(name for name in REGULARS if name in LEVELS) == LEVELS


def test_each_style_shows():
    def ranked(habit):
        return sorted(BELOW_MASTER, key=lambda name: habits_of(name)[habit])

    assert ranked("declares")[0] == "timid"
    assert ranked("figures")[-1] == "dreamer"
    assert ranked("kontras")[-1] == "doubler"
    assert habits_of("puller")["trump leads"] > 1.3 * habits_of("club")["trump leads"]
    assert habits_of("novice")["figures"] == habits_of("timid")["kontras"] == 0


@pytest.mark.parametrize("name", BELOW_MASTER)
def test_no_aces_make_anybody_bid_a_suit_of_which_they_hold_no_card(name):
    deal = dealt(HOUSE, ["", "ZA ZX ZK TA TX PA PX PK"], "MK", "T8")
    assert str(make_player(name).choose(deal.view(1))) == "pass"


@pytest.mark.parametrize("name", BELOW_MASTER)
def test_a_regulars_bid_does_not_change_with_its_seed(name):
    for number in range(30):
        deal = Deal.numbered(HOUSE, number)
        assert (
            len({make_player(name, seed).choose(deal.view(deal.to_act)) for seed in range(3)}) == 1
        )


def test_forgotten_cards_change_the_card_that_is_liked_best():
    changed = 0
    for number in range(12):
        for deal in played_by(["club"] * 2, Deal.numbered(HOUSE, number)).positions():
            if deal.phase is Phase.PLAY and not deal.table.trick:
                thought = Thought(deal.view(deal.to_act), 0)
                both = likings(thought), likings(thought, mask(deal.table.played))
                changed += len({max(each, key=each.get) for each in both}) > 1
    assert changed > 5
