"""Background work is done in order, and stands still while anything else is going on."""

import sys
from threading import Event

import pytest
from PySide6.QtCore import QObject

from alsos_qt.ai import Cancelled, Unhurried, make_player, thought
from alsos_qt.arena.duplicate import arena_deal
from alsos_qt.engine import Rules
from alsos_qt.ui.widgets.chores import Chores
from alsos_qt.ui.widgets.job import Job


@pytest.fixture
def chores(qapp):
    parent = QObject()
    yield (made := Chores(parent))
    made.stop()


class Stepping:
    """Work that counts its steps until it is cancelled."""

    def __init__(self):
        self.steps, self.ended = 0, Event()

    def __call__(self, cancel):
        while not cancel.is_set():
            self.steps += 1
            self.ended.wait(0.001)
        self.ended.set()
        raise Cancelled

    def goes_on(self, qtbot):
        before = self.steps
        qtbot.waitUntil(lambda: self.steps > before + 2)

    def stands_still(self):
        before = self.steps
        self.ended.wait(0.1)
        return self.steps <= before + 1  # the step that it was in


def test_chores_are_done_in_order_but_an_urgent_one_goes_first(qtbot, chores):
    done = []
    for name in "abc":
        chores.add("owner", lambda _, name=name: name, done.append, first=name == "c")
    qtbot.waitUntil(lambda: not chores.busy)
    assert done == ["a", "c", "b"]


def test_dropping_an_owners_work_leaves_the_others(qtbot, chores):
    work, done = Stepping(), []
    chores.add("one", work, done.append)
    chores.add("one", lambda _: "dropped", done.append)
    chores.add("other", lambda _: "kept", done.append)
    work.goes_on(qtbot)
    chores.drop("one")
    qtbot.waitUntil(lambda: not chores.busy)
    assert done == ["kept"]
    assert work.ended.wait(5)


def test_a_failure_is_reported_and_holds_up_nothing(qtbot, chores, monkeypatch):
    reported, done = [], []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: reported.append(kind))
    chores.add("owner", lambda _: 1 / 0, done.append)
    chores.add("owner", lambda _: "next", done.append)
    qtbot.waitUntil(lambda: done == ["next"])
    assert reported == [ZeroDivisionError]


def test_resting_work_stands_still_and_can_be_stopped(qtbot, chores):
    chores.add("owner", work := Stepping(), print)
    work.goes_on(qtbot)
    chores.rest(True)
    assert work.stands_still()
    chores.stop()
    assert work.ended.is_set()


def test_work_stands_still_while_a_job_runs(qtbot, chores):
    chores.add("owner", work := Stepping(), print)
    work.goes_on(qtbot)
    job, answer = Job(chores), Event()
    job.start(lambda _: answer.wait(), lambda _: None)
    assert work.stands_still()
    answer.set()
    work.goes_on(qtbot)


def test_work_stands_still_while_the_table_is_painted(qtbot, plain_window):
    plain_window.seating.new_match()
    plain_window.chores.add("owner", work := Stepping(), print)
    qtbot.waitUntil(lambda: bool(plain_window.page.asking))
    work.goes_on(qtbot)
    plain_window.page.table.viewport().repaint()
    assert work.stands_still()
    work.goes_on(qtbot)


def test_unhurried_thinking_chooses_the_same_and_leaves_the_tables_cache_alone():
    deal, master = arena_deal(Rules.preset("house"), 1, 0), make_player("master", time_limit=None)
    while len(deal.table.tricks) < 2:
        deal = deal.after(make_player("beginner").choose(deal.view(deal.to_act)))
    view = deal.view(deal.to_act)
    before = thought._memory_of.cache_info()
    unhurried = master.choose(view, Unhurried())
    assert thought._memory_of.cache_info() == before
    assert master.choose(view, Event()) == unhurried
    assert thought._memory_of.cache_info() != before
