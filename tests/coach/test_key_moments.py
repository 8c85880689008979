"""The decisions that a review opens on, and the grade of a second try."""

import pytest

from alsos_qt.coach.foregone import foregone
from alsos_qt.coach.grades import Grade
from alsos_qt.coach.key_moments import faults, key_moments, to_remember
from alsos_qt.coach.problems import grade_answer
from alsos_qt.coach.review import decisions, master_replays, review
from alsos_qt.coach.stages import Stage
from alsos_qt.engine import Phase
from tests.coach.advising import StandIn, believing, opinion, words
from tests.positions import dealt, played_out, say, until

OWN = "MU M9 MA ZA ZX P7 P8 T7 TK TO PX MK"
TALK = until(dealt(OWN, "", said="take"), Phase.LATE_TALK)
END = played_out(say(TALK, "announce csalad, announce volat"))
FIRST_TRICK = until(dealt(OWN, "", said="take", preset="classic"), Phase.FIRST_TRICK)


def losing(*losses):
    """An analyser to which END's cards lose so much, one after another, and nothing else does."""
    cards = [p for p in END.positions() if p.to_act == 0 and len(p.legal_actions()) > 1]
    cards = [p for p in cards if p.phase is Phase.PLAY]
    costs = {
        str(END.actions[len(p.actions)]): (p.view(0), -x)
        for p, x in zip(cards, losses, strict=False)
    }

    def think(view, *_):
        return opinion(view, {card: x for card, (seen, x) in costs.items() if seen == view})

    return StandIn(think)


def test_the_three_costliest_come_in_the_order_of_play_and_a_trifle_is_left_out():
    for losses, shown in (((2, 1, 4, 3), [2, 4, 3]), ((0.9, 12), [12])):
        moments = key_moments([review(END, 0, analyser=losing(*losses))])
        assert [each.weight for each in moments] == shown
        assert to_remember(moments) in moments


def test_a_match_has_the_costliest_of_all_its_deals():
    reviews = [review(END, 0, analyser=losing(*each)) for each in ((1, 5, 2), (), (6, 3, 4))]
    found = [(each.deal, each.weight) for each in key_moments(reviews)]
    assert found == [(0, 5), (0, 2), (2, 6), (2, 3), (2, 4)]


def test_the_words_of_a_turn_are_one_moment_that_is_tried_from_its_start():
    found = review(END, 0, analyser=believing({"announce csalad": -1, "announce volat": -9}))
    (moment,) = key_moments([found])
    assert (moment.problem.position, moment.weight) == (TALK, 10)
    assert list(moment.played.turn) == words("announce csalad", "announce volat", "pass")
    assert [moment.played.verdict.chosen] == words("announce volat")


def test_without_a_fault_the_choice_that_gained_most_is_praised():
    (moment,) = key_moments([review(END, 0, analyser=believing({"take": 2}))])
    assert (moment.played.right, moment.weight, moment.problem.stage) == (True, 2, Stage.BIDDING)
    assert key_moments([review(END, 0, analyser=believing())]) == []


def test_a_slip_is_asked_again_only_if_it_was_the_deals_worst():
    for values, asked in (
        ({"take": -0.3}, [True]),
        ({"take": -0.3, "announce volat": -9}, [False, True]),
    ):
        assert [ask for _, ask in faults(review(END, 0, analyser=believing(values)))] == asked


def test_a_second_try_is_graded_from_the_analysis_at_hand():
    analyser = losing(3)
    (moment,) = key_moments([review(END, 0, analyser=analyser)])
    problem, looks = moment.problem, len(analyser.seen)
    assert grade_answer(problem, moment.played.turn, analyser=analyser) is moment.played
    assert grade_answer(problem, (problem.advice.action,), analyser=analyser).right
    assert len(analyser.seen) == looks


@pytest.mark.parametrize(
    ("turn", "right"),
    [
        ("announce csalad, announce tuletroa", True),
        ("announce tuletroa, announce csalad, play P7", True),  # the card is not the question
        ("announce csalad", False),
        ("play MU", False),
        ("announce csalad, announce tuletroa, announce volat", False),
    ],
)
def test_a_turn_of_words_is_right_if_it_has_each_good_word_and_no_bad_one(turn, right):
    values = {"announce csalad": 3, "announce tuletroa": 3, "announce volat": -9, "play MU": 1}
    analyser = believing(values)
    found = review(played_out(FIRST_TRICK), 0, analyser=analyser, start=len(FIRST_TRICK.actions))
    moment = key_moments([found])[0]
    assert moment.problem.position == FIRST_TRICK
    answer = grade_answer(moment.problem, tuple(words(*turn.split(","))), analyser=analyser)
    assert answer.right == right


def test_no_card_is_graded_once_the_program_may_have_played_it():
    deal = played_out(TALK)
    choices = [p for p in deal.positions() if p.to_act == 0 and len(p.legal_actions()) > 1]
    open_ones = [each for each in choices if not foregone(each.view(0))]
    assert len(open_ones) < len(choices)
    assert [each.position for each in review(deal, 0, analyser=believing()).decisions] == open_ones


def test_what_came_before_the_start_is_neither_graded_nor_replayed():
    analyser, start = believing({"take": -5}), len(TALK.actions)
    found = review(END, 0, analyser=analyser, start=start)
    assert (found.decisions[0].position, found.loss) == (TALK, 0)
    replays = master_replays(END, 0, ("", "beginner"), analyser=analyser, start=start)
    assert {each.actions[:start] for each in replays} == {TALK.actions}


def test_an_unfinished_deal_is_graded_as_far_as_it_goes():
    found = list(
        decisions(TALK.after("announce volat"), 0, analyser=believing({"announce volat": -9}))
    )
    assert (found[-1].position, found[-1].verdict.grade) == (TALK, Grade.BLUNDER)
