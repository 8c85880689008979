import json

import pytest

from alsos_qt.arena import arena_deal, entrant, interval, play_duplicate
from alsos_qt.cli import main
from tests.ai.deals import ALL_RULES, rules_id


@pytest.mark.parametrize("rules", ALL_RULES, ids=rules_id)
def test_rotating_the_seats_cancels_the_luck_of_the_cards(rules):
    twins = [entrant("club", 0), entrant("club", 0)]
    for index in range(5):
        duplicate, deals = play_duplicate(twins, arena_deal(rules, 0, index))
        assert len(deals) == rules.players
        assert duplicate.payoff == pytest.approx(0)


@pytest.mark.parametrize(
    ("count", "student"), [(2, 12.706), (5, 2.776), (30, 2.045), (1000, 1.962)]
)
def test_the_interval_is_students(count, student):
    payoffs = [count, *[0] * (count - 1)]  # mean 1, standard error 1
    assert interval(payoffs) == pytest.approx((1, student), rel=0.005)


def test_the_result_is_the_same_on_one_core_and_on_two(capsys):
    results = []
    for jobs in "12":
        assert main(["arena", "club", "beginner", "--deals", "40", "--jobs", jobs, "--json"]) == 0
        results.append(json.loads(capsys.readouterr().out))
    assert results[0]["interval"] == results[1]["interval"]
    assert 0 < results[0]["payoff"] < results[0]["interval"][1]


def test_the_report_names_the_payoff_and_the_thinking_times(capsys):
    assert main(["arena", "beginner", "beginner", "--deals", "2", "--jobs", "1"]) == 0
    out = capsys.readouterr().out
    assert "payoff a deal: +0.00, 95% interval" in out
    assert out.count("beginner thinks") == 2


@pytest.mark.parametrize(
    "words", ["club nobody", "club club --deals 1", "club club --players 4", "club club --jobs x"]
)
def test_a_bad_argument_is_one_line_and_exit_2(words, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["arena", *words.split()])
    assert stop.value.code == 2
    assert capsys.readouterr().err.count("\n") == 1
