"""A reason is checked against the real deal, which the coach does not see."""

import pytest

from alsos_qt.coach.card_reasons import card_reasons
from alsos_qt.coach.explaining import explain
from alsos_qt.coach.knowledge import may_hold, surely_held, void_suits
from alsos_qt.coach.reasons.bets import (
    HoldsSome,
    MustCapture,
    PointsNeeded,
    PointsWithMelds,
)
from alsos_qt.coach.reasons.chances import (
    AllEqual,
    BetChance,
    BetterChance,
    ChanceReason,
    LikeliestFigure,
    PassedBidChance,
    Unsure,
    WorthMore,
)
from alsos_qt.coach.reasons.melds import KeepsKey, MeldsHeld
from alsos_qt.coach.reasons.named_tricks import KeepsTrumps
from alsos_qt.coach.reasons.tricks import (
    DrawsTrumps,
    ForcesTrump,
    TenWaits,
)
from alsos_qt.engine import Action, Figure, Phase, Rules
from alsos_qt.engine.actions import PASS
from tests.coach.advising import every_table, opinion
from tests.coach.truth import holds, plays
from tests.positions import dealt, position, random_deals, say, until

STRONG = "MU M9 MA ZA ZX P7 P8 T7 TK TO PX MK"


def card_positions(rules, seeds=range(6)):
    deals = (deal for seed in seeds for deal in random_deals(rules, seed))
    return (deal for deal in deals if deal.phase in (Phase.FIRST_TRICK, Phase.PLAY))


@every_table
def test_what_is_said_of_a_card_is_true_in_the_real_deal(rules):
    checked = set()
    for deal in card_positions(rules, range(6 if rules.players == 2 else 4)):
        for action in plays(deal):
            for reason in card_reasons(deal.view(deal.to_act), action.what):
                verdict = holds(reason, deal, action)
                assert verdict is not False, (reason, deal.hands, deal.table.trick, action)
                checked |= {type(reason)} if verdict else set()
    assert len(checked) >= 10


@every_table
def test_what_a_view_proves_about_the_other_hands_is_so(rules):
    proved = 0
    for deal in card_positions(rules, range(12)):
        view = deal.view(0)
        for seat in range(1, rules.players):
            assert surely_held(view, seat) <= set(deal.hands[seat]) <= may_hold(view, seat)
            assert not void_suits(deal.table, seat) & {card[0] for card in deal.hands[seat]}
            proved += len(surely_held(view, seat))
    assert proved


def told(deal, values, error=0.0, chances=None):
    view = deal.view(deal.to_act)
    return {type(reason): reason for reason in explain(view, opinion(view, values, error, chances))}


def test_a_figure_is_explained_by_its_computed_chance_and_the_cards_that_it_needs():
    deal = until(dealt(STRONG, "", said="take"), Phase.LATE_TALK)
    word = "announce tuletroa"
    found = told(deal, {word: 2}, chances={word: {"tuletroa@0": 0.8}})
    assert found[BetChance].chance == 0.8
    assert found[HoldsSome].cards == ("MU", "M9")
    assert found[MustCapture].cards == ("M7",)


def test_a_figure_is_not_called_likelier_than_one_that_it_includes():
    deal = dealt(STRONG, "", said="take", stake_szaztizenegy=6)
    guesses = {"abszolut": 0.1, "szazas": 0.05, "szaztizenegy": 0.15}
    chances = {f"announce {name}": {f"{name}@0": each} for name, each in guesses.items()}
    assert told(deal, {"pass": 1}, chances=chances)[LikeliestFigure].bet.id == "abszolut@0"


def test_the_uhus_ace_played_too_soon_loses_it_for_certain():
    deal = dealt("MU M9 MA MX TA T7 T8 T9 MK MO ZA PA", "", said="take", stake_uhu=5)
    deal = until(say(until(deal, Phase.LATE_TALK), "announce uhu"), Phase.PLAY)
    for rival, lost in (("play TA", True), ("play T7", False)):
        view = deal.view(0)
        chances = {"play MU": {"uhu@0": 0.7}, rival: {"uhu@0": 0.0}}
        analysis = opinion(view, {"play MU": 7}, 0.0, chances)
        reasons = explain(view, analysis, Action.parse(rival))
        assert [each.lost for each in reasons if isinstance(each, BetterChance)] == [lost]


def test_no_chance_is_quoted_that_the_analysis_did_not_give():
    found = told(dealt(STRONG, ""), {"take": 1.5})
    assert [reason for reason in found.values() if isinstance(reason, ChanceReason)] == [
        WorthMore(PASS, 1.5)
    ]


def test_a_lead_within_the_noise_is_not_called_an_advantage():
    found = told(dealt(STRONG, ""), {"take": 1.5}, error=1)
    assert found.keys() & {Unsure, AllEqual, WorthMore} == {Unsure}
    assert AllEqual in told(dealt(STRONG, ""), {"take": 0.1})


def test_a_pass_on_a_fair_hand_is_explained_by_its_value_and_not_by_the_trumps():
    found = told(dealt(STRONG, ""), {"pass": 1}, chances={"take": {"game": 0.6}})
    assert list(found) == [PassedBidChance, WorthMore]


@pytest.mark.parametrize(("hand", "said"), [("M8 M7 ZA", False), ("MU M7 ZA", True)])
def test_a_low_trump_from_a_short_holding_is_not_said_to_draw_trumps(hand, said):
    view = position("M", [hand, "MK MO Z7"]).view(0)
    assert (DrawsTrumps in [type(reason) for reason in card_reasons(view, hand[:2])]) is said


def test_a_lead_into_an_open_hands_void_forces_a_trump():
    (reason, *_) = card_reasons(position("M", ["ZA P7", "M7 PA"]).open_view(0), "ZA")
    assert reason == ForcesTrump(1, "Z", surely=True)


def test_an_ultimo_is_named_where_it_is_what_a_card_risks():
    deal = position("M", ["MA M7 TX", "MU Z7 Z8"], ultimo=0)
    chances = {"play TX": {"ultimo@0": 0.95}, "play MA": {"ultimo@0": 0.87}}
    found = told(deal, {"play TX": 0.8}, chances=chances)
    assert found[KeepsTrumps].held == 2
    assert found[BetterChance].bet.id == "ultimo@0"


@pytest.mark.parametrize(("ten", "said"), [(-1, True), (1, False)])
def test_holding_back_a_ten_is_a_reason_only_if_leading_it_loses(ten, said):
    deal = position("M", ["Z7 PX T8", "ZA PA TA"])
    assert (TenWaits in told(deal, {"play Z7": 1.01, "play PX": ten})) is said


def test_two_chances_are_compared_only_if_they_explain_the_difference_in_value():
    deal = position("M", ["Z7 T8", "ZA TA"])
    chances = {"play Z7": {"game": 0.8}, "play T8": {"game": 0.3}}
    better = told(deal, {"play Z7": 1}, chances=chances)[BetterChance]
    assert (better.advised, better.otherwise) == (0.8, 0.3)
    assert BetterChance not in told(deal, {"play Z7": 0.2}, chances=chances)


def test_ketszazas_counts_the_melds_whether_or_not_they_are_settled():
    hand, word = "ZO TO PO MO TX TU TK TA P7 M9 MX ZK", "announce ketszazas"
    house = until(dealt(hand, "", said="take"), Phase.MELDS)
    reason = told(say(house, "meld kvint:TA vannak:O, pass"), {word: 1})[PointsNeeded]
    assert reason == PointsNeeded(from_tricks=20, from_melds=180)
    classic = until(dealt(hand, "", said="take", preset="classic"), Phase.FIRST_TRICK)
    found = told(classic.after("meld kvint:TA vannak:O"), {word: 1})
    assert found[PointsWithMelds].points == 200
    assert sum(meld.points(Rules.preset()) for meld in found[MeldsHeld].melds) == 180


@pytest.mark.parametrize(
    ("indicator", "key", "figures"),
    [("M8", "M7", (Figure.ULTIMO, Figure.TULETROA)), ("M7", "M8", None)],
)
def test_keeping_the_key_is_a_reason_if_a_figure_needs_it_in_the_hand(indicator, key, figures):
    start = dealt(key, "", indicator=indicator, top="ZA", said="take", preset="classic")
    found = told(until(start, Phase.EXCHANGE), {"pass": 1})
    assert found.get(KeepsKey) == (figures and KeepsKey(key, figures))
