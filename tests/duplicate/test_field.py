import os
import subprocess
import sys
from datetime import date
from itertools import count
from threading import Event, Thread

import pytest

from alsos_qt.ai import make_player, thought
from alsos_qt.cli import main
from alsos_qt.duplicate import field
from alsos_qt.duplicate.attempts import round_match, with_next_deal
from alsos_qt.duplicate.codes import RELEASE, RoundCode
from alsos_qt.duplicate.field import digest, play_field
from alsos_qt.duplicate.packs import DEALS, margin, played_out, round_deal
from alsos_qt.duplicate.ranking import deal_points, medallists, ranking
from alsos_qt.engine import Contract

# If one of these changes, friends' codes no longer name the same round: raise RELEASE with it.
PINNED_RELEASE = 11
PINNED = {
    ("1132-0427-3309", 3): "8ae61b94bd3800d1",
    ("1113-0000-0155", 0): "50971922fbc996e3",
    ("1118-0000-0332", 1): "77aa5d9bf73165e9",
}
CODE, PLACE = RoundCode.of_any_release("1132-0427-3309"), 3
KNOWN = PINNED[str(CODE), PLACE]


def test_the_regulars_play_as_they_did_when_the_release_was_numbered():
    code, place = "1118-0000-0332", 1  # the tests below hold the other two
    assert RELEASE == PINNED_RELEASE
    assert digest(play_field(RoundCode.parse(code), place)) == PINNED[code, place]


def test_the_field_is_the_same_on_one_core_of_a_very_slow_machine(monkeypatch):
    minutes = count(step=60)
    monkeypatch.setattr(thought, "THREADS", 1)
    monkeypatch.setattr(thought, "monotonic", lambda: next(minutes))
    round_deal.cache_clear()
    assert digest(play_field(CODE, PLACE)) == KNOWN


def test_the_field_is_the_same_while_the_same_positions_are_thought_of_elsewhere(monkeypatch):
    monkeypatch.setattr(thought, "THREADS", 2)
    done = Event()

    def meddle():
        hurried, deal = make_player("master", time_limit=0.002), round_deal(CODE, PLACE)
        while not done.is_set():
            deal = deal.rewound() if deal.result else deal
            deal = deal.after(hurried.choose(deal.view(deal.to_act)))

    (other := Thread(target=meddle)).start()
    try:
        assert digest(play_field(CODE, PLACE)) == KNOWN
    finally:
        done.set()
        other.join()


def test_the_field_is_the_same_in_a_process_that_orders_its_sets_otherwise():
    script = (
        "from alsos_qt.duplicate.codes import *; from alsos_qt.duplicate.field import *;"
        f"print(digest(play_field(RoundCode.parse('{CODE}'), {PLACE})))"
    )
    env = {**os.environ, "PYTHONHASHSEED": "7"}
    assert subprocess.check_output([sys.executable, "-c", script], env=env).split() == [
        KNOWN.encode()
    ]


def test_the_deal_goes_round_and_no_number_gives_the_cards_away():
    deals = [round_deal(RoundCode("house", 3, "novice", False, 5), place) for place in range(DEALS)]
    assert [deal.dealer for deal in deals] == [2, 0, 1, 2, 0, 1]
    assert len({deal.pack for deal in deals}) == DEALS
    assert {deal.number for deal in deals} == {None}


def test_in_the_days_round_choices_matter_in_every_deal_and_half_can_be_won():
    code, levels = RoundCode.of_day(date(2026, 12, 31)), ("club", "beginner", "novice")
    deals = [round_deal(code, place) for place in range(DEALS)]
    margins = [[margin(played_out(deal, level, "club")) for level in levels] for deal in deals]
    assert all(sound not in weak for sound, *weak in margins)
    assert sum(max(each) > 0 for each in margins) >= DEALS // 2


@pytest.mark.parametrize(
    ("margins", "medals"),
    [
        ([9, 8, 7, 6, 5, 4, 3, 2, 1], [1, 2, 3]),
        ([9, 8, 8, 8, 5, 4, 3, 2, 1], [1, 2, 2, 2]),
        ([9, 8, 7, 7, 7, 7, 3, 2, 1], [1, 2]),
        ([1] * 9, []),
    ],
)
def test_a_place_shared_by_many_wins_no_medal(margins, medals):
    assert [each.rank for each in medallists(ranking([margins]))] == medals


@pytest.mark.parametrize("thrown_in", [0, DEALS - 1])
def test_a_thrown_in_deal_is_one_of_the_six_and_scores_nothing(thrown_in):
    code, player = RoundCode("house", 2, "beginner", False, 2), make_player("beginner")
    match = round_match(code, [])
    for place in range(DEALS):
        assert not match.over
        deal = with_next_deal(code, match).deal
        if place != thrown_in:
            deal = deal.after("take")
        while deal.to_act is not None:
            view = deal.view(deal.to_act)
            deal = deal.after("pass" if place == thrown_in else player.choose(view))
        match = round_match(code, [*match.deals, deal])
    assert match.deals[thrown_in].result.contract is Contract.THROWN_IN
    assert margin(match.deals[thrown_in]) == 0
    assert match.over
    assert with_next_deal(code, match) == match


def test_a_deal_gives_two_points_for_each_one_outscored_and_one_for_each_equal():
    assert deal_points([5, -1, -1, -3]) == [6, 3, 3, 0]


def test_one_wild_deal_does_not_decide_a_round():
    first, second = ranking([[64, 1], [-1, 1], [-1, 1]])
    assert (first.entrant, first.total, first.units, second.units) == (1, 4, 3, 62)


def test_units_part_equal_points_and_otherwise_a_rank_is_shared():
    ranked = ranking([[1, 1, 9, -1], [2, 2, 1, -1], [0, 0, 0, -1]])
    assert [(each.entrant, each.rank) for each in ranked] == [(2, 1), (0, 2), (1, 2), (3, 4)]


def test_the_command_prints_each_regulars_scores_and_a_digest(monkeypatch, capsys):
    monkeypatch.setattr("alsos_qt.cli.duplicate.DEALS", 1)
    assert main(["round", "1113", "0000", "0155"]) == 0
    head, *regulars, last = capsys.readouterr().out.splitlines()
    assert head == "round 1113-0000-0155: house, 3 players, against club"
    assert (len(regulars), last) == (8, f"digest {PINNED['1113-0000-0155', 0]}")


def test_the_command_refuses_a_wrong_code_and_a_missing_solver(monkeypatch, capsys):
    assert main(["round", "1113-0000-0156"]) == 2
    monkeypatch.setattr(field, "solver_problem", lambda: "the solver was not compiled")
    assert main(["round", "1113-0000-0155"]) == 1
    assert capsys.readouterr() == (
        "",
        "alsos: a digit of the code is wrong\n"
        "alsos: cannot play the round: the solver was not compiled\n",
    )
