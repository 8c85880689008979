import pytest

from alsos_qt.engine import PACK, BadRules, Deal, Rules
from alsos_qt.engine.cards import LAST_TRICK_POINTS, total_points
from alsos_qt.engine.dealing import numbered_pack, stack_pack


def test_the_pack_holds_162_points_with_trumps_and_130_without():
    assert total_points(PACK, "M") + LAST_TRICK_POINTS == 162
    assert total_points(PACK, None) + LAST_TRICK_POINTS == 130


@pytest.mark.parametrize(("players", "first", "hidden"), [(2, 8, 6), (3, 6, 3)])
def test_forehand_gets_the_first_block_and_the_last_card_lies_on_top(players, first, hidden):
    deal = Deal.start(Rules.preset("house", players=players), PACK, dealer=0)
    assert deal.to_act == 1
    assert deal.hands[1] == PACK[:first]
    assert deal.table.talon.face_up == (PACK[first * players], PACK[-1])
    assert deal.table.talon.face_down == hidden


def test_a_deal_number_names_a_pack_for_ever():
    assert " ".join(numbered_pack(1910)) == (
        "TO TA ZU ZX MK PO P8 M7 TU M9 T9 PK TX T8 TK ZK "
        "MU Z8 MX ZA PX ZO PA T7 P9 PU Z7 Z9 M8 MA P7 MO"
    )
    assert Deal.numbered(Rules.preset(players=3), 1910).dealer == 2


@pytest.mark.parametrize(
    ("pack", "dealer"), [(PACK[:31], 0), (("ZA", *PACK[1:]), 0), (PACK, 2), (PACK, -1)]
)
def test_a_bad_pack_or_dealer_is_refused(pack, dealer):
    with pytest.raises(ValueError, match=r"pack|seat"):
        Deal.start(Rules.preset(), pack, dealer)


def test_a_card_cannot_be_stacked_twice():
    with pytest.raises(ValueError, match="twice"):
        stack_pack([["MU"], ["MU"]], "M8", "Z7")


@pytest.mark.parametrize(
    "bad",
    [
        {"players": 4},
        {"kontra_limit": 6},
        {"kontra_limit": True},
        {"plain_swap": 1},
        {"stake_game": 0},
        {"stake_ultimo": -1},
        {"stake_kassza": 1},
        {"colour": 1},
    ],
)
def test_an_option_that_the_rules_cannot_have_is_named(bad):
    with pytest.raises(BadRules) as refused:
        Rules.preset("house", **bad)
    assert {refused.value.option: refused.value.value} == bad


def test_rules_that_say_the_same_are_equal():
    assert Rules.preset("house", kontra_limit=2) == Rules.preset("house")
    assert Rules.preset("classic", bela_always_counts=True) == Rules.preset("classic")
    assert Rules.preset("house", kontra_limit=3) != Rules.preset("house")
