from dataclasses import replace
from datetime import date
from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel, QPushButton

from alsos_qt.ai import make_player
from alsos_qt.duplicate import packs
from alsos_qt.duplicate.attempts import counts, lines_of
from alsos_qt.duplicate.codes import RoundCode
from alsos_qt.duplicate.packs import DEALS, margin, round_deal
from alsos_qt.duplicate.ranking import ranking
from alsos_qt.storage.repositories.duplicates import FirstAttempt
from alsos_qt.ui.coach.settings import WARNINGS
from alsos_qt.ui.duplicate import director, fields
from alsos_qt.ui.duplicate import page as rounds_page
from alsos_qt.ui.duplicate.feature import DuplicateFeature
from alsos_qt.ui.duplicate.house import house_faces
from alsos_qt.ui.duplicate.results_page import ResultsPage
from alsos_qt.ui.duplicate.tables import Contestant, deal_table
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.profiles import add_profile
from alsos_qt.ui.records.replay_page import ReplayPage
from alsos_qt.ui.shell.autoplay import next_turn, take_turn, wait_for_turn, wait_until
from tests.ui.gestures import banner, choose, dialog, feature, press

CODE = RoundCode("house", 2, "beginner", False, 7)
BEGINNER = make_player("beginner")


def enter(window, text=str(CODE)):
    window.go(routes.DuplicateRounds())
    slip = window.page.friend
    slip.field.setText(text)
    slip.button.click()
    return slip


def played_out(deal):
    while deal.to_act is not None:
        deal = deal.after(BEGINNER.choose(deal.view(deal.to_act)))
    return deal


def finish_deal(window):
    wait_for_turn(window.page)
    window.controller.advance(played_out(window.controller.deal))
    wait_for_turn(window.page)
    press(window.page.dialog, "How did the regulars do?")
    return window.page


def make_a_move(window):
    wait_for_turn(window.page)
    take_turn(window.page, next_turn(window.page, BEGINNER))
    wait_for_turn(window.page)


def with_deals_played(window, count, code=CODE):
    deals = [played_out(round_deal(code, place)) for place in range(count)]
    window.store.duplicates.note(FirstAttempt(str(code), 1, lines_of(deals)))


def table_of(page):
    wait_until(lambda: page.table, "the field")
    return page.table


def texts(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel))


def enabled(window):
    window.refresh_commands()
    return {each.iconText() for each in window.command_actions() if each.isEnabled()}


def test_a_round_runs_from_its_code_to_the_ranking_and_into_the_history(window):
    enter(window)
    for place in range(DEALS):
        wait_for_turn(window.page)
        assert window.page.side.slate.goal == f"Round: deal {place + 1} of 6"
        page = finish_deal(window)
        assert len(table_of(page).lines) == 9
        tabs = [each.isEnabled() for each in page.tabs.buttons()]
        assert tabs == [tab <= place or place == DEALS - 1 for tab in range(DEALS + 1)]
        page.onward.click()
    totals = [int(line.cells[-1].text) for line in table_of(page).lines]
    assert totals == sorted(totals, reverse=True)
    assert sum(totals) == DEALS * 72
    (own,) = [line for line in page.table.lines if line.own]
    press(page, "Copy the result")
    copied = QGuiApplication.clipboard().text()
    assert f"{own.cells[0].text} of nine, {own.cells[-1].text} placing points" in copied
    assert RoundCode.parse(copied) == CODE
    shared = [line.cells[0].text for line in page.table.lines].count(own.cells[0].text) > 1
    assert shared
    assert copied.splitlines()[1].startswith("Shared ")
    assert "Placing points by deal" in copied
    assert f"Round of the day › A friend's code › {CODE}" in copied
    assert "tomorrow" not in texts(page)
    assert window.store.database.rows("SELECT count(*), sum(aided) FROM results") == [(DEALS, 0)]
    assert window.store.history.unfinished() == []
    page.back.click()
    assert own.cells[0].text in window.page.earlier.lines[0].cells[-1].text


def test_a_code_tells_what_it_holds_before_it_is_played(window, qtbot):
    window.go(routes.DuplicateRounds())
    slip, day = window.page.friend, RoundCode.of_day(date(2026, 5, 1))
    qtbot.keyClicks(slip.field, "1113 0000 015")
    assert (slip.preview.text(), slip.complaint.text()) == ("", "")
    qtbot.keyClicks(slip.field, "5")
    assert slip.preview.isVisible()
    assert slip.preview.text().splitlines() == [
        "House, 3 players",
        "Opponent: hard",
        "Not played yet. Your first try counts.",
    ]
    slip.field.setText("1113 0000 0156")
    assert not slip.preview.isVisible()
    assert "digit is wrong" in slip.complaint.text()
    with_deals_played(window, 1, day)
    slip.field.setText(str(day))
    assert "1 May 2026" in slip.preview.text()
    assert "1 of 6 deals played" in slip.preview.text()
    assert (slip.button.text(), window.controller.sitting) == ("Continue", None)


def test_the_slate_says_whose_each_bet_was_and_signs_what_it_brought(window):
    names, deal = ["Teréz", "Dezső"], round_deal(CODE, 0).after("take")
    while deal.to_act is not None:
        abszolut = [each for each in deal.legal_actions() if str(each) == "announce abszolut"]
        announces = abszolut and deal.to_act == 1
        deal = deal.after(abszolut[0] if announces else BEGINNER.choose(deal.view(deal.to_act)))
    people = [Contestant(name, "terez") for name in ("You", "Teréz")]
    table = deal_table(people, names, [deal, deal], ranking([[0, 0]]), print)
    for line in table.lines:
        notes = [note for note, _ in line.cells[1].notes]
        assert any("Dezső's abszolút" in note for note in notes)
        assert sum(int(note.split()[0].replace("−", "-")) for note in notes) == margin(deal)


def test_a_finished_round_of_the_day_is_ticked_and_tells_of_tomorrows(window):
    def ticked():
        window.go(routes.StartScreen())
        window.page.repaint()
        QGuiApplication.processEvents()
        return any("day ✓" in each.text() for each in window.page.findChildren(QPushButton))

    code = RoundCode.of_day(date.today())
    with_deals_played(window, DEALS - 1, code)
    window.go(routes.DuplicateRounds())
    assert "Dezső plays for the house" in texts(window.page.daily)
    assert "tomorrow" not in texts(window.page)
    assert not ticked()
    with_deals_played(window, DEALS, code)
    window.go(routes.DuplicateRounds())
    assert "tomorrow" in texts(window.page.daily)
    window.page.daily.button.click()
    table_of(window.page)
    assert "tomorrow" in texts(window.page)
    assert ticked()


def test_whoever_moves_as_a_regular_does_gets_that_regulars_very_deal(window):
    code = replace(CODE, opponent="club")
    enter(window, str(code))
    expected, controller = (
        packs.played_out(round_deal(code, 0), "beginner", "club"),
        window.controller,
    )
    while wait_for_turn(window.page) or not controller.deal.result:
        controller.act(BEGINNER.choose(controller.view))
    assert controller.deal == expected


def test_a_regulars_deal_is_replayed_and_leaves_the_round_counting(window):
    enter(window)
    page = finish_deal(window)
    next(line for line in table_of(page).lines if line.cells[0].text == "Teréz").click()
    assert isinstance(window.page, ReplayPage)
    assert window.page.state.sitting.names[0] == "Teréz"
    assert not window.page.take_over.isVisible()
    assert window.deal_in_sight() is None  # or its review would count as the player's
    window.page.scrubber.slider.setValue(window.page.scrubber.slider.maximum())
    wait_until(lambda: window.page.settlement, "the settlement")
    assert "you" not in texts(window.page.settlement).lower()
    window.page.back.click()
    press(window.page, "Next deal")
    assert len(window.controller.match.deals) == 2
    assert counts(window.controller.sitting)
    assert window.store.database.rows("SELECT aided FROM results") == [(0,)]


def test_a_first_attempt_has_no_help_and_no_record_but_practice_has(window, prefs):
    helps = {"Hint", "Undo", "Open hands", "Save record"}
    prefs[WARNINGS] = True
    with_deals_played(window, DEALS - 1)
    enter(window)
    feature(window, DuplicateFeature).director.show_results(CODE, window.controller.sitting, 4)
    press(window.page, "Next deal")
    make_a_move(window)
    assert not helps & enabled(window)
    assert window.controller.guards[0]((window.controller.deal.legal_actions()[-1],))
    finish_deal(window).onward.click()
    first = window.store.duplicates.attempts()
    prefs[WARNINGS] = False
    press(window.page, "Again, as practice")
    make_a_move(window)
    assert helps <= enabled(window)
    assert window.page.side.slate.goal == "Practice: deal 1 of 6"
    assert "(practice)" in finish_deal(window).title.text()
    assert window.store.duplicates.attempts() == first
    enter(window)
    assert isinstance(window.page, ResultsPage)
    assert counts(window.page.state.sitting)


@pytest.mark.parametrize("way", ["continue", "delete", "abandon"])
def test_a_round_goes_on_where_it_was_left_whatever_became_of_its_match(open_window, way):
    window = open_window()
    enter(window)
    finish_deal(window).onward.click()
    make_a_move(window)
    left = window.controller.sitting
    window.close()
    window = open_window()
    if way == "continue":
        choose(window, "Continue")
    else:
        matches = window.store.matches
        assert matches.delete((), [left.key]) if way == "delete" else matches.abandon(left.key)
        window.go(routes.DuplicateRounds())
        window.page.earlier.lines[0].click()
    assert window.controller.sitting == left
    assert window.controller.help_barred
    assert window.store.database.rows("SELECT count(*) FROM results") == [(way != "delete",)]


def test_cards_that_get_known_turn_the_round_into_practice(window):
    enter(window)
    wait_for_turn(window.page)
    window.seen.reveal(window.controller.deal)  # as exporting all matches does
    assert "as practice" in banner(window)
    assert window.store.duplicates.attempt(str(CODE)).helped
    assert not window.controller.help_barred


def test_the_field_is_waited_for_and_then_kept(open_window, monkeypatch):
    ready, quick = Event(), fields.play_field
    monkeypatch.setattr(fields, "play_field", lambda *given: ready.wait(20) and quick(*given))
    window = open_window()
    enter(window)
    page = finish_deal(window)
    assert "still playing" in texts(page)
    ready.set()
    scores = [line.accessibleName() for line in table_of(page).lines]
    window.close()
    monkeypatch.setattr(fields, "play_field", quick)
    window = open_window()
    monkeypatch.setattr(window.chores, "add", lambda *_, **__: None)
    choose(window, "Continue")
    wait_for_turn(window.page)
    press(window.page.dialog, "How did the regulars do?")
    assert [line.accessibleName() for line in window.page.table.lines] == scores


def test_no_round_is_played_without_the_solver_or_in_another_release(window, monkeypatch):
    assert "newer release" in enter(window, str(replace(CODE, release=12))).complaint.text()
    assert "digit is wrong" in enter(window, "1113-0000-0156").complaint.text()
    monkeypatch.setattr(director, "solver_problem", lambda: "not compiled")
    enter(window)
    assert "rounds cannot be played here" in dialog().text()
    dialog().accept()
    assert window.controller.sitting is None
    assert window.store.duplicates.attempts() == []


def test_a_beginner_who_stands_in_for_a_failed_opponent_ends_the_counting(window, qtbot):
    class Failing:
        def choose(self, view, cancel):
            raise MemoryError

    enter(window)
    window.controller.players[1] = Failing()
    with qtbot.captureExceptions() as faults:
        make_a_move(window)
    assert faults
    assert not counts(window.controller.sitting)


def test_the_round_of_the_day_turns_at_midnight_and_yesterdays_can_be_finished(
    window, monkeypatch, qtbot
):
    eve, morning = date(2026, 12, 31), date(2027, 1, 1)
    monkeypatch.setattr(rounds_page, "today", lambda: eve)
    choose(window, "Round of the day")
    qtbot.keyClick(window.page.daily.button, Qt.Key.Key_Return)
    assert window.controller.deal.pack == round_deal(RoundCode.of_day(eve), 0).pack
    window.go(routes.DuplicateRounds())
    page = window.page
    assert page.daily.button.text() == "Continue"
    monkeypatch.setattr(rounds_page, "today", lambda: morning)
    page.clock.timeout.emit()
    assert (page.daily.title.text(), page.daily.button.text()) == ("1 January 2027", "Play")
    page.earlier.lines[0].click()
    assert window.controller.deal.pack == round_deal(RoundCode.of_day(eve), 0).pack


def test_the_house_wears_none_of_the_familys_faces(prefs):
    assert house_faces(prefs, 3) == ["dezso", "lili"]
    add_profile(prefs, "Sam", "lili")
    assert house_faces(prefs, 3) == ["dezso", "vince"]
