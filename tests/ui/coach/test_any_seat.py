"""The coach, the review and the puzzles, with the person in another seat than the first."""

import pytest

from alsos_qt.coach.puzzles import Puzzle, winning_cards
from alsos_qt.engine import Phase
from alsos_qt.engine.actions import play
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.ui.coach.puzzle_series import PuzzleAttempt
from alsos_qt.ui.coach.settings import WARNINGS
from alsos_qt.ui.play.dialogs.settlement import SettlementDialog
from alsos_qt.ui.preferences import JUDGE_ALL
from alsos_qt.ui.shell.autoplay import click, click_card, take_turn, wait_for_turn, wait_until
from alsos_qt.ui.statistics.losses_tab import LossesTab
from tests.positions import dealt, played_out, until
from tests.ui.coach.answering import all_decisions, answer
from tests.ui.gestures import choose, press
from tests.ui.seating import played, sit
from tests.ui.signs import with_signs

HAND = "MU M9 MA ZA ZX P7 P8 T7 TK"


@pytest.fixture(params=[(2, 1), (3, 2)], ids=["second of two", "third of three"])
def talk(request):
    """The person, who is to act, has taken the turned-up suit and may announce figures."""
    players, seat = request.param
    hands = [HAND if each == seat else "" for each in range(players)]
    deal = until(dealt(*hands, dealer=seat - 1, said="take"), Phase.LATE_TALK)
    assert deal.to_act == seat
    return deal


@pytest.fixture
def seat(talk):
    return talk.to_act


@pytest.fixture
def lead(talk):
    return until(talk, Phase.PLAY)


@pytest.fixture
def won(talk, seat):
    """A finished deal in which the person held nearly every trump."""
    hands = ["MU M9 MA MX MK MO M7 ZA ZX" * (each == seat) for each in range(len(talk.hands))]
    return played_out(dealt(*hands, dealer=seat - 1, said="take"))


def with_cards_left(end, seat, cards):
    """The position in which the seat is to play from so many cards."""
    return next(
        each for each in end.positions() if (each.to_act, len(each.hands[seat])) == (seat, cards)
    )


def finish(window, end, seat):
    page = sit(window, with_cards_left(end, seat, 1), seat=seat)
    take_turn(page, page.controller.deal.legal_actions())
    wait_until(lambda: isinstance(page.dialog, SettlementDialog), "the settlement")
    return page


def losses_summary(window):
    tab = LossesTab(window.store, Selection(), window.prefs)
    return tab.summary.text()


def test_a_hint_is_for_the_viewers_hand(coaching, analyser, lead, seat):
    analyser.believe({"play ZA": 1})
    page = sit(coaching.window, lead, seat=seat)
    press(page.side, "Hint")
    wait_until(lambda: coaching.coach.turn, "the hint")
    assert analyser.seen == [lead.view(seat)]
    press(page.side, "Do it")
    assert played(page)[len(lead.actions)] == "play ZA"


def test_undo_goes_back_to_the_viewers_turn_whoever_sat_at_the_table_before(coaching, lead, seat):
    press(sit(coaching.window, until(dealt("", "", said="take"), Phase.PLAY)).side, "Undo")
    page = sit(coaching.window, lead, seat=seat)
    click_card(page, "MU")
    wait_for_turn(page)
    later = page.controller.deal
    press(page.side, "Undo")
    assert page.controller.deal == lead
    choose(coaching.window, "Redo")
    assert page.controller.deal == later


def test_the_viewer_is_warned(coaching, analyser, lead, seat):
    analyser.believe({"play P7": -2})
    coaching.window.prefs[WARNINGS] = True
    page = sit(coaching.window, lead, seat=seat)
    click_card(page, "P7")
    wait_until(lambda: page.aside, "the warning")
    assert page.aside.title.text().startswith(
        with_signs("Heart seven: on average this costs you 2.0")
    )
    assert {view.seat for view in analyser.seen} == {seat}


def test_the_viewers_cards_are_played_out(coaching, won, seat):
    page = sit(coaching.window, with_cards_left(won, seat, 2), seat=seat)
    offer = coaching.coach.play_out.button
    wait_until(offer.isVisible, "the offer")
    click(offer)
    wait_until(lambda: isinstance(page.dialog, SettlementDialog), "the settlement")
    assert page.controller.deal.result.payoff(seat) == won.result.payoff(seat)


def test_a_review_and_its_second_try_are_the_persons(coaching, analyser, talk, seat):
    window, master = coaching.window, played_out(talk)
    analyser.believe({"announce volat": -9}).replays = (master,) * 3
    end = played_out(talk.after("announce volat"))
    press(finish(window, end, seat).dialog, "Review")
    assert answer(window, "pass").sheet.text.startswith("✓ Right: Pass.")
    page = all_decisions(window)
    assert page.decisions.currentItem().text(1) == "Volát"
    assert page.table.frame.view == talk.view(seat)
    results = [float(each.text().replace("−", "-")) for each in page.breakdown.values[-2:]]
    assert results == [end.result.payoff(seat), master.result.payoff(seat)]
    assert "cost you 9.0 units" in losses_summary(window)
    press(page, "Play on from here")
    table = window.page.table
    wait_for_turn(table)
    assert table.controller.view == talk.view(seat)


def test_the_persons_decisions_are_graded_in_the_background(coaching, analyser, talk, seat):
    window = coaching.window
    analyser.believe({"announce volat": -9})
    window.prefs[JUDGE_ALL] = True
    finish(window, played_out(talk.after("announce volat")), seat)
    wait_until(lambda: "cost you 9.0 units" in losses_summary(window), "the grades")
    assert {view.seat for view in analyser.seen} == {seat}


def test_a_puzzle_is_played_from_its_own_seat(coaching, won, seat):
    choose(coaching.window, "Endgame puzzles")
    page = coaching.window.page
    wait_until(lambda: page.attempt, "the first puzzle")
    deal = with_cards_left(won, seat, 2)
    puzzle = Puzzle(deal, "game", winning_cards(deal, "game")[0], seat)
    page.series.attempt = PuzzleAttempt(puzzle, 1)
    page.series.posed.emit(page.attempt)
    wait_for_turn(page.table)
    assert page.table.table.frame.view == deal.open_view(seat)
    take_turn(page.table, [play(puzzle.answer)])
    wait_until(lambda: isinstance(page.table.dialog, SettlementDialog), "the settlement")
    assert page.table.dialog.title.text() == "Solved!"
