from threading import Event

import pytest

from alsos_qt.ai import Cancelled
from alsos_qt.coach.foregone import foregone
from alsos_qt.coach.grades import Grade
from alsos_qt.coach.review import REPLAYS, master_replays, parting, review
from alsos_qt.coach.stages import Stage, stage_of
from alsos_qt.engine import Phase
from tests.coach.advising import StandIn, believing, by_beginners, every_table, words
from tests.positions import dealt, played_out, say, until

OWN = "MU M9 MA ZA ZX P7 P8 T7 TK TO PX MK"


@every_table
def test_every_choice_of_the_player_is_graded_and_progress_is_reported(rules):
    analyser = StandIn()
    deal, shares = by_beginners(rules, 2), []
    found = review(deal, 0, shares.append, analyser=analyser)
    choices = [p for p in deal.positions() if p.to_act == 0 and len(p.legal_actions()) > 1]
    choices = [each for each in choices if not foregone(each.view(0))]
    assert [each.position for each in found.decisions if not each.position.table.round.spoke] == [
        each for each in choices if not each.table.round.spoke
    ]
    for position, verdict in found.decisions:
        assert verdict.chosen == deal.actions[len(position.actions)]
        assert verdict.advice.view == position.view(0)
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert found.curve[len(found.decisions) :] == [deal.result.payoff(0)]


def test_a_decision_is_judged_without_hindsight():
    analyser = StandIn()
    others = ("M7 MX MO ZK ZO ZU PA PK TA TX T9 T8", "Z8 Z9 P9 PU PO TU PA PK TA TX T9 T8")
    talks = (until(dealt(OWN, other, said="take"), Phase.LATE_TALK) for other in others)
    one, another = (
        review(played_out(say(deal, "announce csalad")), 0, analyser=analyser) for deal in talks
    )
    assert one.deal.table.tricks != another.deal.table.tricks
    before_play = [
        [each.verdict for each in found.decisions if not each.position.table.played]
        for found in (one, another)
    ]
    assert len(before_play[0]) >= 4
    assert before_play[0] == before_play[1]


def test_losses_are_summed_by_stage_and_a_blunder_is_a_turning_point():
    analyser = believing({"take": -0.5, "announce volat": -9})
    deal = played_out(say(until(dealt(OWN, "", said="take"), Phase.LATE_TALK), "announce volat"))
    found = review(deal, 0, analyser=analyser)
    assert found.losses == {Stage.BIDDING: 0.5, Stage.EXCHANGE: 0, Stage.TALK: 9, Stage.PLAY: 0}
    assert found.loss == 9.5
    blunder = [each.verdict.grade for each in found.decisions].index(Grade.BLUNDER)
    assert found.turning_points == [blunder, len(found.decisions) - 1]


def test_a_deal_without_a_fault_has_no_turning_point():
    analyser = believing()
    found = review(played_out(dealt("", "")), 0, analyser=analyser)
    assert (found.loss, found.turning_points) == (0, [])


@pytest.mark.parametrize(
    ("chosen", "best", "stage"),
    [
        ("play MU", "play M9", Stage.PLAY),
        ("play MU", "announce ultimo", Stage.TALK),
        ("play MU", "meld terc:MA", Stage.EXCHANGE),
    ],
)
def test_a_first_trick_holds_three_stages(chosen, best, stage):
    assert stage_of(Phase.FIRST_TRICK, *words(chosen, best)) is stage


def test_an_unfinished_deal_has_no_review():
    with pytest.raises(ValueError, match="not over"):
        review(dealt("", ""), 0)


def test_a_review_stops_when_it_is_cancelled():
    analyser = StandIn()
    cancel, shares = Event(), []
    with pytest.raises(Cancelled):
        review(
            played_out(dealt(OWN, "", said="take")),
            0,
            lambda share: (shares.append(share), cancel.set()),
            cancel,
            analyser=analyser,
        )
    assert len(shares) == 1


def test_masters_score_depends_on_the_cards_and_not_on_how_the_player_played_them():
    analyser = StandIn()
    start = dealt("MU M9 MA MX MK MO M7 ZA ZX PA PX TA", "")
    thrown_in, played = played_out(start), played_out(start.after("take"))
    replays = master_replays(thrown_in, 0, ("", "beginner"), analyser=analyser)
    assert replays == master_replays(played, 0, ("", "beginner"), analyser=analyser)
    assert len(replays) == REPLAYS
    assert min(each.result.payoff(0) for each in replays) > thrown_in.result.payoff(0) == 0


def test_master_parts_from_the_player_only_in_a_position_that_the_player_had():
    start = dealt(OWN, "")
    deal, passed, szazas, opponents = (
        played_out(say(start, said))
        for said in ("take", "", "take, announce szazas", "take, pass, announce szazas")
    )
    assert parting(deal, [szazas, passed], 0) == (start, *words("pass"))
    assert parting(deal, [opponents, szazas], 0) == (start.after("take"), *words("announce szazas"))
    assert parting(deal, [opponents, deal], 0) is None


def test_the_pass_after_a_word_is_a_decision_only_if_it_left_a_good_word_unsaid():
    deal = played_out(say(until(dealt(OWN, "", said="take"), Phase.LATE_TALK), "announce csalad"))
    for values, closing in (({}, []), ({"announce tuletroa": 2}, [2])):
        analyser = believing(values)
        decisions = review(deal, 0, analyser=analyser).decisions
        assert [d.verdict.loss for d in decisions if d.position.table.round.spoke] == closing
