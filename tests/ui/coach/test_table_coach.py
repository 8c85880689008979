import subprocess
import sys
from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QMessageBox, QScrollArea

from alsos_qt.engine import Phase
from alsos_qt.ui.coach import solver_check
from alsos_qt.ui.coach.settings import WARNINGS
from alsos_qt.ui.play.dialogs.settlement import SettlementDialog
from alsos_qt.ui.preferences import AUTO_PLAY, LANGUAGE, REAL_TABLE, TEXT_SIZE
from alsos_qt.ui.shell import autoplay
from alsos_qt.ui.shell.autoplay import click, click_card, take_turn, wait_for_turn, wait_until
from alsos_qt.ui.text.signs import unsigned
from tests.coach.advising import opinion, words
from tests.positions import dealt, played_out, say, until
from tests.ui.gestures import choose, dialog, press
from tests.ui.seating import played, sit
from tests.ui.signs import with_signs

OWN = "MU M9 MA ZA ZX P7 P8 T7 TK TO PX MK"
OTHER = "M7 MX MO ZK ZO ZU PA PK TA TX T9 T8"
START = dealt(OWN, OTHER)
TALK = until(START.after("take"), Phase.LATE_TALK)
LEAD = until(TALK, Phase.PLAY)


def hinted(coaching, button="Hint"):
    press(coaching.window.any_table.side, button)
    wait_until(lambda: coaching.coach.turn, "the hint")
    return coaching.coach.panel.sheet.text


def aided(coaching):
    return bool(coaching.window.controller.sitting.aided)


def test_a_hint_gives_the_words_a_reason_and_the_alternatives_and_can_be_followed(
    coaching, analyser
):
    word = "announce tuletroa"
    analyser.believe({word: 2.5, "pass": 1}, chances={word: {"tuletroa@0": 0.8}})
    page = sit(coaching.window, TALK)
    assert not aided(coaching)
    text = hinted(coaching)
    assert unsigned(text).startswith(
        "Announce tulétroá. Why not stay silent? The tulétroá succeeds 80% of the time, for"
        " 2 units; unannounced, it earns nothing. You hold the acorn under and the acorn nine,"
        " and have only the acorn seven to catch."
    )
    assert "Tulétroá (80% to make it) +2.5 Pass +1.0" in text
    assert aided(coaching)
    press(page.side, "Do it")
    assert played(page)[len(TALK.actions) :][:2] == [word, "pass"]
    assert not coaching.coach.panel.isVisible()
    assert page.side.log_button.isVisible()


def test_enter_after_a_hint_plays_the_advised_card_wherever_the_keys_were(coaching, analyser):
    analyser.believe({"play TK": 2})
    page = sit(coaching.window, LEAD)
    QTest.keyClick(page.table, Qt.Key.Key_Home)
    hinted(coaching)
    QTest.keyClick(page.table, Qt.Key.Key_Return)
    assert played(page)[len(LEAD.actions)] == "play TK"


def test_a_hint_in_the_first_trick_holds_the_meld_and_the_card(coaching, analyser):
    analyser.believe(
        {"meld terc:ZA": 2, "announce szazas": 1.5, "announce volat": 1.2, "play ZA": 1},
    )
    deal = until(
        dealt("ZA ZK ZO Z8 M9 MA P7 P8 T7 TK TO PX", "", said="take", preset="classic"),
        Phase.FIRST_TRICK,
    )
    page = sit(coaching.window, deal)
    assert hinted(coaching).startswith(
        with_signs(
            "Declare your terc to the leaf ace.\nAnnounce százas and volát.\nLead the leaf ace."
        )
    )
    press(page.side, "Do it")
    assert played(page)[len(deal.actions) :][:4] == [
        "meld terc:ZA",
        "announce szazas",
        "announce volat",
        "play ZA",
    ]


def test_a_hint_ticks_the_advised_words_until_it_is_closed(coaching, analyser):
    chances = {"announce volat": {"volat@0": 0.01}}
    analyser.believe({"announce csalad": 2, "announce tuletroa": 1.5, "pass": 1}, 0, chances)
    page = sit(coaching.window, TALK)

    def ticked():
        return {action.what for action, box in page.dialog.controls.items() if box.isChecked()}

    text = hinted(coaching)
    assert "Volát" not in text
    assert "Announce család and tulétroá." in text and "Pass +1.0" in text
    assert ticked() == {"csalad", "tuletroa"}
    press(page.side, "Close")
    assert not ticked()


def test_a_hint_that_is_asked_for_too_early_comes_with_the_players_turn(coaching, analyser):
    analyser.believe()
    page = sit(coaching.window, LEAD)
    page.controller.hold("test")
    click_card(page, "MU")
    press(page.side, "Hint")
    assert not coaching.coach.panel.isVisible()
    page.controller.release("test")
    wait_until(lambda: coaching.coach.turn, "the hint")
    assert coaching.coach.turn[0] in page.controller.deal.legal_actions()


def test_cards_that_a_meld_showed_are_marked_among_the_unseen(coaching):
    choose(coaching.window, "Cards not seen yet")
    sit(coaching.window, say(until(START.after("take"), Phase.MELDS), "pass, meld terc:ZK"))
    assert coaching.coach.unseen.grid.known == {"ZK", "ZO", "ZU"}


def test_a_hint_does_not_look_at_open_hands_and_says_so(coaching, analyser):
    analyser.believe()
    page = sit(coaching.window, LEAD)
    choose(coaching.window, "Open hands")
    assert page.table.frame.view.open_hands == LEAD.hands
    assert aided(coaching)
    assert coaching.coach.hands.accessibleName() == (
        "Jenő: acorns ten, over, seven · hearts ace, king · bells ace, ten, nine, eight"
        " · leaves king, over, under"
    )
    assert "I have not looked at the other hands." in hinted(coaching)
    assert analyser.seen == [LEAD.view(0)]


def test_a_hint_that_comes_after_the_move_is_dropped_and_is_no_aid(coaching, analyser):
    moved = Event()
    analyser.think = lambda view, *_: moved.wait() and opinion(view)
    page = sit(coaching.window, LEAD)
    press(page.side, "Hint")
    click_card(page, "MU")
    moved.set()
    coaching.coach.job.stop()
    wait_for_turn(page)
    assert not coaching.coach.panel.isVisible()
    assert not aided(coaching)


def test_a_hungarian_hint_inflects_its_cards_and_keeps_within_its_panel(coaching, analyser):
    analyser.believe({"play MU": 1, "announce negyvennegyes": -10.5, "announce csalad": -20})
    window = coaching.window
    page = sit(window, LEAD)
    window.prefs[LANGUAGE] = "hu"
    wait_until(lambda: window.page is not page and window.page.asking, "the Hungarian table")
    assert hinted(coaching, "Tanács").startswith(
        with_signs("Hívd a makk alsót! Miért nem a zöld X? A makk alsóval aduzol:")
    )
    sit(window, TALK)
    hinted(coaching, "Tanács")
    area = coaching.coach.panel.findChild(QScrollArea)
    assert area.widget().minimumSizeHint().width() <= area.viewport().width()


@pytest.mark.parametrize(("size", "text"), [((1024, 640), 100), ((960, 520), 140)])
def test_a_hint_leaves_the_score_the_stakes_and_its_own_buttons_in_sight(
    coaching, analyser, qtbot, size, text
):
    analyser.believe({"play MU": 1})
    window = coaching.window
    window.resize(*size)
    window.prefs[TEXT_SIZE] = text
    page = sit(window, until(say(TALK, "announce csalad, announce tuletroa"), Phase.PLAY))
    side, panel, width = page.side, coaching.coach.panel, page.side.width()
    hinted(coaching)
    wanted = (side.slate, side.tickets, panel.follow, panel.show_me, panel.dismiss)
    qtbot.waitUntil(lambda: panel.height() >= min(panel.sizeHint().height(), side.height() / 2))
    assert all(each.visibleRegion().boundingRect() == each.rect() for each in wanted)
    assert side.tickets.height() == side.tickets.height_at(side.tickets.cut)
    assert page.table.geometry().right() < side.x()
    click(panel.sheet.numbers)
    assert any(each.isVisible() and each.text() == "+1.0" for each in panel.findChildren(QLabel))
    press(side, "Close")
    assert side.width() == width


def test_the_sideboard_widens_only_for_a_hint_that_does_not_fit(coaching, analyser, qtbot):
    analyser.believe({"play MU": 1})
    coaching.window.resize(1366, 768)
    page = sit(coaching.window, LEAD)
    before, panel = page.table.geometry(), coaching.coach.panel
    hinted(coaching)
    qtbot.wait(1)
    assert page.table.geometry() == before
    panel.sheet.add_text("A long story. " * 60)
    panel.updateGeometry()
    qtbot.waitUntil(lambda: page.table.width() < before.width())
    press(page.side, "Close")
    qtbot.waitUntil(lambda: page.table.geometry() == before)


def test_a_real_table_keeps_no_list_of_the_unseen_cards(coaching):
    window = coaching.window
    sit(window, LEAD)
    choose(window, "Cards not seen yet")
    (command,) = [each for each in window.command_actions() if each.shortcut() == "F5"]
    for real in (True, False):
        window.prefs[REAL_TABLE] = real
        assert coaching.coach.unseen.isVisible() == command.isEnabled() == (not real)


def test_undo_takes_back_the_card_and_the_answer_and_redo_returns_them(coaching):
    page = sit(coaching.window, LEAD)
    click_card(page, "MU")
    wait_for_turn(page)
    later = page.controller.deal
    assert not aided(coaching)
    press(page.side, "Undo")
    assert page.controller.deal == LEAD
    assert aided(coaching)
    choose(coaching.window, "Redo")
    assert page.controller.deal == later


def test_the_unseen_cards_follow_the_play_and_are_no_aid(coaching):
    page = sit(coaching.window, LEAD)
    panel = coaching.coach.unseen
    assert not panel.isVisible()
    choose(coaching.window, "Cards not seen yet")
    assert panel.isVisible()
    assert len(panel.grid.unseen) == 32 - 12 - 2
    assert panel.grid.rows[0][:3] == ["MU", "M9", "MA"]
    click_card(page, "MU")
    wait_for_turn(page)
    assert len(panel.grid.unseen) == 17
    assert not aided(coaching)


@pytest.fixture
def warned(coaching, analyser):
    analyser.believe({"play PX": -2, "play P7": -0.2})
    choose(coaching.window, "Warn me before a costly mistake")
    return sit(coaching.window, LEAD)


def test_a_costly_card_is_held_back_until_the_player_insists(coaching, warned):
    click_card(warned, "PX")
    wait_until(lambda: warned.aside, "the warning")
    assert with_signs("Heart ten: on average this costs you 2.0") in warned.aside.title.text()
    assert warned.controller.deal == LEAD
    assert aided(coaching)
    press(warned.aside, "Do it anyway")
    assert "play PX" in played(warned)


def test_after_a_warning_another_card_can_be_played_and_a_slip_passes(warned):
    click_card(warned, "PX")
    wait_until(lambda: warned.aside, "the warning")
    press(warned.aside, "Think again")
    click_card(warned, "P7")
    wait_until(lambda: "play P7" in played(warned), "the card")
    assert "play PX" not in played(warned)


def test_a_warning_names_the_bet_at_risk_but_not_the_better_card(coaching, analyser):
    chances = {"play MU": {"game": 0.9}, "play PX": {"game": 0.4}}
    analyser.believe({"play MU": 1}, chances=chances)
    coaching.window.prefs[WARNINGS] = True
    page = sit(coaching.window, LEAD)
    click_card(page, "PX")
    wait_until(lambda: page.aside, "the warning")
    text = page.aside.accessibleDescription()
    assert text == "After it you win the game 40% of the time, not 90%."


def test_a_costly_word_is_warned_of_too(coaching, analyser):
    analyser.believe({"announce volat": -9})
    coaching.window.prefs[WARNINGS] = True
    page = sit(coaching.window, TALK)
    autoplay.choose(page.dialog, words("announce volat")[0])
    click(page.dialog.default)
    wait_until(lambda: page.aside, "the warning")
    assert page.aside.title.text().startswith("Volát:")


def test_a_fault_in_the_warning_is_reported_and_lets_the_card_go(
    coaching, warned, analyser, monkeypatch
):
    faults = []
    wait_until(lambda: not coaching.coach.guard.job.busy, "the look ahead")
    analyser.think = lambda *_: 1 / 0
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: faults.append(kind))
    click_card(warned, "PX")
    wait_until(lambda: "play PX" in played(warned), "the card")
    assert faults == [ZeroDivisionError]


def test_the_rest_is_played_out_once_it_is_decided_and_that_is_no_aid(coaching):
    start = dealt("MU M9 MA MX MK MO M7 ZA ZX PA P7 TA", "", said="take")
    page = sit(coaching.window, until(start, Phase.PLAY))
    offer = coaching.coach.play_out
    wait_until(lambda: not offer.job.busy, "the solver")
    choose(coaching.window, "Claim the rest")
    assert page.table.scene().bubbles[1].text == "Let us play it out, if you please."
    assert not offer.button.isVisible()
    assert len(page.controller.deal.hands[0]) == 12
    for card in ("MU", "M9", "MA", "MX", "ZA", "PA", "TA"):
        take_turn(page, words(f"play {card}"))
        wait_for_turn(page)
    wait_until(offer.button.isVisible, "the offer")
    click(offer.button)
    wait_until(lambda: isinstance(page.dialog, SettlementDialog), "the settlement")
    assert page.controller.deal.result.payoff(0) == 1
    assert not aided(coaching)


ALL_HIGH = until(dealt("MU M9 MA MX MK MO M7 ZA ZX PA PX TA", "", said="take"), Phase.PLAY)


@pytest.mark.parametrize("real_table", [False, True])
def test_a_sound_claim_takes_every_trick_and_is_offered_except_at_a_real_table(
    coaching, prefs, real_table
):
    prefs[REAL_TABLE] = real_table
    page, offer = sit(coaching.window, ALL_HIGH), coaching.coach.play_out
    wait_until(lambda: not offer.job.busy, "the check")
    assert offer.button.isVisible() != real_table
    choose(coaching.window, "Claim the rest")
    wait_until(lambda: page.controller.deal.result, "the settlement")
    assert page.controller.deal.table.tricks_won(0) == 12
    assert not aided(coaching)
    assert len(page.controller.guards) == 1


def test_conceding_a_live_deal_asks_first(coaching):
    page = sit(coaching.window, LEAD)
    for answer in ("Play on", "Concede the rest"):
        assert page.controller.deal == LEAD
        choose(coaching.window, "Concede the rest…")
        wait_until(lambda: page.aside, "the question")
        press(page.aside, answer)
    wait_until(lambda: page.controller.deal.result, "the settlement")


def test_without_the_solver_the_coach_says_so_and_undo_still_works(coaching, monkeypatch):
    monkeypatch.setattr(solver_check, "solver_problem", lambda: "not compiled")
    page = sit(coaching.window, say(TALK, "pass, pass"))
    press(page.side, "Hint")
    box = dialog()
    assert isinstance(box, QMessageBox)
    assert "could not be loaded" in box.text()
    box.accept()
    press(page.side, "Undo")
    assert page.controller.deal == TALK


def test_a_finished_deal_that_is_undone_and_played_again_counts_once_as_first_played(coaching):
    end = played_out(LEAD)
    page = sit(coaching.window, end.rewound(len(end.actions) - 4))
    for _ in range(2):
        while not page.controller.deal.result:
            take_turn(page, page.controller.deal.legal_actions()[:1])
            wait_for_turn(page)
        stored = coaching.window.store.database.rows("SELECT aided FROM results")
        assert stored == [(False,)]
        press(page.side, "Undo")
        assert aided(coaching)
        wait_for_turn(page)


def test_a_table_with_its_coach_loads_neither_numpy_nor_a_page_of_the_coach():
    script = (
        "import sys, alsos_qt.ui.shell.app, alsos_qt.ui.coach.table_coach;"
        "print(*(m for m in sys.modules if m in ('numpy', 'alsos_qt.ai.core')"
        " or m.startswith('alsos_qt.ui.coach.') and m.endswith('_page')))"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.split() == []


def test_playing_out_is_not_offered_once_the_last_card_plays_itself(coaching):
    coaching.window.prefs[AUTO_PLAY] = True
    end = played_out(
        until(dealt("MU M9 MA MX MK MO M7 ZA ZX PA PX TA", "", said="take"), Phase.PLAY)
    )
    deal = next(each for each in end.positions() if each.to_act == 0 and len(each.hands[0]) == 2)
    page = sit(coaching.window, deal)
    offer = coaching.coach.play_out
    wait_until(offer.button.isVisible, "the offer")
    take_turn(page, deal.legal_actions()[:1])
    wait_until(lambda: len(page.controller.deal.hands[0]) < 2, "the card")
    assert not offer.button.isVisible()


def test_open_hands_without_a_card_leave_no_empty_slip(coaching):
    page = sit(coaching.window, LEAD)
    page.controller.set_open_hands(True)
    assert coaching.coach.hands.isVisible()
    page.controller.advance(played_out(LEAD))
    assert coaching.coach.hands.isHidden()
