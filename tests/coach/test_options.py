"""The coach under each of a family's options, case by case."""

from random import Random

import pytest

from alsos_qt.coach.arranging import Arrangement, contracts
from alsos_qt.coach.card_choices import contrast
from alsos_qt.coach.card_pair import CardPair
from alsos_qt.coach.card_reasons import card_reasons
from alsos_qt.coach.difficulty import Difficulty
from alsos_qt.coach.knowledge import ceilings, held_or_discarded, may_hold, surely_held
from alsos_qt.coach.puzzles import find_puzzle
from alsos_qt.coach.reasons import bets, chances, ducking, hand, melds, named_tricks
from alsos_qt.coach.stacked_deals import figures_of, stacked, word_for
from alsos_qt.engine import Bet, Contract, Deal, Figure, Phase, Rules
from alsos_qt.engine.actions import play
from alsos_qt.engine.events import Trick
from tests.coach.test_puzzles import winners
from tests.coach.test_reasons import told
from tests.coach.truth import holds
from tests.positions import dealt, position, say, until

EXTRAS = {"stake_uhu": 5, "stake_szaztizenegy": 6, "stake_szazhusz": 8}
UHU = Bet(Figure.UHU, 0, 5)
BELA_HAND = "MK MO Z7 Z8 Z9 P7 PA T8 TA PO TO ZA"


def all_off(preset, players):
    rules = Rules.preset(preset, players, **EXTRAS)
    return rules.changed(**{f"stake_{figure}": 0 for figure in figures_of(rules)})


def before_uhu(hands, leader=0):
    """The last tricks of a deal in makk, in which seat 0 has announced uhu."""
    deal = until(dealt("TA", "", said="take", stake_uhu=5), Phase.LATE_TALK).after("announce uhu")
    ending = position("M", hands, stake_uhu=5)
    earlier = (Trick(0, ("Z7", "ZK"), 1),) * (12 - len(ending.hands[0]))
    table = ending.table._replace(
        bets=deal.table.bets, events=deal.table.events, tricks=earlier, to_act=leader, leader=leader
    )
    return Deal(ending.state.on(table))


@pytest.mark.parametrize(
    ("hands", "leader", "card", "reason"),
    [
        (["TA T7 P7 P8", "ZA Z8 Z9 ZX"], 0, "T7", named_tricks.KeepsForTrick(UHU, "TA", 11)),
        (["TA T7 P7 P8", "ZA Z8 Z9 ZX"], 0, "TA", named_tricks.GivesUp(UHU, "TA", 11)),
        (["TA MU P7 P8", "M7 Z8 Z9 ZX"], 0, "MU", named_tricks.DrawsForTrick(UHU, "TA")),
        (["TA MU P7", "M7 Z8 Z9"], 0, "MU", named_tricks.GainsLead(UHU)),
        (["TA P7", "T7 Z8"], 0, "TA", named_tricks.DecidesBet(UHU)),
        (["TA P7", "M7 Z8"], 0, "TA", named_tricks.NowOrNever(UHU)),
        (["TA P7 P8", "T7 Z8 Z9"], 1, "T7", named_tricks.ForcesOut(UHU, "TA", surely=True)),
        (["TA T8 P7 P8", "T7 T9 Z8 Z9"], 1, "T7", named_tricks.ForcesOut(UHU, "TA", surely=False)),
        (["TA ZA", "T7 Z8"], 1, "Z8", named_tricks.ShutsOut(UHU, "TA")),
    ],
)
def test_an_uhu_is_the_first_thing_said_of_a_card(hands, leader, card, reason):
    deal = before_uhu(hands, leader)
    assert card_reasons(deal.open_view(leader), card)[0] == reason
    assert holds(reason, deal, play(card))


def test_the_ace_of_an_uhu_may_have_been_discarded_but_no_third_seat_has_it():
    start = dealt("TA M7", "", "", top="ZA", said="take", preset="classic", stake_uhu=2)
    deal = until(start.after("announce uhu"), Phase.EXCHANGE)
    assert surely_held(deal.view(1), 0) == {"TA"}
    deal = deal.after("swap both")
    while deal.phase is Phase.DISCARD:
        deal = deal.after(deal.legal_actions()[0])
    view = deal.view(1)
    assert "TA" in held_or_discarded(view, 0) & may_hold(view, 0)
    assert "TA" not in surely_held(view, 0) | may_hold(view, 2)


@pytest.mark.parametrize("overtake", [False, True])
def test_staying_under_in_betli_shows_a_ceiling_if_overtaking_is_compulsory(overtake):
    deal = position("betli", ["P7 Z7", "PO Z8", "P8 Z9"], "P7 PO P8", betli_overtake=overtake)
    view = deal.view(0)
    assert ceilings(view, 2) == ("PO",) * overtake
    assert ({"PK", "PA"} <= may_hold(view, 2)) is not overtake
    assert "PU" in may_hold(view, 2)
    assert not ceilings(view, 1)


def test_a_forced_overtake_names_the_cards_that_may_not_duck():
    deal = position("betli", ["P9 Z7 Z8", "P7 PO PK", "PA Z9 ZX"], "P9", betli_overtake=True)
    assert contrast(CardPair(deal.view(1), "PK", "PO")).reasons == (
        ducking.MustOvertake(("P7",)),
        ducking.ShedsHigher("PK", "PO"),
    )


def test_a_betli_bid_is_explained_by_the_low_cards_and_a_pass_by_the_high_ones():
    deal = until(dealt("P7 P8 T7 ZA", "", betli_bid=True), Phase.BETLI_BIDDING)
    bidding = told(deal, {"bid betli": 5}, chances={"bid betli": {"game": 0.8}})
    assert {"P7", "P8", "T7"} <= set(bidding[hand.LowestCards].cards)
    passing = told(deal, {"pass": 5}, chances={"bid betli": {"game": 0.1}})
    assert "ZA" in passing[hand.HighestCards].cards
    assert hand.LowestCards not in passing


def test_a_rung_is_weighed_against_the_next_best_one():
    deal = dealt("", "", said="take", **EXTRAS)
    values = {"announce szazhusz": 5, "announce szaztizenegy": 4, "announce szazas": 3}
    odds = {"announce szaztizenegy": {"szaztizenegy@0": 0.9}, "announce szazas": {"szazas@0": 1}}
    found = told(deal, values, chances=odds)
    assert found[chances.OtherRung] == chances.OtherRung(
        Bet(Figure.SZAZTIZENEGY, 0, 6, early=True), 0.9, advised_stake=8
    )
    assert found[bets.PointsNeeded].from_tricks == 120


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, [melds.MeldsAdd(40)]),
        ({"points_terc": 0, "points_bela": 0}, [melds.MeldsOnlyBlock()]),
        (
            {"bela_always_counts": True, "points_bela": 40},
            [melds.MeldsAdd(20), melds.BelaCounts(40)],
        ),
    ],
)
def test_melds_are_worth_what_the_rules_say(options, expected):
    deal = until(dealt(BELA_HAND, "", top="P8", said="take", **options), Phase.MELDS)
    found = list(told(deal, {"meld terc:Z9 bela": 1}).values())
    assert found[: len(expected) + 1] == [*expected, melds.BelaDoubles()]


@pytest.mark.parametrize("doubles_all", [False, True])
def test_a_figure_is_said_to_be_doubled_by_the_bela_only_if_it_is(doubles_all):
    start = dealt(BELA_HAND, "", top="P8", said="take", bela_doubles_all=doubles_all)
    deal = say(until(start, Phase.MELDS), "meld bela, pass")
    doubled = told(deal, {"announce csalad": 1}).get(bets.DoubledByBela)
    assert doubled == (bets.DoubledByBela(2, 4) if doubles_all else None)


@pytest.mark.parametrize(("players", "said"), [(2, False), (3, True)])
def test_pooling_is_mentioned_only_where_there_are_two_defenders(players, said):
    deal = dealt("ZA PA", *[""] * (players - 1), defenders_pool=True)
    assert (bets.PointsPooled in told(deal, {"pass": 1})) is said


def test_a_swap_that_lengthens_a_meld_does_not_break_it_even_if_that_is_worth_less():
    cards = "M7 M9 MX MU Z8 ZA P7 PA T7 TA PO TO"
    start = dealt(cards, "", top="ZK", said="take", plain_swap=True, points_kvart=0)
    assert melds.SwapBreaks not in told(until(start, Phase.EXCHANGE), {"pass": 1})


@pytest.mark.parametrize("preset", ["house", "classic"])
def test_puzzles_take_up_the_extra_figures_that_are_on(preset):
    rules = Rules.preset(preset, 3, defenders_pool=True, tuletroa_ace=True, **EXTRAS)
    found = [find_puzzle(rules, Difficulty.EASY, number) for number in (3, 4, 5, 9, 11)]
    assert [(each.bet.figure, each.to_make) for each in found] == [
        *((Figure.UHU, True), (Figure.TULETROA, True)),
        *((Figure.SZAZTIZENEGY, True), (Figure.UHU, False), (Figure.SZAZHUSZ, True)),
    ]
    assert all(winners(each) == [each.answer] for each in found)


@pytest.mark.parametrize("preset", ["house", "classic"])
def test_with_every_figure_off_the_puzzles_are_about_the_game(preset):
    rules = all_off(preset, 2)
    assert figures_of(rules) == []
    assert Contract.BETLI not in contracts(rules)
    found = [find_puzzle(rules, Difficulty.EASY, number) for number in (1, 2, 3)]
    assert {(each.goal, each.deal.rules) for each in found} == {("game", rules)}
    assert [each.to_make for each in found] == [True, False, True]


def test_a_betli_puzzle_obeys_the_duty_to_overtake():
    puzzle = find_puzzle(Rules.preset("house", 3, betli_overtake=True), Difficulty.EASY, 8)
    assert puzzle.deal.table.contract is Contract.BETLI
    assert winners(puzzle) == [puzzle.answer]


@pytest.mark.parametrize("preset", ["house", "classic"])
def test_a_stacked_hand_has_the_aces_that_uhu_and_tuletroa_name(preset):
    rules = Rules.preset(preset, 2, tuletroa_ace=True, **EXTRAS)
    for seed in range(8):
        deal = stacked(rules, Figure.UHU, 0, 2, Random(seed))
        assert word_for(Figure.UHU, rules) in deal.legal_actions()
        deal = stacked(rules, Figure.TULETROA, 0, 2, Random(seed))
        assert {deal.table.trump + rank for rank in "A97"} <= set(deal.hands[0])


@pytest.mark.parametrize("declarer", [0, 1, 2])
def test_a_deal_is_set_up_with_a_bid_betli_or_with_the_declarer_first(declarer):
    rules = Rules.preset("house", 3, betli_bid=True, declarer_first=True)
    assert Contract.BETLI in contracts(rules)
    for contract in (Contract.BETLI, Contract.SZANZADU):
        deal = until(Arrangement(rules, 1, declarer, contract).deal(Random(1)), Phase.PLAY)
        assert (deal.table.contract, deal.to_act) == (contract, declarer)
