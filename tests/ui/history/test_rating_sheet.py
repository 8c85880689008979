"""Deals are graded in the background, and the statistics tell the rating."""

import sys
from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtWidgets import QCheckBox

from alsos_qt.coach.rating import FEWEST, LATEST
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.preferences import RATE_DEALS
from alsos_qt.ui.statistics import rater
from alsos_qt.ui.statistics.details import Subject
from alsos_qt.ui.statistics.feature import StatisticsFeature
from tests.coach.advising import believing
from tests.storage.sittings import finished

MATCH = finished(1)
SHORT = [replace(MATCH.only(0), key=str(count)) for count in range(FEWEST + 2)]


@pytest.fixture
def analyser():
    return believing()


@pytest.fixture
def window(open_window, prefs, analyser, monkeypatch):
    monkeypatch.setattr(rater, "_AFTER_START", 0)
    monkeypatch.setattr(rater, "_AFTER_NEWS", 0)
    prefs[RATE_DEALS] = True
    return open_window([partial(StatisticsFeature, analyser=analyser)])


def told(window):
    return window.page.overview.buttons[Subject.RATING].accessibleDescription()


def statistics_of(window, sittings):
    for sitting in sittings:
        window.store.matches.save(sitting)
    window.go(routes.Statistics())


def test_the_history_is_graded_once_and_the_sheet_follows(window, analyser, qtbot):
    statistics_of(window, [*SHORT, replace(SHORT[0], key="helped", aided=frozenset({0}))])
    assert "still looking through 12 of your deals" in told(window)
    qtbot.waitUntil(lambda: "38 more deals" in told(window), timeout=20_000)
    assert told(window).startswith("You play about as well as Teréz.")
    analyser.seen.clear()
    window.go(routes.Statistics())
    assert not window.chores.busy and not analyser.seen
    assert not window.store.mistakes.waiting()
    window.page.show_detail(Subject.RATING)
    assert window.page.shown.accessibleName().startswith("Your strength: 0.00 ± ")


def test_a_deal_is_graded_when_it_ends_at_the_table(window, qtbot):
    qtbot.wait(10)
    window.store.matches.save(SHORT[0])
    window.controller.start(SHORT[0])
    qtbot.waitUntil(lambda: len(window.store.gradings.graded(LATEST)) == 1)
    window.go(routes.Statistics())
    assert "Play 9 more deals without help" in told(window)


def test_it_can_be_switched_off_and_catches_up_when_it_is_on_again(window, analyser, qtbot):
    window.prefs[RATE_DEALS] = False
    statistics_of(window, SHORT[:1])
    assert "switched that off" in told(window) and not window.chores.busy
    window.page.show_detail(Subject.RATING)
    window.page.shown.findChild(QCheckBox).click()
    qtbot.waitUntil(lambda: len(window.store.gradings.graded(LATEST)) == 1)


def test_without_the_solver_it_says_so_and_the_deals_keep_waiting(window, qtbot, monkeypatch):
    monkeypatch.setattr(rater, "solver_problem", lambda: "not compiled")
    statistics_of(window, SHORT[:2])
    qtbot.waitUntil(lambda: "search could not be loaded" in told(window))
    assert len(window.store.gradings.ungraded(LATEST)) == 2


def test_a_fault_in_the_grading_is_reported_once(window, analyser, qtbot, monkeypatch):
    reported = []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: reported.append(kind))
    analyser.think = lambda *_: 1 / 0
    statistics_of(window, SHORT[:3])
    qtbot.waitUntil(lambda: bool(reported))
    window.go(routes.Statistics())
    assert not window.chores.busy
    assert len(window.store.gradings.ungraded(LATEST)) == 2
