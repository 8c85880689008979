from collections import Counter

from alsos_qt.coach.foregone import foregone
from alsos_qt.coach.possible_hands import lie, possible_hands
from alsos_qt.engine import Phase
from tests.coach.advising import by_beginners, every_table, payoffs
from tests.positions import case, random_deals


def endgames(deals, cards):
    for deal in deals:
        if deal.phase is Phase.PLAY and deal.to_act == 0 and len(deal.hands[0]) in cards:
            yield deal


def outcomes(view):
    """Of every lie and every way of playing it, by the engine alone."""
    lies = (lie(view, hands) for hands in possible_hands(view))
    return Counter(payoff for each in lies for payoff in payoffs(each, view.seat))


@every_table
def test_the_true_lie_is_among_the_possible_ones_and_all_look_alike_to_the_player(rules):
    deals = [deal for seed in range(25) for deal in endgames(random_deals(rules, seed), (2, 3))]
    assert deals
    for deal in deals:
        view = deal.view(0)
        lies = list(possible_hands(view))
        assert lies.count(deal.hands) == 1
        assert all(lie(view, hands).view(0) == view for hands in lies[::20])


@every_table
def test_the_rest_is_played_out_only_if_no_lie_and_no_way_of_playing_changes_the_result(rules):
    answers, cards = set(), (2, 3) if rules.players == 2 else (2,)
    for number in range(1, 15):
        for deal in endgames(by_beginners(rules, number).positions(), cards):
            answers.add(answer := foregone(deal.view(0)))
            if answer:
                (payoff,) = outcomes(deal.view(0))
                assert payoffs(deal, 0) == {payoff}
    assert answers == {True, False}


def test_a_single_lie_that_loses_the_game_keeps_the_offer_back():
    view = case("not-yet-decided").view(0)
    assert outcomes(view) == {2: 55, -2: 1}
    assert not foregone(view)
