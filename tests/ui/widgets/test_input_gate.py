"""No gesture makes a move that the player has not seen, and a deliberate one is never refused."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QPushButton

from alsos_qt.engine import Action, Phase
from alsos_qt.engine.actions import PASS, TAKE
from alsos_qt.ui.play.dialogs.bidding import EarlyFigureDialog
from alsos_qt.ui.widgets.messages import tell
from alsos_qt.ui.widgets.window_dialog import WindowDialog
from tests.positions import case, dealt, say, until
from tests.ui.gestures import choose
from tests.ui.hand import LEFT, RIGHT
from tests.ui.seating import played, sit

MINE = "MU M9 MA PA PX ZA Z8 TA T7 T9 TU TK"
THEIRS = "M7 MX MO P7 P9 PU PK Z9 ZU ZK T8 TX"
STRONG = "MU M9 MA MX MK PA ZA TA"
QUICK = 320  # milliseconds in which a practised player sees a question and answers it


def seated(hand, deal, opponents=""):
    page = sit(hand.window, deal, opponents, wait=False)
    hand.sit_out_pauses()
    return page


def on_take_and_then_on_a_figure(hand):
    """A table, and a point on its "I take it" at which an early figure comes to lie."""
    page = seated(hand, dealt(STRONG, ""))
    tile = page.dialog.controls[TAKE]
    return page, hand.at(tile, QPoint(40, tile.height() - 4))


def leading():
    return until(dealt(MINE, THEIRS, said="take"), Phase.PLAY)


@pytest.mark.parametrize("gap", [40, 150, 450, 680])
def test_a_double_click_on_take_announces_nothing(hand, gap):
    page, point = on_take_and_then_on_a_figure(hand)
    hand.click(point)
    hand.wait(gap)
    assert isinstance(page.dialog, EarlyFigureDialog)
    assert hand.window.childAt(point) in page.dialog.controls.values()
    hand.click(point)
    assert played(page) == ["take"]


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Space])
@pytest.mark.parametrize("gap", [40, 450])
def test_a_doubled_key_does_not_pass_the_next_sheet(hand, key, gap):
    page = seated(hand, case("double-click"))
    hand.key(Qt.Key.Key_Up)
    hand.key(key)
    hand.wait(gap)
    hand.key(key)
    assert played(page) == ["take"]


def test_a_double_click_ticks_a_figure_once(hand):
    page = seated(hand, until(dealt(MINE, THEIRS, said="take"), Phase.LATE_TALK))
    point, ticks = hand.at(tile := page.dialog.controls[Action.parse("announce tuletroa")]), []
    for gap in (150, 1100, 0):
        hand.click(point)
        ticks.append(tile.isChecked())
        hand.wait(gap)
    assert ticks == [True, True, False]


def test_a_key_that_is_held_down_answers_once(hand):
    page = seated(hand, case("double-click"))
    hand.key(Qt.Key.Key_Up)
    QTest.keyPress(hand.window.windowHandle(), Qt.Key.Key_Return)
    for _ in range(5):
        hand.wait(700)
        again = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.NoModifier, "\r", True)
        QApplication.sendEvent(hand.window.windowHandle(), again)
    assert played(page) == ["take"]


def test_a_click_that_ends_the_pause_does_not_answer_the_lead(hand):
    page = seated(hand, case("click-while-waiting"))
    hand.click(hand.at_card(page, "Z8"))
    while page.presenter.busy:
        hand.end_pause()
    hand.wait()
    before = played(page)
    lead = page.controller.players[1].choose(page.controller.deal.view(1))
    answer = page.controller.deal.after(lead).legal_actions()[0]
    hand.click(hand.at_card(page, answer.what))
    assert played(page) == [*before, str(lead)]


@pytest.mark.parametrize("gaps", [(120, 120), (450,), (450, 450), (200, 200, 200, 200)])
def test_extra_clicks_on_a_card_do_not_play_its_neighbour(hand, gaps):
    page = seated(hand, deal := case("extra-clicks"))
    hand.click(point := hand.at_card(page, "MO"))
    for gap in gaps:
        hand.wait(gap)
        hand.click(point)
    assert played(page)[len(deal.actions) :] == ["play MO"]


def test_a_double_click_plays_one_card_and_leaves_the_trick_to_be_seen(hand):
    page = seated(hand, case("extra-clicks"))
    QTest.mouseDClick(hand.window.windowHandle(), LEFT, pos=hand.at_card(page, "MO"))
    assert (played(page)[-1], page.table.frame.trick_stays) == ("play MO", True)


def test_a_quick_player_leads_while_the_last_trick_still_lies(hand):
    page = seated(hand, case("extra-clicks"))
    hand.click(hand.at_card(page, "MO"))
    hand.wait(QUICK)
    last = page.table.scene().hand[-1].card
    hand.click(hand.at_card(page, last))
    assert played(page)[-2:] == ["play MO", f"play {last}"]


def test_a_quick_player_leads_by_key_while_the_last_trick_still_lies(hand):
    page = seated(hand, case("extra-clicks"))
    hand.click(hand.at_card(page, "MO"))
    hand.wait(QUICK)
    last = page.table.scene().hand[-1].card
    hand.key(Qt.Key.Key_End)
    hand.key()
    assert played(page)[-2:] == ["play MO", f"play {last}"]


def test_a_card_picked_by_key_does_not_answer_a_lead_that_was_not_seen(hand):
    page = seated(hand, leading(), "play MX, play M7")
    hand.click(hand.at_card(page, "T7"))
    hand.end_pause()
    while page.presenter.busy:
        hand.end_pause()
    before = len(played(page))
    hand.wait()
    hand.key(Qt.Key.Key_Home)
    hand.key()
    assert (len(played(page)), page.asking) == (before + 1, True)


@pytest.mark.parametrize("away", ["Tab Backtab", "F3 Escape"])
def test_the_card_chosen_by_key_is_still_chosen_when_the_focus_comes_back(hand, away):
    page = seated(hand, leading())
    for key in ("End", "Left", *away.split()):
        hand.key(getattr(Qt.Key, f"Key_{key}"))
    hand.wait()
    hand.key()
    assert played(page)[-1] == "play ZA"


def test_a_quick_player_answers_sheet_after_sheet_with_the_mouse(hand):
    page = seated(hand, case("double-click"))
    hand.click(hand.at(page.dialog.controls[TAKE]))
    hand.wait(QUICK)
    hand.click(hand.at(page.dialog.controls[PASS]))
    assert played(page)[:2] == ["take", "pass"]


def test_a_quick_player_answers_sheet_after_sheet_with_the_keys(hand):
    page = seated(hand, dealt(STRONG, ""))
    for _ in range(2):
        hand.key(Qt.Key.Key_Up)
        hand.key()
        hand.wait(QUICK)
    assert played(page)[:2] == ["take", "announce szazas"]


def test_impatient_clicks_in_one_place_are_one_until_the_hand_rests(hand):
    page, point = on_take_and_then_on_a_figure(hand)
    for gap in (150, *[900] * 7, 1100):
        hand.click(point)
        hand.wait(gap)
    assert played(page) == ["take"]
    hand.click(point)
    assert len(played(page)) == 2


def test_enter_on_and_on_is_heard_once_the_question_has_stood_a_while(hand):
    page, counts = seated(hand, case("double-click")), []
    hand.key(Qt.Key.Key_Up)
    for _ in range(5):
        hand.key()
        counts.append(len(played(page)))
        hand.wait(350)
    assert counts == [1, 1, 1, 1, 2]


@pytest.mark.parametrize(("slip", "taken"), [(QPoint(18, 18), True), (QPoint(70, 0), False)])
def test_a_click_that_slips_a_little_counts_but_a_card_put_back_does_not(hand, slip, taken):
    page = seated(hand, leading())
    point = hand.at_card(page, "PX")
    hand.lift(point, point + slip)
    hand.move(point + QPoint(18, 18))
    hand.release(point + QPoint(18, 18))
    assert (played(page)[-1] == "play PX") is taken


def test_a_double_click_on_undo_takes_back_one_move(hand):
    page = seated(hand, say(leading(), "play MU, play M7, play M9, play MX"))
    (undo,) = [each for each in page.side.findChildren(QPushButton) if each.text() == "Undo"]
    QTest.mouseDClick(hand.window.windowHandle(), LEFT, pos=hand.at(undo))
    assert played(page)[-1] == "play M7"


def test_a_double_click_leaves_a_menu_open(hand):
    bar = hand.window.menuBar()
    title = bar.actions()[0]
    point = hand.at(bar, bar.actionGeometry(title).center())
    shown = []
    for gap in (200, 2000, 0):
        hand.click(point)
        shown.append(QApplication.activePopupWidget() is not None)
        hand.wait(gap)
    assert shown == [True, True, False]


def test_quick_clicks_on_the_baize_end_one_pause_after_another(hand):
    page = seated(hand, leading(), "play MX")
    hand.click(hand.at_card(page, "MU"))
    for _ in range(2):
        hand.wait(100)
        hand.click(hand.at_middle(page))
    assert (played(page)[-2:], page.asking) == (["play MU", "play MX"], True)


def test_undo_takes_quick_clicks(hand):
    page = seated(hand, say(leading(), "play MU, play M7, play M9, play MX"))
    (undo,) = [each for each in page.side.findChildren(QPushButton) if each.text() == "Undo"]
    for _ in range(2):
        hand.click(hand.at(undo))
        hand.wait(100)
    assert page.controller.deal == leading()


def test_a_double_click_that_closes_a_message_plays_no_card_under_it(hand, qtbot):
    page = seated(hand, deal := leading())
    point = hand.at_card(page, "PA")
    box = tell(hand.window, "Alsós", "A message")
    hand.wait()
    hand.click(point)  # the pointer rests here; the window is blocked
    box.accept()
    hand.wait(450)
    hand.click(point)
    assert page.controller.deal == deal
    hand.wait()
    hand.click(point)
    assert played(page)[-1] == "play PA"


def open_and_close_a_message(hand):
    box = tell(hand.window, "Alsós", "A message")
    hand.wait()
    box.accept()


def minimise_and_restore(hand):
    hand.window.showMinimized()
    hand.wait()
    hand.window.showNormal()


INTERRUPTIONS = {
    "escape": lambda hand: hand.key(Qt.Key.Key_Escape),
    "right click": lambda hand: hand.click(QPoint(500, 300), RIGHT),
    "message": open_and_close_a_message,
    "minimising": minimise_and_restore,
    "score sheet": lambda hand: [hand.key(Qt.Key.Key_F3), hand.key(Qt.Key.Key_Escape)],
}


@pytest.mark.parametrize("interrupt", INTERRUPTIONS.values(), ids=INTERRUPTIONS)
def test_an_interrupted_drag_puts_the_card_back(hand, interrupt):
    page = seated(hand, deal := leading())
    middle = hand.at_middle(page)
    hand.lift(hand.at_card(page, "PX"), middle)
    assert page.table.scene().carried
    interrupt(hand)
    hand.wait()
    hand.move(middle + QPoint(5, 5))
    assert page.table.scene().carried is None
    hand.release(middle)
    assert page.controller.deal == deal


@pytest.mark.parametrize(("phase", "taken"), [(Phase.DISCARD, True), (Phase.PLAY, False)])
def test_the_talon_takes_the_discard_but_no_played_card(hand, phase, taken):
    deal = until(dealt("M7 PA PX ZA Z8 T7", "MU", top="TA", said="take"), Phase.EXCHANGE)
    page = seated(hand, deal := until(deal, phase) if not taken else deal.after("swap both"))
    assert deal.phase is phase
    talon = next(
        sprite for sprite in page.table.scene().sprites if sprite.card == deal.table.talon.under
    )
    point = hand.at(page.table.viewport(), QPoint(round(talon.pose.x), round(talon.pose.y)))
    hand.lift(hand.at_card(page, "Z8"), point)
    hand.release(point)
    assert played(page)[len(deal.actions) :][:1] == ["discard Z8"] * taken


@pytest.mark.parametrize("entry", ["Settings…", "Rule book"])
def test_play_waits_behind_another_window(hand, qtbot, entry):
    page = seated(hand, leading(), "play P7")
    hand.click(hand.at_card(page, "PA"))
    choose(hand.window, entry)
    qtbot.waitUntil(lambda: QApplication.activeWindow() not in (hand.window, None))
    hand.sit_out_pauses()
    assert played(page)[-1] == "play PA"
    QApplication.activeWindow().close()
    hand.sit_out_pauses()
    assert played(page)[-1] == "play P7"


def test_a_trick_stays_on_the_table_while_the_window_is_minimised(hand):
    page = seated(hand, leading(), "play P7")
    hand.click(hand.at_card(page, "PA"))
    hand.end_pause()
    hand.window.showMinimized()
    hand.sit_out_pauses()
    assert page.table.frame.trick_stays
    hand.window.showNormal()
    hand.sit_out_pauses()
    assert page.asking


def test_the_arrow_keys_follow_the_bidding_grid(hand):
    page = seated(hand, dealt(MINE, THEIRS, said="pass, pass"))
    controls = page.dialog.controls
    assert controls[Action.parse("bid Z")].y() == controls[Action.parse("bid T")].y()
    visited = []
    for way in ("Up", "Up", "Left", "Left", "Left", "Left", "Right", "Down"):
        hand.key(getattr(Qt.Key, f"Key_{way}"))
        visited += [str(action)[-8:] for action in controls if controls[action].hasFocus()]
    assert visited == ["szanzadu", "szanzadu", "bid P", "bid T", "bid Z", "bid Z", "bid T", "pass"]


@pytest.mark.parametrize("passing", [False, True])
def test_dismissing_a_banner_leaves_the_focus_on_the_answer(hand, passing):
    page = seated(hand, case("double-click"))
    hand.key(Qt.Key.Key_Up)
    hand.window.notify("News", passing)
    hand.wait()
    hand.click(hand.at(hand.window.banner.findChild(QPushButton)))
    assert hand.window.banner is None
    assert page.dialog.controls[TAKE].hasFocus()


def test_dismissing_a_banner_by_key_gives_the_focus_to_the_quiet_answer(hand):
    page = seated(hand, case("double-click"))
    hand.window.notify("News")
    hand.wait()
    hand.window.banner.findChild(QPushButton).setFocus()
    for _ in range(2):
        hand.key()
    assert (hand.window.banner, played(page)) == (None, [])
    assert page.dialog.controls[PASS].hasFocus()


def test_a_stray_click_on_the_baize_leaves_enter_to_the_sheet(hand):
    page = seated(hand, case("double-click"))
    hand.click(hand.at(page.table.viewport(), QPoint(20, 20)))
    hand.key()
    assert played(page) == ["pass"]


def test_a_double_click_ticks_a_box_in_a_dialog_once(hand):
    box = QCheckBox("A setting")
    dialog = WindowDialog(hand.window, "Settings", box, QSize(20, 10))
    dialog.show()
    hand.wait()
    point = box.mapTo(dialog, QPoint(8, box.height() // 2))
    for gap, ticked in ((250, True), (1500, True), (0, False)):
        QTest.mouseClick(dialog.windowHandle(), LEFT, pos=point)
        assert box.isChecked() == ticked
        hand.wait(gap)
    dialog.close()


def test_a_click_elsewhere_counts_as_soon_as_a_menu_or_a_dialog_has_closed(hand):
    page = seated(hand, dealt(STRONG, ""))
    hand.click(hand.at_middle(page) - QPoint(0, 200))
    open_and_close_a_message(hand)
    hand.wait(100)
    hand.click(hand.at(page.dialog.controls[TAKE]))
    assert played(page) == ["take"]
