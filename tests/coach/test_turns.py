from alsos_qt.coach.turns import Trail
from alsos_qt.engine import Deal, Phase
from tests.coach.advising import every_table
from tests.positions import dealt, played_out, say, until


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
