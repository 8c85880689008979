import pytest

from alsos_qt.engine import Action, Contract, IllegalAction, Phase, Reason
from tests.positions import dealt, legal, say, until


def talking(*hands, said="take", **options):
    return until(dealt(*hands, said=said, **options), Phase.LATE_TALK)


def refusal(deal, text):
    return deal.view(deal.to_act).refusal(Action.parse(text))


def test_ultimo_needs_the_trump_seven_in_hand():
    deal = talking("M7", "")
    assert "announce ultimo" in legal(deal)
    assert refusal(deal.after("pass"), "announce ultimo") is Reason.NEEDS_TRUMP_SEVEN


def test_szanzadu_has_no_figures_that_name_trumps():
    figures = {"negyvennegyes", "ketszazas", "volat", "betli"}
    deal = talking("", "", said="pass, pass, bid szanzadu")
    assert legal(deal) == {"pass", *(f"announce {figure}" for figure in figures)}


def test_each_player_announces_a_figure_once_and_several_may_announce_the_same():
    deal = say(talking("", ""), "announce volat")
    assert refusal(deal, "announce volat") is Reason.ALREADY_ANNOUNCED
    assert [bet.id for bet in say(deal, "pass, announce volat").table.bets][1:] == [
        "volat@0",
        "volat@1",
    ]


def test_kontra_comes_from_the_other_side_rekontra_from_its_own_and_two_are_the_limit():
    deal = talking("", "")
    assert refusal(deal, "kontra game") is Reason.OTHER_SIDE_DOUBLES
    deal = say(deal, "pass, kontra game, pass, kontra game, pass")
    assert deal.table.bets[0].stake == 4
    assert refusal(deal, "kontra game") is Reason.KONTRA_LIMIT


def test_either_defender_speaks_for_both():
    deal = say(talking("", "", ""), "pass, announce volat, pass, pass, kontra volat@2, pass, pass")
    assert deal.to_act == 1
    assert "kontra volat@2" in legal(deal)


def test_with_a_limit_of_nothing_there_is_no_kontra():
    assert "kontra game" not in legal(say(talking("", "", kontra_limit=0), "pass"))


def test_three_players_talk_clockwise_until_two_turns_are_silent():
    deal, speakers = talking("", "", ""), []
    for word in ("pass", "kontra game", "pass", "pass", "pass"):
        speakers.append(deal.to_act)
        deal = deal.after(word)
    assert (speakers, deal.phase) == ([0, 2, 2, 1, 0], Phase.PLAY)


def test_betli_replaces_the_game_and_its_melds_and_the_declarer_leads():
    deal = until(dealt("", "MK MO", said="pass, take"), Phase.MELDS)
    deal = say(deal, "pass, meld bela, announce betli")
    assert (deal.table.contract, deal.table.melds) == (Contract.BETLI, ((), ()))
    assert [(bet.id, bet.stake) for bet in deal.table.bets] == [("game", 10)]
    assert legal(deal.after("pass")) == {"pass", "kontra game"}
    assert say(deal, "pass, pass").to_act == 1


@pytest.mark.parametrize(
    ("early", "late"), [("", "announce volat"), ("", "pass"), ("pass, announce szazas", "")]
)
def test_betli_is_only_the_declarers_first_word_with_no_early_figure(early, late):
    deal = say(talking("", "", said="take," + early), late)
    assert refusal(deal, "announce betli") is Reason.BETLI_NOT_FIRST_WORD


def test_a_view_can_suppose_its_own_words():
    deal = talking("", "")
    word = Action.parse("announce volat")
    assert deal.view(0).supposing(word) == deal.after(word).view(0)
    with pytest.raises(IllegalAction):
        deal.view(1).supposing(word)
