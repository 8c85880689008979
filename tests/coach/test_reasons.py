"""A reason is checked against the real deal, which the coach does not see."""

from itertools import permutations

import pytest

from alsos_qt.coach.card_choices import contrast
from alsos_qt.coach.card_pair import CardPair
from alsos_qt.coach.explaining import explain
from alsos_qt.coach.hints import judge
from alsos_qt.coach.knowledge import may_hold, surely_held, void_suits
from alsos_qt.coach.reasons.bets import HoldsSome, PointsNeeded, PointsWithMelds, Uncatchable
from alsos_qt.coach.reasons.bids import PassedBidChance
from alsos_qt.coach.reasons.chances import (
    BetterChance,
    Equal,
    TooRisky,
    WorthMore,
    WorthSaying,
)
from alsos_qt.coach.reasons.melds import KeepsKey, MeldsAdd, MeldsHeld, SwapShows
from alsos_qt.coach.reasons.named_tricks import KeepsTrumps
from alsos_qt.coach.reasons.tricks import TenCannotWait, TenIsFree
from alsos_qt.engine import Action, Figure, Phase, Rules
from alsos_qt.engine.actions import PASS
from tests.coach.advising import believing, every_table, opinion
from tests.coach.truth import contrast_holds, plays
from tests.positions import dealt, position, random_deals, say, until

STRONG = "MU M9 MA ZA ZX P7 P8 T7 TK TO PX MK"


def card_positions(rules, seeds=range(6)):
    deals = (deal for seed in seeds for deal in random_deals(rules, seed))
    return (deal for deal in deals if deal.phase in (Phase.FIRST_TRICK, Phase.PLAY))


@every_table
def test_what_is_said_of_a_card_and_its_rival_is_true_in_the_real_deal(rules):
    checked = set()
    for deal in card_positions(rules, range(6 if rules.players == 2 else 4)):
        for one, other in list(permutations(plays(deal), 2))[:: len(plays(deal)) // 2 + 1]:
            for reason in contrast(CardPair(deal.view(deal.to_act), one.what, other.what)).reasons:
                verdict = contrast_holds(reason, deal)
                assert verdict is not False, (reason, deal.hands, deal.table.trick)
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
    found = explain(view, opinion(view, values, error, chances))
    return {type(reason): reason for reason in found.reasons}


def test_a_figure_is_explained_by_its_computed_chance_and_the_cards_that_it_needs():
    deal = until(dealt(STRONG, "", said="take"), Phase.LATE_TALK)
    word = "announce tuletroa"
    found = told(deal, {word: 2}, chances={word: {"tuletroa@0": 0.8}})
    assert found[WorthSaying].chance == 0.8
    assert found[HoldsSome] == HoldsSome(("MU", "M9"), missing=("M7",))


def test_a_figure_that_stays_unsaid_gets_only_the_facts_against_it():
    deal = until(dealt(STRONG.replace("MU", "M7"), "", said="take"), Phase.LATE_TALK)
    found = told(deal, {"pass": 2}, chances={"announce tuletroa": {"tuletroa@0": 0.1}})
    assert found[TooRisky].bet.id == "tuletroa@0"
    assert found[Uncatchable] == Uncatchable(("MU",), held=False)
    assert HoldsSome not in found


def test_a_figure_is_not_called_likelier_than_one_that_it_includes():
    deal = dealt(STRONG, "", said="take", stake_szaztizenegy=6)
    guesses = {"abszolut": 0.1, "szazas": 0.05, "szaztizenegy": 0.15}
    chances = {f"announce {name}": {f"{name}@0": each} for name, each in guesses.items()}
    assert told(deal, {"pass": 1}, chances=chances)[TooRisky].bet.id == "abszolut@0"


def test_the_uhus_ace_played_too_soon_loses_it_for_certain():
    deal = dealt("MU M9 MA MX TA T7 T8 T9 MK MO ZA PA", "", said="take", stake_uhu=5)
    deal = until(say(until(deal, Phase.LATE_TALK), "announce uhu"), Phase.PLAY)
    for rival, lost in (("play TA", True), ("play T7", False)):
        view = deal.view(0)
        chances = {"play MU": {"uhu@0": 0.7}, rival: {"uhu@0": 0.0}}
        analysis = opinion(view, {"play MU": 7}, 0.0, chances)
        reasons = explain(view, analysis, Action.parse(rival)).reasons
        assert [each.lost for each in reasons if isinstance(each, BetterChance)] == [lost]


def test_no_chance_is_quoted_that_the_analysis_did_not_give():
    found = told(dealt(STRONG, ""), {"take": 1.5})
    assert not any(hasattr(reason, "chance") for reason in found.values())


@pytest.mark.parametrize(("gain", "error"), [(1.5, 1), (0.05, 0)])
def test_of_equal_choices_only_that_is_said(gain, error):
    assert told(dealt(STRONG, ""), {"take": gain}, error) == {Equal: Equal((PASS,), every=True)}


def test_the_rival_is_the_players_own_move_or_else_a_tempting_one_but_never_the_worst():
    view = position("M", ["Z7 PA TX P8", "ZA PK TA T7"]).view(0)

    def rival(values, chosen=None):
        values = {f"play {card}": value for card, value in values.items()}
        return explain(view, opinion(view, values), chosen and Action.parse(chosen)).rival.what

    assert rival({"Z7": 4, "P8": 3, "PA": 2, "TX": 1}) == "PA"  # which a beginner would cash
    assert rival({"Z7": 4, "P8": 3, "TX": 2, "PA": 1}) == "P8"
    assert rival({"Z7": 4, "P8": 3, "PA": 2, "TX": 1}, "play TX") == "TX"


def test_a_pass_on_a_fair_hand_is_explained_by_its_value_and_not_by_the_trumps():
    found = told(dealt(STRONG, ""), {"pass": 1}, chances={"take": {"game": 0.6}})
    assert list(found) == [PassedBidChance, WorthMore]


def test_an_ultimo_is_named_where_it_is_what_a_card_risks():
    deal = position("M", ["MA M7 TX", "MU Z7 Z8"], ultimo=0)
    chances = {"play TX": {"ultimo@0": 0.95}, "play MA": {"ultimo@0": 0.87}}
    found = told(deal, {"play TX": 0.8}, chances=chances)
    assert found[KeepsTrumps].spared == ("MA",)
    assert found[BetterChance].bet.id == "ultimo@0"


def test_a_ten_is_led_with_a_word_of_what_has_become_of_its_ace():
    start = position("M", ["P7 ZA PX T8", "PA Z7 P8 TA"])
    assert TenCannotWait in told(start, {"play PX": 1})
    later = say(start, "play P7, play PA, play Z7, play ZA")
    assert told(later, {"play PX": 1})[TenIsFree] == TenIsFree("PX", len(later.table.tricks) - 1)


def test_two_chances_are_compared_only_if_they_explain_the_difference_in_value():
    deal = position("M", ["Z7 T8", "ZA TA"])
    chances = {"play Z7": {"game": 0.8}, "play T8": {"game": 0.3}}
    better = told(deal, {"play Z7": 1}, chances=chances)[BetterChance]
    assert (better.advised, better.otherwise) == (0.8, 0.3)
    assert BetterChance not in told(deal, {"play Z7": 0.15}, chances=chances)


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


def test_a_sequence_that_a_longer_one_has_beaten_is_not_said_to_count():
    hands = "ZA ZK ZO ZU P7 P9 T7 T9 M9 PA TA MA", "PK PO PU Z8 Z9 TX TO MX MO MU P8 TK"
    first = until(dealt(*hands, said="take", preset="classic"), Phase.FIRST_TRICK)
    word = {"meld terc:PK": 0.01}
    assert MeldsAdd in told(say(first, "play ZA"), word)
    assert MeldsAdd not in told(say(first, "meld kvart:ZA, play ZA"), word)


def test_cards_with_nothing_between_them_are_equal_whatever_the_samples_say():
    view = position("M", ["P7 P8 PA", "PK PO ZA"]).view(0)
    analysis = opinion(view, {"play P8": 1})
    assert explain(view, analysis).equals == (Action.parse("play P7"),)
    verdict = judge(view, Action.parse("play P7"), analyser=believing({"play P8": 1}))
    assert (verdict.loss, verdict.advice.rival) == (0, None)


def test_a_swap_that_is_not_advised_is_told_as_it_was_made():
    start = dealt("M7", "", indicator="M9", top="ZA", said="take")
    view = until(start, Phase.EXCHANGE).view(0)
    (keeps, *_) = explain(view, opinion(view, {"pass": 1})).reasons
    assert keeps == KeepsKey("M7", (Figure.ULTIMO,))  # tulétroá's nine would stay on the talon
    view = until(dealt("M8", "", indicator="M7", top="ZA", said="take"), Phase.EXCHANGE).view(0)
    (shows, *_) = explain(view, opinion(view, {"pass": 1}), Action.parse("swap both")).reasons
    assert shows == SwapShows(("M7", "ZA"), 11)
