import pytest

from alsos_qt.coach.rounds import RoundTally


def played(right, length=10):
    tally = RoundTally(length=length)
    for place in range(length):
        assert not tally.over
        tally = tally.after(place < right)
    return tally


def test_a_round_is_graded_by_its_share_of_right_answers():
    grades = [played(right).grade for right in (10, 9, 8, 7, 5, 4, 0)]
    assert grades == ["flawless", "good", "good", "fair", "fair", "weak", "weak"]
    assert played(3, length=3).grade == "flawless"


def test_a_finished_round_takes_no_more_answers():
    with pytest.raises(ValueError, match="over"):
        played(7).after(True)
