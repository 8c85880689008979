import pytest

from alsos_qt.engine import Action, Phase, Reason
from tests.positions import dealt, legal, say

TAKEN = "take, pass, pass"


@pytest.mark.parametrize(
    ("indicator", "top", "key"), [("MU", "ZA", "M7"), ("M7", "ZA", "M8"), ("M8", "M7", "M9")]
)
def test_the_key_is_the_lowest_of_seven_eight_and_nine_that_is_not_face_up(indicator, top, key):
    deal = dealt(key, "", indicator=indicator, top=top, said=TAKEN)
    assert legal(deal) == {"pass", "swap", "swap both"}
    deal = deal.after("swap")
    assert indicator in deal.hands[0]
    assert deal.table.talon.face_up == (key, top)


def test_a_player_without_the_key_still_has_a_turn():
    deal = dealt("", "M7", indicator="MU", top="ZA", said=TAKEN)
    assert (deal.phase, legal(deal)) == (Phase.EXCHANGE, {"pass"})


def test_there_is_no_exchange_under_a_plain_top_card():
    assert dealt("M7", "", indicator="MU", top="ZK", said=TAKEN).phase is Phase.MELDS


def test_plain_swap_allows_the_single_swap_under_a_plain_top_card():
    deal = dealt("M7", "", indicator="MU", top="ZK", said=TAKEN, plain_swap=True)
    assert legal(deal) == {"pass", "swap"}


def test_there_is_no_exchange_after_a_bid_of_round_two():
    deal = dealt("M7", "", indicator="MU", top="ZA", said="pass, pass, bid Z, pass, pass, pass")
    assert deal.phase is Phase.MELDS


def test_swapping_for_both_is_followed_by_a_discard_that_is_no_trump_and_stays_secret():
    deal = dealt("M7 PK PO", "", indicator="MU", top="ZA", said=TAKEN + ", swap both")
    assert deal.view(0).refusal(Action.parse("discard MU")) is Reason.TRUMP_NOT_DISCARDED
    one, other = say(deal, "discard PK"), say(deal, "discard PO")
    assert len(one.hands[0]) == 12
    assert one.view(1) == other.view(1)
    assert one.view(0) != other.view(0)
