"""What a seat takes for proven comes true, however the deal is played."""

from collections import Counter

import pytest

from alsos_qt.ai.encoding import BET_INDEX, seen_position
from alsos_qt.engine import Phase, Rules
from tests.ai.deals import dealt, odd_deal, until


def proof(view, bet):
    return seen_position(view).proof(view.seat, BET_INDEX[bet])


def test_no_proof_is_ever_contradicted():
    proven = Counter()
    for seed in range(150):
        *positions, end = odd_deal(seed)
        made = {bet.id: bet.made for bet in end.result.bets}
        for deal in positions[::2]:
            for seat in range(deal.rules.players):
                position = seen_position(deal.view(seat))
                for bet in deal.table.bets[1:]:
                    if found := position.proof(seat, BET_INDEX[bet.id]):
                        assert (found > 0) == made[bet.id], (seed, bet.id, deal.actions)
                        proven[type(deal.table.goal_of(bet)).__name__, found] += 1
    assert {("Capture", 1), ("Capture", -1), ("ReachPoints", 1), ("ReachPoints", -1)} <= set(proven)
    assert {("AllTricks", -1), ("WinTrick", -1)} <= set(proven)


@pytest.mark.parametrize(
    ("trumps", "figure", "own", "others"),
    [
        ("MU M9 MA MX MK MO", "csalad", 1, -1),
        ("MU M9 MA MX MK MO", "osszesadu", 1, -1),
        ("MU M9 MA MK MO Z7", "csalad", 0, -1),  # the X may take the király
        ("M9 MA MX MK MO Z7", "csalad", 0, 0),
        ("MU Z7 Z8 Z9 ZX ZU", "volat", 0, -1),
    ],
)
def test_only_trumps_that_nothing_can_beat_are_sure(trumps, figure, own, others):
    hands = ["", f"{trumps} T7 T9 P7 P9 PU TU"]
    deal = dealt(Rules.preset("house", 2), hands, "M8", "T8", "take")
    view = until(deal, Phase.LATE_TALK, 1).view(1)
    assert (proof(view, f"{figure}@1"), proof(view, f"{figure}@0")) == (own, others)


def test_the_indicator_is_out_of_play_only_once_nobody_can_swap_for_it():
    deal = dealt(Rules.preset("classic", 2), ["", "MU M9 MX"], "MA", "T8", "take")
    assert proof(deal.view(1), "csalad@0") == 0
    assert proof(until(deal, Phase.FIRST_TRICK, 1).view(1), "csalad@0") == -1
