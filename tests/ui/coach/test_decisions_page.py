import re
from threading import Event

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from alsos_qt.ai import Cancelled
from alsos_qt.engine import Phase
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.ui.coach.decisions_page import DecisionsPage
from alsos_qt.ui.preferences import JUDGE_ALL, TEXT_SIZE
from alsos_qt.ui.shell.autoplay import take_turn, wait_for_turn, wait_until
from alsos_qt.ui.statistics.losses_tab import LossesTab, running_mean
from tests.coach.advising import words
from tests.positions import dealt, played_out, until
from tests.ui.coach.answering import all_decisions, asked
from tests.ui.gestures import choose, press
from tests.ui.seating import sit

TALK = until(dealt("MU M9 MA ZA ZX P7 P8 T7 TK TO PX MK", "", said="take"), Phase.LATE_TALK)
END = played_out(TALK.after("announce volat"))
MASTERS = played_out(TALK)


@pytest.fixture
def looks(analyser):
    analyser.replays = (MASTERS, MASTERS, END)
    return analyser.believe({"take": 1, "announce volat": -9}).seen


def finish(window, aided=False):
    page = sit(window, END.rewound(len(END.actions) - 2))
    if aided:
        page.controller.note_aid()
    take_turn(page, page.controller.deal.legal_actions())
    wait_for_turn(page)
    return page


@pytest.fixture
def page(coaching, looks):
    press(finish(coaching.window).dialog, "Review")
    press(asked(coaching.window), "Show the answer")
    return all_decisions(coaching.window)


def test_the_list_opens_at_the_moment_in_sight_and_parts_luck_from_skill(page):
    row = page.decisions.currentItem()
    assert [row.text(n) for n in range(3)] == ["Figures ▼", "Volát", "Blunder −9.0"]
    assert page.sheet.text.startswith("Blunder: on average it costs 9.0 units. It was better")
    assert page.table.frame.view == TALK.view(0)
    payoff = END.result.payoff(0)
    figures = [float(each.text().replace("−", "-")) for each in page.breakdown.values]
    assert figures == [
        1,
        -9,
        payoff - 1 + 9,
        payoff,
        round((2 * MASTERS.result.payoff(0) + payoff) / 3, 1),
    ]


def test_a_click_on_the_graph_shows_that_decision_and_the_hands_can_be_opened(page):
    QTest.mouseClick(page.graph, Qt.MouseButton.LeftButton, pos=page.graph.point(0, 0).toPoint())
    assert page.sheet.text.startswith("The best choice.")
    assert page.table.frame.view == END.rewound().view(0)
    page.hands.click()
    assert page.table.frame.view.open_hands == END.rewound().hands


def test_the_review_follows_the_size_of_the_text(coaching, page):
    width = page.decisions.width()
    coaching.window.prefs[TEXT_SIZE] = 140
    wait_until(lambda: coaching.window.page.decisions.width() > width, "a wider list")
    coaching.window.prefs[TEXT_SIZE] = 100
    wait_until(lambda: coaching.window.page.decisions.width() == width, "the former width")


def test_the_end_shows_how_all_the_cards_lay(page):
    page.decisions.select(len(page.review.decisions))
    assert page.table.frame.view.open_hands == TALK.hands
    assert "You went wrong in 1 of your" in page.sheet.text
    assert (
        "Figures: here Teréz first chose otherwise, “Pass” in place of “Volát”." in page.sheet.text
    )
    assert not page.again.isEnabled()


@pytest.mark.parametrize(("key", "row"), [("Home", 0), ("End", -1), ("Up", 2), ("Down", 3)])
def test_between_two_decisions_the_keys_go_on_from_there(page, key, row):
    page.decisions.select(3)
    page.scrubber.backward.click()
    assert page.step.row is None
    QTest.keyClick(page.decisions, getattr(Qt.Key, f"Key_{key}"))
    assert page.step.row == row % page.decisions.topLevelItemCount()


def test_the_list_stays_between_two_decisions_when_it_gains_the_focus(page):
    page.decisions.select(3)
    page.scrubber.backward.click()
    step = page.step
    QApplication.sendEvent(page.decisions, QFocusEvent(QEvent.Type.FocusIn))
    assert page.step is step


def test_a_trick_that_lies_on_the_table_bears_its_own_number(page):
    headings = []
    for place in (place for place, step in enumerate(page.steps) if step.trick_stays):
        page.scrubber.slider.setValue(place)
        headings.append(page.heading.text())
        assert "no choice" not in page.sheet.text
    assert headings == [f"Trick {number}" for number in range(1, 13)]


def test_a_second_try_starts_at_the_decision_and_leaves_the_match_alone(coaching, page, looks):
    window, analysed = coaching.window, len(looks)
    sitting = window.controller.sitting
    press(page, "Play on from here")
    table = window.page.table
    wait_for_turn(table)
    assert table.controller.deal == TALK
    take_turn(table, words("pass"))
    press(window.page, "Back")
    assert isinstance(window.page, DecisionsPage)
    assert len(looks) == analysed
    press(window.page, "Back")
    press(window.page, "Back")
    assert window.table_page
    assert window.controller.sitting == sitting


def test_the_losses_reach_the_statistics_by_stage(coaching, page):
    tab = LossesTab(coaching.window.store, Selection(), coaching.window.prefs)
    assert tab.summary.text() == (
        "In 1 graded deal, mistakes cost you 9.0 units. "
        "Bidding: 0.0; Exchange and melds: 0.0; Figures and kontra: 9.0; Card play: 0.0."
    )
    assert running_mean([2, 0, 4], span=2) == [2, 1, 2]


def test_the_losses_of_helped_deals_stay_out_of_the_unhelped_ones(coaching, looks):
    window = coaching.window
    finish(window, aided=True)
    choose(window, "Review the deal")
    all_decisions(window)
    tab = LossesTab(coaching.window.store, Selection(aided=False), window.prefs)
    assert not tab.summary.text()
    assert tab.chart.accessibleName().startswith("So far only deals played with help are graded.")
    helped = LossesTab(window.store, Selection(aided=True), window.prefs)
    assert helped.summary.text().startswith("In 1 graded deal")


def test_every_deal_can_be_graded_in_the_background(coaching, looks):
    coaching.window.prefs[JUDGE_ALL] = True
    finish(coaching.window)
    wait_until(lambda: coaching.window.store.statistics.losses(Selection()).times, "the grades")
    assert coaching.window.store.statistics.losses(Selection())[1]["talk"] == [9]
    assert [each.loss for each in coaching.window.store.mistakes.waiting()] == [9]
    assert coaching.window.table_page


def test_a_deal_of_the_history_can_be_reviewed(coaching, looks):
    window = coaching.window
    finish(window)
    choose(window, "History")
    window.page.tabs.setCurrentIndex(1)
    press(window.page, "Review")
    assert all_decisions(window).review.deal == END


def test_cancel_stops_the_work_stores_nothing_and_goes_back(coaching, analyser):
    stopped = Event()

    def endless(view, seed, effort, cancel):
        cancel.wait()
        stopped.set()
        raise Cancelled

    analyser.think = endless
    window = coaching.window
    finish(window)
    choose(window, "Review the deal")
    assert window.page.content.progress.isVisible()
    press(window.page, "Cancel")
    wait_until(stopped.is_set, "the work to stop")
    assert window.table_page
    assert not coaching.window.store.statistics.losses(Selection()).times


def test_the_deal_can_be_gone_through_card_by_card(page):
    page.scrubber.slider.setValue(0)
    seen = []
    while page.scrubber.forward.isEnabled():
        frame, row = page.table.frame, page.decisions.currentIndex().row()
        seen += frame.view.table.played[len(seen) :]
        assert frame.view.open_hands is None
        if row >= 0:
            assert frame.view == page.review.decisions[row].position.view(0)
        QTest.keyClick(page.scrubber.slider, Qt.Key.Key_Right)
    assert tuple(seen) == END.table.played


@pytest.mark.parametrize(("better", "grade"), [(0.74, "Slip"), (0.81, "Mistake")])
def test_a_loss_is_the_difference_of_the_shown_values_and_is_graded_so(
    coaching, analyser, better, grade
):
    analyser.believe({"take": 0.25, "pass": better}).replays = (END,) * 3
    press(finish(coaching.window).dialog, "Review")
    page = all_decisions(coaching.window)
    page.decisions.select(0)
    best, chosen = (float(each) for each in re.findall(r"\+(\d\.\d)", page.sheet.text)[-2:])
    loss = f"{best - chosen:.1f}"
    assert page.decisions.currentItem().text(2) == f"{grade} −{loss}"
    assert f"it costs {loss} units" in page.sheet.text
