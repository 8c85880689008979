"""Deals are graded in the background, and the statistics tell the rating."""

import sys
from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtWidgets import QCheckBox

from alsos_qt.coach.rating import FEWEST, LATEST
from alsos_qt.engine import Contract, Deal
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.preferences import RATE_DEALS
from alsos_qt.ui.statistics import rater
from alsos_qt.ui.statistics.details import Subject
from alsos_qt.ui.statistics.feature import StatisticsFeature
from alsos_qt.ui.widgets.line_chart import LineChart
from tests.coach.advising import believing
from tests.storage.sittings import finished
from tests.ui.gestures import press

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


def told(window, topic=Subject.RATING):
    return window.page.overview.buttons[topic].accessibleDescription()


def details(window):
    window.page.show_detail(Subject.RATING)
    return window.page.shown.accessibleName()


def graded_as(window, sittings, lapses):
    """Opens the statistics with each deal graded as `lapses(place)`, the oldest at place 0."""
    for sitting in sittings:
        window.store.matches.save(sitting)
    for place, each in enumerate(reversed(window.store.gradings.ungraded(LATEST))):
        window.store.gradings.keep(each, lapses(place))
    window.go(routes.Statistics())


def statistics_of(window, sittings):
    for sitting in sittings:
        window.store.matches.save(sitting)
    window.go(routes.Statistics())


def test_the_history_is_graded_once_and_the_sheet_follows(window, analyser, qtbot):
    statistics_of(window, [*SHORT, replace(SHORT[0], key="helped", aided=frozenset({0}))])
    assert "still looking through 12 of your deals" in told(window)
    assert "After a deal without help" in told(window, Subject.MISTAKES)
    qtbot.waitUntil(lambda: "38 more deals" in told(window), timeout=20_000)
    assert "Over 12 graded deals" in told(window, Subject.MISTAKES)
    assert told(window).startswith("You play about as well as Teréz.")
    analyser.seen.clear()
    window.go(routes.Statistics())
    assert not window.chores.busy and not analyser.seen
    assert not window.store.mistakes.waiting()
    assert "no fault with your choices. In numbers. You are 0.00 ± " in details(window)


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


def test_thrown_in_deals_explain_why_the_rating_counts_more_than_the_slate(window):
    deal = Deal.numbered(MATCH.match.rules, 1)
    while not deal.result:
        deal = deal.after("pass")
    assert deal.result.contract is Contract.THROWN_IN
    passed = replace(SHORT[0], key="passed", match=replace(SHORT[0].match, deals=(deal,)))
    graded_as(window, [*SHORT, passed], lambda _: [])
    assert "12 deals" in told(window, Subject.SCORE)
    assert "That includes 1 thrown-in deal." in told(window, Subject.MISTAKES)
    counted = "13 deals without help are counted. That includes 1 thrown-in deal,"
    assert counted in told(window) and counted in details(window)


def test_the_rating_and_the_losses_lead_to_the_same_drill(window, monkeypatch):
    graded_as(window, SHORT, lambda _: [("bidding", 1, 1), ("play", 0.5, 1)])
    monkeypatch.setattr(window.router, "go", (gone := []).append)
    assert "mistakes cost you 1.5 units a deal" in told(window, Subject.MISTAKES)
    press(window.page.shown, "Practise bidding")
    said = details(window)
    assert said.startswith("You have most to gain in the bidding. After 18 more deals")
    assert "−" not in said and "In plain units" not in said
    press(window.page.shown, "Practise bidding")
    assert gone == [routes.JudgementDrill("take")] * 2
    chart = window.page.shown.findChild(LineChart)
    assert (len(chart.rungs), chart.rungs[-1]) == (8, "Teréz")
    assert chart.reading(0).startswith(f"Deal {FEWEST} ") and not chart.grab().isNull()


def test_the_details_tell_progress_and_why_the_units_blame_another_stage(window):
    sittings = [replace(SHORT[0], key=str(count)) for count in range(30)]
    graded_as(window, sittings, lambda place: [("bidding", 1.5 - place / 30, 1), ("talk", 2, 16)])
    assert "in the bidding. It is already going better" in (said := details(window))
    assert "another part has cost more (figures and kontra)" in said
