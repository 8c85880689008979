from alsos_qt.coach.foregone import foregone
from alsos_qt.coach.turns import Trail
from alsos_qt.engine import Deal, Phase
from tests.coach.advising import by_beginners, every_table, payoffs
from tests.positions import dealt, played_out, position, say, until


@every_table
def test_undo_goes_back_through_the_players_choices_and_redo_returns(rules):
    end, trail = played_out(Deal.numbered(rules, 2).after("take")), Trail(0)
    deal, stops = end, []
    while trail.can_undo(deal):
        stops.append(deal)
        deal = trail.undo(deal)
        assert deal.to_act == 0
        assert len(deal.legal_actions()) > 1
    assert len(stops) > 4
    while trail.can_redo(deal):
        deal = trail.redo(deal)
        assert deal == stops.pop()
    assert deal == end


def test_a_turn_of_several_words_is_undone_whole():
    talk = until(dealt("", "", said="take"), Phase.LATE_TALK)
    assert Trail(0).undo(say(talk, "announce volat, announce csalad, pass")) == talk


def test_another_choice_ends_the_redo():
    start, trail = dealt("", ""), Trail(0)
    assert trail.undo(start.after("take")) == start
    assert trail.can_redo(start)
    assert not trail.can_redo(start.after("pass"))
    assert not trail.can_redo(dealt("MU", ""))


@every_table
def test_the_rest_is_played_out_only_if_no_way_of_playing_changes_the_result(rules):
    answers = set()
    for number in range(1, 9):
        for deal in by_beginners(rules, number).positions():
            if deal.phase is Phase.PLAY and deal.to_act == 0 and len(deal.hands[0]) in (2, 3):
                answers.add(answer := foregone(deal, 0))
                assert not answer or len(payoffs(deal, 0)) == 1
    assert answers == {True, False}


def test_an_offer_to_play_out_does_not_give_away_where_a_card_is():
    """Seat 0 wins anyhow as the cards lie, but with other cards out the order matters."""
    deal = position("M", ["M8 ZA", "Z7 Z8"])
    deal = Deal(deal.state._replace(stock=("M7", "T8")))
    assert payoffs(deal, 0) == {1}
    assert not foregone(deal, 0)
