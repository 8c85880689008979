"""Silence is weak evidence, and advice never counts on the other side's help."""

from itertools import permutations

import pytest

from alsos_qt.ai import REGULARS, make_player
from alsos_qt.ai.analysis import analyse
from alsos_qt.ai.parts import KONTRAS
from alsos_qt.ai.turns import goes_on, turn_start
from alsos_qt.coach import advise
from alsos_qt.coach.grades import Grade
from alsos_qt.coach.hints import hint, worst_of
from alsos_qt.coach.reasons.chances import ReopensTalk
from alsos_qt.engine import Action
from tests.ai.deals import odd_deal
from tests.benchmarks.ai_lures import KONTRA, SURE, late_talk, turn
from tests.benchmarks.entrants import policy
from tests.positions import case

CLUB = policy("club", 0)


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("name", [*REGULARS[REGULARS.index("beginner") :], "coach"])
def test_figures_that_cannot_be_lost_are_all_said(name, players):
    for index in range(2 if name == "coach" else 6):
        assert set(SURE) <= set(turn(late_talk(index, players, CLUB), policy(name, 0)))


@pytest.mark.parametrize("name", ["club", "master"])
def test_no_meld_is_hidden_to_draw_a_kontra(name):
    for index in range(4):
        actions = late_talk(index, 2, policy(name, 0)).actions
        assert any(meld.top == "MA" for action in actions for meld in action.melds)


def test_osszesadu_said_alone_is_seldom_doubled():
    lured = (late_talk(index, 2, CLUB).after_all([SURE[1], "pass"]) for index in range(20))
    assert sum(KONTRA in turn(deal, policy("master", 0)) for deal in lured) <= 2


def test_the_hint_keeps_no_figure_back_that_is_as_good_as_made():
    deal = case("hint-drops-figures")
    said = set(map(str, advise(deal.view(deal.to_act)).turn))
    assert {"announce ultimo", "announce tuletroa"} <= said


def test_a_bare_trump_ten_is_no_reason_to_double_figures_that_were_kept_back():
    deal = case("doubles-blindly").after_all(["kontra game", "pass", *SURE, "pass"])
    said = set(map(str, turn(deal, policy("master", 0))))
    assert not {"kontra osszesadu@1", "kontra csalad@1"} & said


def test_the_hint_says_why_it_leaves_a_lost_game_undoubled():
    (advice,) = hint(case("doubles-blindly").view(0))
    assert str(advice.action) == "pass"
    assert any(isinstance(reason, ReopensTalk) for reason in advice.reasons)


def test_a_wrong_kontra_costs_no_more_than_itself_and_its_rekontra():
    figures = ["announce tuletroa", "announce ultimo", *SURE]
    view = case("doubles-blindly").after_all(["kontra game", "pass", *figures, "pass"]).view(0)
    analysis = analyse(view)
    for bet in view.table.bets[1:]:
        cost = analysis.value - analysis.option(Action.parse(f"kontra {bet.id}")).value
        assert bet.stake < cost < 3 * bet.stake + 1


def test_no_value_counts_on_a_wrong_kontra_or_on_another_turn():
    for index in range(3):
        view = late_talk(index, 2, CLUB).view(1)
        analysis = analyse(view, effort=0.2)
        assert all(option.parts.get(KONTRAS, 0) <= 0.01 for option in analysis.options)
        quiet = analysis.option(Action.parse("pass"))
        assert all(quiet.parts.get(f"{word.what}@1", 0) <= 0 for word in SURE)


def test_an_advised_turn_is_the_best_in_any_order():
    view = late_talk(0, 2, CLUB).view(1)
    *words, closing = advise(view).turn
    assert len(words) > 1
    for order in list(permutations(words))[-2:]:
        assert worst_of(view, (*order, closing)).grade is Grade.BEST
    assert worst_of(view, (*words[1:], closing)).grade >= Grade.MISTAKE


def test_the_advice_is_masters_own_turn_and_its_parts_add_up():
    master, seen = make_player("master", time_limit=None), set()
    for seed in range(12):
        for deal in odd_deal(seed)[:-1]:
            if len(deal.legal_actions()) < 2 or deal.phase in seen:
                continue
            seen.add(deal.phase)
            advice = advise(deal.view(deal.to_act))
            assert sum(advice.parts.values()) == pytest.approx(advice.value, abs=1e-4)
            assert list(advice.turn) == turn(deal, lambda d: master.choose(d.view(d.to_act)))
    assert len(seen) >= 9


def test_advice_is_only_for_the_seat_to_act():
    deal = odd_deal(0)[0]
    with pytest.raises(ValueError, match="not to act"):
        advise(deal.view(deal.table.after(deal.to_act)))


def test_a_turn_is_taken_back_to_the_very_view_that_it_began_with():
    longest = 0
    for seed in range(60):
        positions, said = odd_deal(seed), ()
        for deal, action in zip(positions, positions[-1].actions, strict=False):
            view = deal.view(deal.to_act)
            if not said:
                start = view
            assert turn_start(view) == (start, said)
            longest = max(longest, len(said))
            said = (*said, action) if goes_on(deal.phase, action) and action.what != "betli" else ()
    assert longest > 3
