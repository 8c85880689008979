"""The telling holds the player up only for what must be seen."""

from alsos_qt.engine import Phase
from alsos_qt.ui.play.beats import beats
from alsos_qt.ui.play.tempo import TEMPOS
from tests.positions import dealt, until
from tests.ui.play.test_gestures import MINE, THEIRS, leading


def pauses(before, action, seat):
    told = beats(before.view(seat), before.after(action).view(seat), "AB", TEMPOS["normal"])
    return [beat.pause for beat in told if beat.pause]


def test_a_trick_is_one_pause_and_a_shorter_one_for_the_player_who_completed_it(qapp):
    deal = leading().after("play PA")
    (theirs,), (own,) = (pauses(deal, "play P7", seat) for seat in (0, 1))
    assert TEMPOS["normal"].glide < own < theirs


def test_a_word_that_is_to_be_answered_holds_nobody_up(qapp):
    deal = until(dealt(MINE, THEIRS), Phase.TAKING)
    assert pauses(deal, "pass", 0) == pauses(deal, "pass", 1) == []
