from alsos_qt.engine import Action, Contract, Phase, Reason
from tests.positions import dealt, legal, played_out, say, until


def classic(*hands, **more):
    return dealt(*hands, preset="classic", **more)


def stakes(deal):
    return {bet.id: bet.stake for bet in deal.table.bets}


def a_card(deal):
    return deal.after(next(action for action in deal.legal_actions() if action.verb == "play"))


def test_the_worked_example_of_early_figures_and_late_kontras():
    """From pagat.com/jass/alsos.html."""
    deal = classic("", "", "", said="pass, take, announce abszolut, announce tuletroa")
    deal = until(deal, Phase.FIRST_TRICK)
    deal = a_card(say(deal, "kontra tuletroa@1"))
    deal = a_card(say(deal, "announce szazas"))
    deal = a_card(say(deal, "kontra game, kontra szazas@1"))
    deal = until(say(deal, "pass, kontra szazas@1"), Phase.PLAY)
    assert stakes(deal) == {"game": 2, "abszolut@1": 2, "tuletroa@1": 4, "szazas@1": 8}


def test_the_worked_example_of_gyerunk_and_four_raises():
    """From pagat.com/jass/alsos.html."""
    deal = classic("", "", said="pass, pass, bid szanzadu, pass, kontra game, pass, pass")
    deal = a_card(say(a_card(deal), "kontra game"))
    deal = until(deal, Phase.GYERUNK)
    assert stakes(deal) == {"game": 16}
    deal = say(deal, "gyerunk, raise, raise, raise, raise")
    assert legal(deal) == {"fold", "accept"}
    assert deal.after("fold").result.scores[1 - deal.to_act] == 256
    assert stakes(deal.after("accept")) == {"game": 512}


def test_in_round_two_each_player_speaks_once():
    deal = classic("", "", said="pass, pass, bid Z, bid T")
    assert (deal.table.contract, deal.phase) == (Contract.TOK, Phase.EARLY_TALK)


def test_if_nobody_bids_all_pick_up_and_may_bid_betli():
    deal = classic("", "", said="pass, pass, pass, pass")
    assert (len(deal.hands[0]), legal(deal)) == (12, {"pass", "bid betli"})
    deal = say(deal, "pass, bid betli")
    assert (stakes(deal), deal.phase, deal.to_act) == ({"game": 5}, Phase.FIRST_TRICK, 0)


def test_in_klopitzky_everyone_writes_three_who_did_not_take_the_most_tricks():
    result = played_out(classic("", "", "")).result
    assert (result.contract, result.tricks, result.scores) == ("klopitzky", (0, 1, 8), (3, 3, 0))


def test_szazas_may_follow_an_early_abszolut_but_not_join_it():
    deal = classic("", "", said="take, announce abszolut")
    assert deal.view(0).refusal(Action.parse("announce szazas")) is Reason.ABSZOLUT_WITH_SZAZAS
    assert "announce szazas" in legal(until(deal, Phase.FIRST_TRICK))


def test_whoever_announced_ultimo_cannot_give_up_the_seven():
    deal = until(classic("M7", "", indicator="MU", said="take, announce ultimo"), Phase.EXCHANGE)
    assert legal(deal) == {"pass"}


def test_two_players_turn_the_talon_up_until_a_card_is_neither_trump_nor_ace():
    deal = classic("M7", "", indicator="MU", top="ZA", stock="MA Z8 Z9 PK TA M9", said="take")
    deal = until(deal, Phase.EXCHANGE).after("swap both")
    assert {"MU", "ZA", "M9", "TA"} < set(deal.hands[0])
    assert (deal.table.talon.face_up, len(deal.hands[0])) == (("M7", "PK"), 15)


def test_sequences_and_vannaks_are_separate_contests_and_the_bela_needs_no_word():
    hands = "Z8 Z9 ZX MK MO T7 T9 TO P7 P9 PO M9", "ZU TU PU MU ZK TX TK P8 PX PK MX MA"
    deal = until(classic(*hands, said="take"), Phase.FIRST_TRICK)
    deal = say(deal, "meld terc:ZX, play Z8, meld vannak:U, play ZU")
    assert [deal.table.meld_points(seat) for seat in (0, 1)] == [20, 80]
    result = played_out(deal).result
    assert (result.meld_points[0], result.bets[0].stake) == (40, 1)


def test_if_the_best_sequences_tie_none_counts():
    hands = "Z8 Z9 ZX ZO ZA T7 T9 TU TK M9 MX MO", "P8 P9 PX PO PA T8 TX TO TA ZU MU MA"
    deal = until(classic(*hands, said="take"), Phase.FIRST_TRICK)
    assert say(deal, "meld terc:ZX, play Z8, meld terc:PX, play ZU").table.melds == ((), ())


def test_the_second_defender_may_fold_only_if_the_first_did():
    deal = until(classic("", "", "", said="take"), Phase.FIRST_TRICK)
    deal = a_card(a_card(a_card(deal)))
    while deal.to_act != 0:
        deal = deal.after("pass")
    assert legal(say(deal, "gyerunk, accept")) == {"accept", "raise"}
    assert stakes(say(deal, "gyerunk, fold, accept")) == {"game": 2}
    assert say(deal, "gyerunk, fold, fold").result.scores == (1, 0, 0)
