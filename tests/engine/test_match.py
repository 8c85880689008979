import random
from types import SimpleNamespace

from alsos_qt.engine import Contract, Length, Match, Rules


def standing(length, *scores):
    def deal(row):
        contract = Contract.MAKK if row else Contract.THROWN_IN
        return SimpleNamespace(result=SimpleNamespace(contract=contract, scores=row or (0, 0)))

    return Match(Rules.preset(), length, tuple(map(deal, scores))).standing


def test_the_first_to_reach_the_target_wins_and_adds_the_bonus():
    assert standing(Length(40, 10), (39, 5)).winners == ()
    won = standing(Length(40, 10), (39, 5), (1, 0))
    assert (won.winners, won.totals) == ((0,), (50, 5))


def test_target_and_bonus_rise_while_more_than_one_player_has_reached_it():
    both = standing(Length(40, 10), (41, 45))
    assert (both.winners, both.target, both.bonus) == ((), 80, 20)
    assert standing(Length(40, 10), (41, 85)).totals == (41, 105)


def test_a_fixed_number_of_deals_counts_no_thrown_in_deal_and_may_be_tied():
    assert standing(Length(deals=2), (2, 0), None).winners == ()
    assert standing(Length(deals=2), (2, 0), None, (0, 2)).winners == (0, 1)


def test_the_deal_passes_to_the_next_seat():
    rules = Rules.preset(players=3)
    match, below = Match(rules, Length.usual(rules)), random.Random(1).randrange
    for _ in range(4):
        match = match.dealt(below)
    first = match.deals[0].dealer
    assert [deal.dealer for deal in match.deals] == [(first + step) % 3 for step in range(4)]
    assert len({deal.pack for deal in match.deals}) == 4
