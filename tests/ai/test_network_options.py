"""What the networks are told of a family's options, and what they make of it untrained."""

from functools import cache

import numpy as np
import pytest

from alsos_qt.ai.core.learning import self_play
from alsos_qt.ai.core.model import Model
from alsos_qt.ai.encoding import BETLI_MOVES, open_position, seen_position
from alsos_qt.ai.model import model_for
from alsos_qt.ai.training.self_play import fresh_weights
from alsos_qt.ai.training.weights import blocks, zeros
from alsos_qt.engine import PACK, Deal, Meld, Phase, Rules
from alsos_qt.engine.presets import MELD_POINTS
from alsos_qt.engine.rules import SWITCHES
from tests.ai.deals import dealt, until

INPUTS = {
    "declarer_first": "declarer_first",
    "trump_meld_wins": "trump_meld_wins",
    "bela_doubles_all": "bela_doubles_all",
    "low_vannak": "no_low_vannak",
    "defenders_pool": "defenders_pool",
    "betli_overtake": "betli_overtake",
    "betli_bid": "betli_bid",
    "tuletroa_ace": "figures/tuletroa/other_reading",
    "stake_ultimo": "stakes/ultimo/switched",
    "stake_uhu": "stakes/uhu/switched",
    **{f"points_{meld}": "meld_value_changes" for meld in MELD_POINTS},
}
TERC = Meld.parse("terc:ZA")
LOW_CARDS = "Z7 Z8 Z9 T7 T8 P7 P8 M7 M8"
HIGH_CARDS = "ZA ZK ZO TA TK PA PK MA MO"


@cache
def learner():
    return Model(fresh_weights(0))


@cache
def learnt_from(rules):
    """The inputs of the early talk whose weights a few deals of self-play would change."""
    gradients = zeros()
    start = seen_position(Deal.start(rules, PACK).view(0))
    self_play(learner(), Model(gradients), [start] * 2, 0, 0.02)
    return {name for name in INPUTS.values() if np.any(gradients[blocks()[f"early/inputs/{name}"]])}


def test_every_switch_has_an_input():
    assert SWITCHES - set(INPUTS) == {"plain_swap", "bela_always_counts"}  # they are `switches`


@pytest.mark.parametrize("option", INPUTS)
def test_an_option_sets_its_own_input_and_the_usual_rules_set_none(option):
    rules = Rules.preset("house", 3)
    usual = rules.options[option]
    assert learnt_from(rules.changed(**{option: type(usual)(not usual)})) == {INPUTS[option]}
    assert not learnt_from(rules) | learnt_from(Rules.preset("classic", 3))


def betli_word(hand, phase, actions=""):
    """Seat 1's value for passing, and its value and chance for betli."""
    deal = dealt(Rules.preset("house", 3, betli_bid=True), ["", hand, ""], "MK", "TO", actions)
    quiet, *words = open_position(until(deal, phase, 1)).weigh_talk(model_for(3))
    (betli,) = (word for word in words if word[0] in BETLI_MOVES)
    return quiet[1], *betli[1:3]


@pytest.mark.parametrize(("hand", "good"), [(LOW_CARDS, True), (HIGH_CARDS, False)])
def test_a_bid_betli_has_the_chance_of_an_announced_one_and_playouts_bid_a_good_one(hand, good):
    passing, bidding, chance = betli_word(hand, Phase.BETLI_BIDDING)
    assert chance == pytest.approx(betli_word(hand, Phase.LATE_TALK, "take")[2], abs=0.05)
    assert (bidding > passing) == good


def test_where_defenders_pool_the_cards_do_not_depend_on_which_of_them_has_the_points():
    def liking(pool, melder):
        deal = dealt(
            Rules.preset("house", 3, defenders_pool=pool), ["", "", ""], "MK", "TO", "take"
        )
        deal = until(deal, Phase.PLAY, 1)
        melds = [(TERC,) * 2 if seat == melder else (TERC,) * (seat != 1) for seat in range(3)]
        position = open_position(Deal(deal.state.on(deal.table._replace(melds=tuple(melds)))))
        return position.score_cards(model_for(3))

    assert liking(True, 0) == liking(True, 2)
    assert liking(False, 0) != liking(False, 2)
