from alsos_qt.engine import Action, Contract, Phase, Reason
from tests.positions import dealt, legal, say


def test_taking_makes_the_indicators_suit_trumps_and_ends_the_bidding():
    deal = dealt("", "", "", indicator="P9", said="pass, take")
    assert (deal.table.trump, deal.table.declarer, deal.phase) == ("P", 1, Phase.EARLY_FIGURE)


def test_the_indicators_suit_cannot_be_bid_in_round_two():
    deal = dealt("", "", indicator="P9", said="pass, pass")
    assert legal(deal) == {"pass", "bid Z", "bid T", "bid M", "bid szanzadu"}
    assert deal.view(0).refusal(Action.parse("bid P")) is Reason.INDICATOR_SUIT


def test_each_bid_is_higher_than_the_last():
    deal = dealt("", "", indicator="P9", said="pass, pass, bid T")
    assert legal(deal) == {"pass", "bid M", "bid szanzadu"}
    assert deal.view(1).refusal(Action.parse("bid Z")) is Reason.BID_TOO_LOW


def test_an_overcalled_player_may_bid_again_but_a_pass_is_final():
    deal = dealt("", "", "", said="pass, pass, pass, pass, bid Z, bid T")
    assert deal.to_act == 1
    assert say(deal, "bid P, pass").table.declarer == 1


def test_szanzadu_ends_the_bidding_at_a_double_stake():
    deal = dealt("", "", "", said="pass, pass, pass, bid szanzadu")
    assert (deal.phase, deal.table.trump, deal.table.bets[0].stake) == (Phase.EARLY_FIGURE, None, 2)


def test_a_deal_that_nobody_bids_is_thrown_in_without_score():
    result = dealt("", "", said="pass, pass, pass, pass").result
    assert (result.contract, result.declarer) == (Contract.THROWN_IN, None)
    assert (result.scores, result.bets) == ((0, 0), ())


def test_early_talk_is_one_word_each_clockwise_from_the_declarer_and_then_all_pick_up():
    deal = dealt("", "", "", said="pass, take")
    assert legal(deal) == {"pass", "announce abszolut", "announce szazas"}
    speakers = []
    for word in ("announce abszolut", "announce abszolut", "pass"):
        assert len(deal.hands[0]) == 6
        speakers.append(deal.to_act)
        deal = deal.after(word)
    assert speakers == [1, 0, 2]
    assert [len(hand) for hand in deal.hands] == [9, 9, 9]
