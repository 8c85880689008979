"""What the networks are told of a family's options."""

from functools import cache

import numpy as np
import pytest

from alsos_qt.ai.core.gradients import Trainer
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
    return Model(weights := fresh_weights(0)), weights


@cache
def learnt_from(rules):
    """The inputs of the early talk whose weights a few deals of self-play would change."""
    gradients = zeros()
    start = seen_position(Deal.start(rules, PACK).view(0))
    self_play(Trainer(*learner(), gradients, zeros(), zeros()), [start] * 2, 0)
    return {name for name in INPUTS.values() if np.any(gradients[blocks()[f"early/inputs/{name}"]])}


def test_every_switch_has_an_input():
    assert SWITCHES - set(INPUTS) == {"plain_swap", "bela_always_counts"}  # they are `switches`


@pytest.mark.parametrize("option", INPUTS)
def test_an_option_sets_its_own_input_and_the_usual_rules_set_none(option):
    rules = Rules.preset("house", 3)
    usual = rules.options[option]
    assert learnt_from(rules.changed(**{option: type(usual)(not usual)})) == {INPUTS[option]}
    assert not learnt_from(rules) | learnt_from(Rules.preset("classic", 3))


@pytest.mark.parametrize(("hand", "good"), [(LOW_CARDS, True), (HIGH_CARDS, False)])
@pytest.mark.parametrize(
    ("rules", "phase", "actions"),
    [
        (Rules.preset("house", 3), Phase.LATE_TALK, "take"),
        (Rules.preset("house", 3, betli_bid=True), Phase.BETLI_BIDDING, ""),
        (Rules.preset("classic", 3), Phase.BETLI_BIDDING, ""),
    ],
)
def test_the_networks_alone_know_a_betli_hand(rules, phase, actions, hand, good):
    deal = until(dealt(rules, ["", hand, ""], "MK", "TO", actions), phase, 1)
    quiet, *words = open_position(deal).weigh_talk(model_for(3))
    ((_, value, chance, *_),) = (word for word in words if word[0] in BETLI_MOVES)
    assert chance > 0.9 if good else chance < 0.2
    assert (value > quiet[1]) == good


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
