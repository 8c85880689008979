"""A reason is checked against the real deal, which the coach does not see."""

import pytest

from alsos_qt.coach.card_reasons import card_reasons
from alsos_qt.coach.knowledge import may_hold, opposed, surely_held, void_suits
from alsos_qt.coach.reasons import reasons
from alsos_qt.coach.why import Kind
from alsos_qt.engine import Phase, Verb
from alsos_qt.engine.cards import points, total_points
from alsos_qt.engine.progress import progress
from tests.coach.advising import every_table, opinion
from tests.positions import dealt, position, random_deals, say, until

STRONG = "MU M9 MA ZA ZX P7 P8 T7 TK TO PX MK"


def card_positions(rules, seeds=range(6)):
    deals = (deal for seed in seeds for deal in random_deals(rules, seed))
    return (deal for deal in deals if deal.phase in (Phase.FIRST_TRICK, Phase.PLAY))


def plays(deal):
    return [action for action in deal.legal_actions() if action.verb is Verb.PLAY]


def trick_ends(deal, action):
    """The table after each way in which the trick can be finished."""
    later = deal.after(action)
    if len(later.table.tricks) > len(deal.table.tricks):
        return [later.table]
    return [table for reply in plays(later) for table in trick_ends(later, reply)]


def holds(why, deal, action):
    """None for a reason that says nothing about the other hands or the trick's end."""
    seat, card, trump = deal.to_act, action.what, deal.table.trump
    ends = trick_ends(deal, action)
    tricks = [table.tricks[-1] for table in ends]
    winners = {trick.winner for trick in tricks}
    beaten_by = {trick.card_of(trick.winner) for trick in tricks} - {card}
    seats = range(deal.table.players)
    against = [c for each in seats if opposed(deal.table, each, seat) for c in deal.hands[each]]
    match why.kind:
        case Kind.SURE_WINNER | Kind.LOWEST_WINNER:
            return winners == {seat}
        case Kind.TAKES_TRICK:
            return winners == {seat} and why.count == total_points(tricks[0].cards, trump)
        case Kind.CANNOT_WIN:
            others = (t for each in plays(deal) for t in trick_ends(deal, each))
            return all(table.tricks[-1].winner != seat for table in others)
        case Kind.DUCKS | Kind.STAYS_UNDER | Kind.THROWS_OFF:
            return seat not in winners
        case Kind.ONLY_THESE_BEAT:
            return beaten_by <= set(why.cards)
        case Kind.MAY_LOSE:
            return bool(why.cards) and {c for c in beaten_by if c[0] == card[0]} <= set(why.cards)
        case Kind.ONLY_TRUMPS_BEAT:
            return all(each[0] == trump for each in beaten_by)
        case Kind.FEEDS_PARTNER:
            return deal.table.declarer not in winners
        case Kind.BREAKS:
            return all(progress(table, why.bet).made is False for table in ends)
        case Kind.CAPTURES:
            return all(set(why.cards) <= set(table.captured(seat)) for table in ends)
        case Kind.DRAWS_TRUMPS:
            return sum(each[0] == trump for each in against) <= why.other
        case Kind.FORCES_TRUMP | Kind.WOULD_BE_TRUMPED:
            return all(each[0] != why.suit for each in deal.hands[why.seat])
        case Kind.FEWEST_POINTS:
            return why.count == min(points(each.what, trump) for each in plays(deal))
    return None


@every_table
def test_what_is_said_of_a_card_is_true_in_the_real_deal(rules):
    checked = set()
    for deal in card_positions(rules, range(6 if rules.players == 2 else 4)):
        for action in plays(deal):
            for why in card_reasons(deal.view(deal.to_act), action.what):
                verdict = holds(why, deal, action)
                assert verdict is not False, (why, deal.hands, deal.table.trick, action)
                checked |= {why.kind} if verdict else set()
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
    return {why.kind: why for why in reasons(view, opinion(view, values, error, chances))}


def test_a_figure_is_explained_by_its_computed_chance_and_the_cards_that_it_needs():
    deal = until(dealt(STRONG, "", said="take"), Phase.LATE_TALK)
    word = "announce tuletroa"
    found = told(deal, {word: 2}, chances={word: {"tuletroa@0": 0.8}})
    assert found[Kind.BET_CHANCE].figures == (0.8,)
    assert found[Kind.HOLDS_SOME].cards == ("MU", "M9")
    assert found[Kind.MUST_CAPTURE].cards == ("M7",)


def test_no_chance_is_quoted_that_the_analysis_did_not_give():
    found = told(dealt(STRONG, ""), {"take": 1.5})
    assert [why.figures for why in found.values() if why.figures] == [(1.5,)]
    assert Kind.WORTH_MORE in found


def test_a_lead_within_the_noise_is_not_called_an_advantage():
    found = told(dealt(STRONG, ""), {"take": 1.5}, error=1)
    assert found.keys() & {Kind.UNSURE, Kind.ALL_EQUAL, Kind.WORTH_MORE} == {Kind.UNSURE}
    assert Kind.ALL_EQUAL in told(dealt(STRONG, ""), {"take": 0.1})


def test_a_pass_on_a_fair_hand_is_explained_by_its_value_and_not_by_the_trumps():
    found = told(dealt(STRONG, ""), {"pass": 1}, chances={"take": {"game": 0.6}})
    assert list(found) == [Kind.BEST_BID_CHANCE, Kind.WORTH_MORE]


@pytest.mark.parametrize(("hand", "said"), [("M8 M7 ZA", False), ("MU M7 ZA", True)])
def test_a_low_trump_from_a_short_holding_is_not_said_to_draw_trumps(hand, said):
    view = position("M", [hand, "MK MO Z7"]).view(0)
    assert (Kind.DRAWS_TRUMPS in [why.kind for why in card_reasons(view, hand[:2])]) is said


def test_a_lead_into_an_open_hands_void_forces_a_trump():
    (why, *_) = card_reasons(position("M", ["ZA P7", "M7 PA"]).open_view(0), "ZA")
    assert (why.kind, why.seat, why.count) == (Kind.FORCES_TRUMP, 1, 1)


def test_an_ultimo_is_named_where_it_is_what_a_card_risks():
    deal = position("M", ["MA M7 TX", "MU Z7 Z8"], ultimo=0)
    chances = {"play TX": {"ultimo@0": 0.95}, "play MA": {"ultimo@0": 0.87}}
    found = told(deal, {"play TX": 0.8}, chances=chances)
    assert found[Kind.KEEPS_TRUMPS].count == 2
    assert found[Kind.BETTER_CHANCE].bet.id == "ultimo@0"


@pytest.mark.parametrize(("ten", "said"), [(-1, True), (1, False)])
def test_holding_back_a_ten_is_a_reason_only_if_leading_it_loses(ten, said):
    deal = position("M", ["Z7 PX T8", "ZA PA TA"])
    assert (Kind.TEN_WAITS in told(deal, {"play Z7": 1.01, "play PX": ten})) is said


def test_two_chances_are_compared_only_if_they_explain_the_difference_in_value():
    deal = position("M", ["Z7 T8", "ZA TA"])
    chances = {"play Z7": {"game": 0.8}, "play T8": {"game": 0.3}}
    assert told(deal, {"play Z7": 1}, chances=chances)[Kind.BETTER_CHANCE].figures == (0.8, 0.3)
    assert Kind.BETTER_CHANCE not in told(deal, {"play Z7": 0.2}, chances=chances)


def test_ketszazas_counts_the_melds_whether_or_not_they_are_settled():
    hand, word = "ZO TO PO MO TX TU TK TA P7 M9 MX ZK", "announce ketszazas"
    house = until(dealt(hand, "", said="take"), Phase.MELDS)
    why = told(say(house, "meld kvint:TA vannak:O, pass"), {word: 1})[Kind.POINTS_NEEDED]
    assert (why.count, why.other) == (20, 180)
    classic = until(dealt(hand, "", said="take", preset="classic"), Phase.FIRST_TRICK)
    found = told(classic.after("meld kvint:TA vannak:O"), {word: 1})
    assert found[Kind.POINTS_WITH_MELDS].count == 200
    assert sum(meld.points for meld in found[Kind.MELDS_HELD].melds) == 180
