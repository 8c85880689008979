import pytest

from alsos_qt.engine import Figure, Rules
from alsos_qt.engine.figures import Hold, Row
from alsos_qt.engine.goals import NamedCards, ReachPoints, WinTrick


def test_a_figures_goal_follows_its_rule_set_and_its_options():
    assert Rules.preset("house").goal(Figure.ABSZOLUT) == ReachPoints(82, 60)
    assert Rules.preset("classic", points_abszolut=90).goal(Figure.ABSZOLUT) == ReachPoints(90, 66)


def test_a_card_cannot_be_kept_to_the_end_for_an_earlier_trick():
    king = NamedCards("*K")
    assert Row(WinTrick(king, from_end=2), hold=Hold(king))
    with pytest.raises(ValueError, match="kept card"):
        Row(WinTrick(king, from_end=2), hold=Hold(king, kept=True))
