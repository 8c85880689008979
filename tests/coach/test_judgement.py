"""Judgement drills, and the player's mistakes in other suits."""

from collections import Counter
from random import Random
from threading import Event

import pytest

from alsos_qt.ai import Cancelled
from alsos_qt.coach import judgement
from alsos_qt.coach.judgement import Wanted, find_problem, plan_round
from alsos_qt.coach.judgement_kinds import Judgement, judgements
from alsos_qt.coach.own_mistakes import ask_again, changed_action, disguises
from alsos_qt.coach.problems import grade_answer
from alsos_qt.coach.stages import Stage
from alsos_qt.engine import Phase, Rules, Verb
from alsos_qt.engine.actions import PASS, TAKE
from alsos_qt.engine.figures import SIDE_FIGURES
from tests.coach.advising import StandIn, believing, opinion, words
from tests.positions import dealt, random_deals, random_rules, say, until

OWN = "MU M9 MA ZA ZX P7 P8 T7 TA TO PX MK"
VERBS = {Judgement.TAKE: Verb.TAKE, Judgement.FIGURES: Verb.ANNOUNCE, Judgement.KONTRA: Verb.KONTRA}


def decided(kind):
    """To this analyser one answer is clearly best: by the hand, a word or none."""

    def think(view, *_):
        legal, spoke = view.legal_actions(), view.table.round.spoke
        bold = [each for each in legal if each.verb is VERBS.get(kind)][:1]
        quiet = [each for each in legal if each == PASS or each.verb is Verb.PLAY][:1]
        lucky = sum(card[1] in "78" for card in view.hand) % 2 == 0
        return opinion(view, {str(((lucky and not spoke and bold) or quiet or legal)[0]): 5})

    return StandIn(think)


@pytest.mark.parametrize(
    "rules", [Rules.preset("house", 2), Rules.preset("classic", 3)], ids=["house", "classic"]
)
@pytest.mark.parametrize("kind", Judgement)
@pytest.mark.parametrize("bold", [True, False])
def test_a_question_has_the_wanted_answer_and_every_other_is_wrong(rules, kind, bold):
    analyser = decided(kind)
    problem = find_problem(Wanted(kind, bold), rules, Random(1), analyser=analyser)
    view, best = problem.view, problem.advice.action
    assert (view, view.rules, view.open_hands) == (problem.position.view(0), rules, None)
    if kind is Judgement.LEAD:
        assert not view.table.trick
        assert (best.what[0] == view.trump or best.what[1] == "A") == bold
    else:
        assert (best.verb is VERBS[kind]) == bold
    answers = {problem.gist((action,)): action for action in view.legal_actions()}
    right = [
        gist
        for gist, each in answers.items()
        if grade_answer(problem, (each,), analyser=analyser).right
    ]
    assert right == [problem.gist((best,))]


def test_a_position_with_two_good_answers_is_never_asked(monkeypatch):
    monkeypatch.setattr(judgement, "_LOOKS", 6)
    wanted, rules = Wanted(Judgement.TAKE, True), Rules.preset()
    assert find_problem(wanted, rules, Random(1), analyser=believing({"take": 1}))
    assert not find_problem(wanted, rules, Random(1), analyser=believing({"take": 1}, error=0.5))
    fickle = StandIn(
        lambda view, seed, effort, _: opinion(view, {"take": -1 if effort == 0.02 else 1})
    )
    assert not find_problem(wanted, rules, Random(1), analyser=fickle)


def test_a_pass_is_asked_for_only_where_the_bid_is_tempting(monkeypatch):
    monkeypatch.setattr(judgement, "_LOOKS", 6)
    for chance, asked in ((0.05, False), (0.4, True)):
        analyser = believing({"pass": 1}, chances={"take": {"game": chance}})
        found = find_problem(
            Wanted(Judgement.TAKE, False), Rules.preset(), Random(1), None, analyser
        )
        assert bool(found) == asked


def test_the_search_can_be_cancelled():
    (cancel := Event()).set()
    with pytest.raises(Cancelled):
        find_problem(Wanted(Judgement.LEAD, True), Rules.preset(), Random(1), cancel)


def test_a_round_balances_its_kinds_and_its_answers():
    one = Counter(each.bold for each in plan_round([Judgement.TAKE], 10, Random(1)))
    assert one == {True: 5, False: 5}
    assert len(set(plan_round(list(Judgement), 10, Random(1)))) == 2 * len(Judgement)


def test_nothing_is_asked_that_the_rules_leave_out():
    usual = Rules.preset()
    off = {
        f"stake_{each}": 0 for each in (*SIDE_FIGURES, "betli") if f"stake_{each}" in usual.options
    }
    assert judgements(usual) == list(Judgement)
    assert judgements(usual.changed(kontra_limit=0, **off)) == [Judgement.TAKE, Judgement.LEAD]


@pytest.mark.parametrize("seed", range(12))
def test_a_deal_in_other_suits_is_the_same_deal(seed):
    *_, last, end = random_deals(random_rules(Random(seed)), seed)
    found = list(disguises(last, Random(seed)))
    for suits, changed in found:
        assert changed.pack != last.pack
        result = changed.after(changed_action(end.actions[-1], suits)).result
        assert (result.scores, result.meld_points) == (end.result.scores, end.result.meld_points)
    assert found or any(action.verb is Verb.BID for action in end.actions)


def test_the_order_of_bids_is_kept():
    position = say(dealt(OWN, ""), "pass, pass, bid Z, bid T")
    found = [suits for suits, _ in disguises(position, Random(1))]
    assert found
    for suits in found:
        assert sorted("ZTP", key=lambda suit: "ZTPM".index(suits[suit])) == list("ZTP")


def test_the_uhus_ace_stays_the_uhus():
    position = until(dealt(OWN, "", said="take", stake_uhu=5), Phase.LATE_TALK)
    found = [changed for _, changed in disguises(position, Random(1))]
    assert {each.table.trump for each in found} == set("ZTPM")
    assert all(words("announce uhu")[0] in each.legal_actions() for each in found)
    for suits, changed in disguises(position, Random(1)):
        assert suits["T"] == ("P" if changed.table.trump == "T" else "T")


def test_a_mistake_comes_back_with_every_suit_changed():
    position = dealt(OWN, "")
    problem = ask_again(position, (TAKE,), Stage.BIDDING, Random(1), None, believing({"take": -2}))
    pairs = zip(position.pack, problem.position.pack, strict=True)
    assert all(old[0] != new[0] and old[1] == new[1] for old, new in pairs)
    assert (problem.played.turn, problem.played.right) == ((TAKE,), False)


def test_the_suits_stay_if_the_answer_would_change_and_a_fault_no_more_is_not_asked():
    position = dealt(OWN, "")
    picky = StandIn(lambda view, *_: opinion(view, {"take": -2 if view == position.view(0) else 2}))
    assert ask_again(position, (TAKE,), Stage.BIDDING, Random(1), None, picky).position == position
    assert ask_again(position, (TAKE,), Stage.BIDDING, Random(1), None, believing()) is None
