"""What every level promises."""

import subprocess
import sys
from threading import Event

import pytest

from alsos_qt.ai import LEVELS, REGULARS, Cancelled, make_player, solver_problem, thought
from alsos_qt.ai.analysis import analyse
from alsos_qt.ai.core.network import use_avx2
from alsos_qt.arena import ENTRANTS, entrant
from alsos_qt.engine import Deal, Phase, Rules
from tests.ai.deals import ALL_RULES, dealt, odd_deal, rules_id, until

HOUSE = Rules.preset("house", 2)
STRONG = "MU M9 MA MX ZA TA PA PX M7 MO ZX T9"
WEAK = "Z7 Z9 ZK T7 TU TK P8 PO ZO TX P7 M8"


@pytest.mark.parametrize("name", ENTRANTS)
def test_every_choice_is_legal_whatever_came_before(name):
    player = entrant(name, 1)
    for seed in range({"beginner": 40, "master": 2, "textbook": 2, "coach": 1}.get(name, 6)):
        for deal in odd_deal(seed)[: -1 : 3 if name == "coach" else 1]:
            assert player.choose(deal.view(deal.to_act)) in deal.legal_actions()


@pytest.mark.parametrize("level", REGULARS)
@pytest.mark.parametrize("rules", ALL_RULES[1:3], ids=rules_id)
def test_a_choice_depends_on_nothing_but_the_view_and_the_seed(level, rules):
    deals = odd_deal(5, rules)[:-1:3]
    player = make_player(level, 7, time_limit=None)
    first = [player.choose(deal.view(deal.to_act)) for deal in deals]
    again = [player.choose(deal.open_view(deal.to_act)) for deal in reversed(deals)]
    assert first == again[::-1]


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_refuses_to_move_out_of_turn(level):
    deal = Deal.numbered(HOUSE, 0)
    with pytest.raises(ValueError, match="not to act"):
        make_player(level).choose(deal.view(1 - deal.to_act))


def test_an_unknown_level_is_named():
    with pytest.raises(ValueError, match="grandmaster"):
        make_player("grandmaster")


class SetAfter(Event):
    def __init__(self, looks):
        super().__init__()
        self.looks = looks

    def is_set(self):
        self.looks -= 1
        return self.looks < 0


def opening_lead():
    return until(dealt(HOUSE, [WEAK, STRONG], "MK", "T8", "take"), Phase.PLAY, 1)


@pytest.mark.parametrize("looks", [0, 2, 4])
def test_thinking_stops_as_soon_as_it_is_cancelled(looks):
    cancel = SetAfter(looks)
    with pytest.raises(Cancelled):
        make_player("master", looks, time_limit=None).choose(opening_lead().view(1), cancel)
    assert cancel.looks > -4


def test_the_analysis_is_the_same_on_one_core_or_two_and_with_or_without_avx2(monkeypatch):
    views = [deal.view(deal.to_act) for deal in odd_deal(5, ALL_RULES[1])[:-1:6]]
    found = []
    for threads, avx2 in ((1, False), (2, True)):
        monkeypatch.setattr(thought, "THREADS", threads)
        use_avx2(avx2)
        found.append([analyse(view, effort=0.3) for view in views])
    assert found[0] == found[1]


def test_master_still_answers_with_no_time_at_all():
    deal = opening_lead()
    assert make_player("master", time_limit=0).choose(deal.view(1)) in deal.legal_actions()


def run_python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)


def test_the_beginner_needs_neither_numpy_nor_the_solver():
    loaded = run_python(
        "import sys, alsos_qt.ai; alsos_qt.ai.make_player('beginner'); print(*sys.modules)"
    ).stdout.split()
    assert "alsos_qt.ai.beginner" in loaded
    assert not {"numpy", "alsos_qt.ai.core"} & set(loaded)


@pytest.mark.parametrize("module", ["table", "search", "sampling"])
def test_without_a_part_of_the_core_master_plays_as_beginner_and_says_why(module):
    assert solver_problem() is None
    told = run_python(
        f"import sys; sys.modules['alsos_qt.ai.core.{module}'] = None\n"
        "from alsos_qt.ai import make_player, solver_problem\n"
        "print(type(make_player('master')).__name__, solver_problem())"
    ).stdout
    assert told.startswith("Beginner the solver was not compiled")


def test_damaged_weights_are_a_named_problem(tmp_path, monkeypatch):
    from alsos_qt.ai import model

    damaged = tmp_path / "weights.npz"
    damaged.write_bytes(model.weights_path(2).read_bytes()[:5000])
    monkeypatch.setattr(model, "weights_path", lambda players: damaged)
    assert "weights cannot be read" in solver_problem.__wrapped__()
