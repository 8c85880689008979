import pytest

from alsos_qt.engine import Meld, Phase, Rules
from alsos_qt.engine.melds import find_melds
from tests.positions import dealt, legal, say, until

BELA_AND_TERC = "MK MO Z8 Z9 ZX T7 T9 TU P7 P9 PU PK"
KVART = "TO TK TA ZU ZO ZK ZA P8 PX PO M7 M9"

HOUSE = Rules.preset()


def melding(*hands, **options):
    return until(dealt(*hands, said="take", **options), Phase.MELDS)


def names(hand, trump="M"):
    return " ".join(map(str, find_melds(hand.split(), trump, HOUSE)))


@pytest.mark.parametrize(
    ("size", "name", "points"),
    [
        (3, "terc:P9", 20),
        (4, "kvart:PX", 50),
        (5, "kvint:PU", 100),
        (6, "szekszt:PO", 100),
        (7, "szept:PK", 100),
        (8, "okt:PA", 100),
    ],
)
def test_a_sequence_is_always_the_whole_run(size, name, points):
    assert names(" ".join("P" + rank for rank in "789XUOKA"[:size])) == name
    assert Meld.parse(name).points(HOUSE) == points


def test_one_card_serves_in_a_sequence_a_vannak_and_the_bela():
    assert names("MO MK MA ZK TK PK") == "vannak:K terc:MA bela"
    assert names("MO MK", trump=None) == ""


@pytest.mark.parametrize(
    ("trump", "order"),
    [
        ("M", "szekszt:ZO kvint:ZA vannak:7 kvart:ZX terc:ZA bela"),
        ("M", "terc:ZA terc:MK terc:PK"),
        ("M", "vannak:U vannak:9 vannak:A vannak:X vannak:K"),
        (None, "vannak:A vannak:X vannak:K vannak:U vannak:9"),
    ],
)
def test_melds_rank_by_points_length_top_card_and_trumps(trump, order):
    strengths = [Meld.parse(name).strength(trump, HOUSE) for name in order.split()]
    assert strengths == sorted(set(strengths), reverse=True)


def test_the_last_declaration_stands_whole_and_voids_the_others_the_bela_too():
    deal = say(melding(BELA_AND_TERC, KVART), "meld terc:ZX bela, meld kvart:ZA terc:TA")
    assert [deal.table.meld_points(seat) for seat in (0, 1)] == [0, 70]
    assert deal.table.bets[0].stake == 1


def test_a_standing_bela_doubles_the_game_and_no_figure():
    deal = dealt(BELA_AND_TERC, KVART, said="take, announce abszolut, pass, meld bela, pass")
    assert [bet.stake for bet in deal.table.bets] == [2, 2]


def test_the_earlier_speaker_wins_a_tie():
    deal = melding("Z8 Z9 ZX ZO ZA T7 T9 TU TK M7 MX MO", "P8 P9 PX PO PA T8 TX TO TA M9 MU MA")
    assert legal(deal.after("meld terc:ZX")) == {"pass"}


def test_a_declaration_tells_only_the_best_melds_kind_and_rank():
    deal = melding(BELA_AND_TERC, KVART)
    assert deal.after("meld terc:ZX bela").view(1) == deal.after("meld terc:ZX").view(1)


def test_with_bela_always_counts_the_bela_stands_outside_the_contest():
    deal = melding(BELA_AND_TERC, KVART, bela_always_counts=True)
    deal = say(deal, "meld terc:ZX bela, meld kvart:ZA")
    assert [deal.table.meld_points(seat) for seat in (0, 1)] == [20, 50]
    assert deal.table.bets[0].stake == 2
