from threading import Event

import pytest

from alsos_qt.ai import Cancelled
from alsos_qt.ai.turns import goes_on
from alsos_qt.coach.grades import Grade
from alsos_qt.coach.hints import hint, judge, worst_of
from alsos_qt.coach.reasons.chances import OnlyChoice
from alsos_qt.engine import Action, Phase
from tests.coach.advising import StandIn, believing, every_table, opinion, words
from tests.positions import dealt, position, random_deals, until

OWN = "MU M9 MA ZA ZX P7 P8 T7 TK TO PX MK"
ONE_LIE = "M7 MX MO ZK ZO ZU PA PK TA TX T9 T8"
ANOTHER = "Z8 Z9 P9 PU PO TU PA PK TA TX T9 T8"


def test_hidden_cards_do_not_change_a_hint_even_when_the_hands_are_open():
    analyser = StandIn()
    deals = [dealt(OWN, other) for other in (ONE_LIE, ANOTHER)]
    for phase in (Phase.TAKING, Phase.EARLY_FIGURE, Phase.LATE_TALK, Phase.PLAY):
        one, another = (
            until(deal.after("take"), phase) if phase is not Phase.TAKING else deal
            for deal in deals
        )
        assert one.hands[1] != another.hands[1]
        assert (
            hint(one.open_view(0), analyser=analyser)
            == hint(another.open_view(0), analyser=analyser)
            == hint(one.view(0), analyser=analyser)
        )


def test_the_analysis_is_never_shown_the_open_hands():
    analyser, view = believing(), dealt(OWN, ONE_LIE).open_view(0)
    hint(view, analyser=analyser)
    judge(view, Action.parse("take"), analyser=analyser)
    assert [each.open_hands for each in analyser.seen] == [None, None]


@every_table
def test_a_hint_is_a_whole_legal_turn_with_reasons_in_every_phase(rules):
    analyser = StandIn()
    asked, hands = set(), ["M7", *[""] * (rules.players - 1)]
    swapping = until(
        dealt(*hands, top="ZA", stock="Z8 Z9 MX", said="take", preset=rules.name), Phase.EXCHANGE
    )
    met = (deal for seed in range(25) for deal in random_deals(rules, seed))
    for deal in (swapping, swapping.after("swap both"), *met):
        if len(deal.legal_actions()) < 2 or deal.phase in asked:
            continue
        asked.add(deal.phase)
        turn = hint(deal.view(deal.to_act), analyser=analyser)
        assert not goes_on(deal.phase, turn[-1].action)
        for advice in turn:
            assert advice.reasons
            assert {option.action for option in advice.analysis.options} == set(
                deal.legal_actions()
            )
            deal = deal.after(advice.action)
    assert asked >= {*rules.phases} - {Phase.THROW_IN, Phase.PICK_UP, Phase.SHOW_MELDS}


def test_a_hint_goes_on_after_an_announcement():
    analyser = believing({"announce tuletroa": 3, "pass": 1})
    deal = until(dealt(OWN, ONE_LIE, said="take"), Phase.LATE_TALK)
    assert [each.action for each in hint(deal.view(0), analyser=analyser)] == words(
        "announce tuletroa", "pass"
    )


def test_a_forced_move_is_called_one():
    analyser = believing()
    (advice,) = hint(position("M", ["PA PX", "M7 ZA"], trick="PA").view(1), analyser=analyser)
    assert advice.reasons == (OnlyChoice(),)


def test_a_hint_can_be_cancelled():
    cancel = Event()
    cancel.set()
    with pytest.raises(Cancelled):
        hint(dealt(OWN, ONE_LIE).view(0), cancel)


@pytest.mark.parametrize(
    ("loss", "error", "grade", "counted"),
    [
        (0, 0, Grade.BEST, 0),
        (0.04, 0, Grade.BEST, 0),
        (0.1, 0, Grade.GOOD, 0),
        (0.3, 0.01, Grade.SLIP, 0.3),
        (1, 0.3, Grade.MISTAKE, 1),
        (1, 0.4, Grade.GOOD, 0),
        (5, 1, Grade.BLUNDER, 5),
        (5, 2, Grade.GOOD, 0),
    ],
)
def test_a_loss_counts_only_if_it_stands_clear_of_the_noise(loss, error, grade, counted):
    analyser = believing({"take": loss}, error)
    verdict = judge(dealt(OWN, ONE_LIE).view(0), Action.parse("pass"), analyser=analyser)
    assert (verdict.grade, verdict.loss) == (grade, counted)


def test_a_suspicion_is_dropped_if_fresh_samples_do_not_confirm_it():
    looks = iter([{"take": 3}, {"pass": 0.1}])
    analyser = StandIn(lambda view, *_: opinion(view, next(looks)))
    verdict = judge(dealt(OWN, ONE_LIE).view(0), Action.parse("pass"), analyser=analyser)
    assert (verdict.grade, verdict.loss) == (Grade.GOOD, 0)


def test_the_review_gives_the_hints_move_the_best_grade_and_the_same_values():
    analyser = StandIn()
    view = until(dealt(OWN, ONE_LIE, said="take"), Phase.PLAY).view(0)
    (advice,) = hint(view, analyser=analyser)
    verdict = judge(view, advice.action, analyser=analyser)
    assert (verdict.grade, verdict.advice) == (Grade.BEST, advice)


def test_a_turn_is_as_bad_as_its_worst_word():
    analyser = believing({"announce volat": -9, "announce csalad": -1})
    view = until(dealt(OWN, ONE_LIE, said="take"), Phase.LATE_TALK).view(0)
    verdict = worst_of(view, words("announce csalad", "announce volat", "pass"), analyser=analyser)
    assert (str(verdict.chosen), verdict.loss) == ("announce volat", 9)


def test_a_meld_is_declared_even_where_the_game_is_safe_without_it():
    view = until(dealt(OWN.replace("ZX P7", "ZK ZO"), ANOTHER, said="take"), Phase.MELDS).view(0)
    assert str(hint(view, analyser=StandIn())[0].action) == "meld terc:ZA"
