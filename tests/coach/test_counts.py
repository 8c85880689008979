"""The course's counts and rules of play, and the student who follows them."""

from random import Random

import pytest

from alsos_qt.arena import arena_deal, entrant
from alsos_qt.coach.counts import COUNTS, advised_card, advised_word, hand_facts
from alsos_qt.engine import Deal, Rules
from alsos_qt.engine.dealing import stack_pack
from tests.positions import position, random_rules


def first_view(hand, talon):
    return Deal.start(Rules.preset(), stack_pack([hand.split(), []], *talon.split(), 1), 1).view(0)


def test_the_bidding_count_adds_trumps_their_honours_and_plain_aces():
    view, per = first_view("MU M9 M8 ZA TA T8 P7 P8", "MK Z8"), COUNTS["suit"].weights
    expected = 3 * per["trumps"] + per["under"] + per["nine"] + 2 * per["aces"]
    assert hand_facts(view)["count_M"] == expected


def test_the_holder_of_the_key_counts_the_talon_only_if_there_will_be_an_exchange():
    hand = "M7 Z8 Z9 ZO T8 T9 P7 P8"
    assert str(advised_word(first_view(hand, "MU M9"))) == "take"
    assert str(advised_word(first_view(hand, "MU PK"))) == "pass"


@pytest.mark.parametrize(
    ("hand", "trick", "card"),
    [
        ("ZA ZX T7 T8 T9", "", "ZA"),  # an ace with its X
        ("ZK ZX T7 T8 T9", "", "ZK"),  # to drive out the ace
        ("ZA P7 T7 T8 T9", "", "T7"),  # the long suit, while the ace waits
        ("ZX ZK Z8 T8 T9", "Z9", "ZX"),  # banked
        ("ZA ZO Z8 T8 T9", "Z9", "ZO"),  # won cheaply
        ("ZX ZO Z8 T8 T9", "ZA", "Z8"),  # lost cheaply
    ],
)
def test_the_first_rule_that_fits_gives_the_card(hand, trick, card):
    other = " ".join([*trick.split(), "P8", "P9", "PO", "PK", "M8"][:5])
    hands = [other, hand] if trick else [hand, other]
    deal = position(trump="M", hands=hands, trick=trick)
    assert advised_card(deal.view(deal.to_act)) == card


def test_the_student_plays_legally_under_any_rules():
    student, chance, finished = entrant("student", 0), Random(1), 0
    for index in range(40):
        deal = arena_deal(random_rules(chance), 1, index)
        while deal.to_act is not None:
            deal = deal.after(student.choose(deal.view(deal.to_act)))
        finished += bool(deal.table.tricks)
    assert finished > 20
