from itertools import pairwise

import pytest

from alsos_qt.engine import IllegalAction, Reason
from tests.positions import legal, position


def reason(deal, card):
    with pytest.raises(IllegalAction) as refused:
        deal.after(f"play {card}")
    return refused.value.reason


def test_a_player_follows_suit_and_need_not_overtake():
    deal = position(trump="M", hands=["PK Z7 Z8", "PA P7 M7"], trick="PK")
    assert legal(deal) == {"play PA", "play P7"}
    assert reason(deal, "M7") is Reason.MUST_FOLLOW_SUIT
    assert reason(deal, "Z7") is Reason.CARD_NOT_HELD


def test_a_player_void_in_the_suit_led_must_trump():
    deal = position(trump="M", hands=["PA PX", "M7 ZA"], trick="PA")
    assert legal(deal) == {"play M7"}
    assert reason(deal, "ZA") is Reason.MUST_TRUMP


def test_a_player_with_neither_plays_anything():
    deal = position(trump="M", hands=["PA PX", "T7 ZA"], trick="PA")
    assert legal(deal) == {"play T7", "play ZA"}


def test_whoever_announced_ultimo_keeps_the_seven_while_another_card_is_legal():
    deal = position(trump="M", hands=["PA PX PK", "M7 M8 ZA"], trick="PA", ultimo=1)
    assert reason(deal, "M7") is Reason.SEVEN_KEPT_FOR_ULTIMO
    forced = position(trump="M", hands=["PA PX", "M7 ZA"], trick="PA", ultimo=1)
    assert legal(forced) == {"play M7"}


@pytest.mark.parametrize(
    ("contract", "preset", "order"),
    [
        ("M", "house", "MU M9 MA MX MK MO M8 M7"),
        ("P", "house", "MA MX MK MO MU M9 M8 M7"),
        ("szanzadu", "house", "MA MX MK MO MU M9 M8 M7"),
        ("betli", "house", "MA MK MO MU MX M9 M8 M7"),
        ("betli", "classic", "MA MX MK MO MU M9 M8 M7"),
    ],
)
def test_the_higher_card_takes_the_trick(contract, preset, order):
    cards = order.split()
    for high, low in pairwise(cards):
        deal = position(contract, [low + " Z7", high + " Z8"], f"{low} {high}", preset=preset)
        assert deal.to_act == 1


def test_the_lowest_trump_beats_an_ace_and_another_suit_beats_nothing():
    assert position("M", ["PA Z7", "M7 Z8"], "PA M7").to_act == 1
    assert position("M", ["P7 Z7", "TA Z8"], "P7 TA").to_act == 0


def test_betli_ends_as_soon_as_the_declarer_wins_a_trick():
    assert position("betli", ["PA Z7", "P7 Z8"], "PA P7").result.scores == (0, 1)
