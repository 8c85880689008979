import threading

import pytest

from alsos_qt.ai import Cancelled
from alsos_qt.engine import Action, Deal, Length, Match, Phase, Rules
from alsos_qt.ui.play.match_setup import seated
from alsos_qt.ui.play.pace import Pace
from alsos_qt.ui.shell.autoplay import click, wait_for_turn
from tests.positions import dealt, until
from tests.ui.gestures import choose
from tests.ui.seating import played, sit


class Slow:
    def __init__(self, heeds_cancel):
        self.heeds_cancel = heeds_cancel
        self.thinking, self.go, self.done = (threading.Event() for _ in range(3))

    def choose(self, view, cancel):
        self.view, self.thread = view, threading.current_thread()
        self.thinking.set()
        (cancel if self.heeds_cancel else self.go).wait(30)
        self.done.set()
        if self.heeds_cancel:
            raise Cancelled
        return view.legal_actions()[-1]


def thinking(window, player):
    page = sit(window, dealt("", ""))
    page.controller.players[1] = player
    click(page.dialog.default)
    assert player.thinking.wait(10)
    return page


def test_the_computer_thinks_off_the_gui_thread_about_its_own_view_only(plain_window):
    page = thinking(plain_window, player := Slow(heeds_cancel=False))
    page.controller.set_open_hands(True)
    assert player.thread is not threading.main_thread()
    assert (player.view.seat, player.view.open_hands) == (1, None)
    player.go.set()
    wait_for_turn(page)
    assert played(page)[:2] == ["pass", "take"]


def test_an_answer_to_an_outdated_position_is_dropped(plain_window, qtbot):
    page = thinking(plain_window, player := Slow(heeds_cancel=False))
    page.controller.set_deal(page.controller.deal.rewound())
    player.go.set()
    player.thread.join()
    qtbot.wait(20)
    assert played(page) == []
    assert page.controller.sitting.aided == {0}


@pytest.mark.parametrize("command", ["New match", "Start screen", "Quit"])
def test_leaving_the_deal_cancels_the_thinking(plain_window, command):
    thinking(plain_window, player := Slow(heeds_cancel=True))
    choose(plain_window, command)
    assert player.done.wait(10)


def test_a_fault_in_the_computer_is_reported_and_the_deal_goes_on(plain_window, qtbot):
    class Broken:
        def choose(self, view, cancel):
            raise ZeroDivisionError

    page = sit(plain_window, dealt("", ""))
    page.controller.players[1] = Broken()
    with qtbot.captureExceptions() as faults:
        click(page.dialog.default)
        wait_for_turn(page)
    assert faults[0][0] is ZeroDivisionError
    assert len(played(page)) > 1


def test_a_turn_is_taken_whole_or_not_at_all_and_a_guard_can_veto_it(plain_window):
    controller = sit(
        plain_window, deal := until(dealt("", "", said="take"), Phase.LATE_TALK)
    ).controller
    volat, ultimo = Action.parse("announce volat"), Action.parse("announce ultimo")
    assert not controller.act(volat, ultimo)
    controller.guards.append(lambda actions: volat not in actions)
    assert not controller.act(volat)
    assert controller.deal == deal


def test_a_forced_move_takes_as_long_as_real_decisions_at_that_stage_did():
    pace, view = Pace(), dealt("", "").view(0)
    for seconds in (0.4, 0.9):
        pace.note(view, seconds)
    assert {pace.delay(view) for _ in range(100)} == {0.4, 0.9}


def test_no_fresh_seed_and_no_clock_make_a_replay_of_a_deal_go_another_way(plain_window):
    start = Deal.numbered(Rules.preset("house", 2), 4)
    sitting = seated(plain_window.prefs, Match(start.rules, Length.usual(start.rules), (start,)), 0)
    seats = []
    for _ in range(2):
        plain_window.controller.start(sitting)
        seats.append(plain_window.controller.players[1])
    assert [(each.seed, each.time_limit) for each in seats] == [(0, None)] * 2
