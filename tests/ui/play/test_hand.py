"""Arranging the hand, its trumps, and confirming a card."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from alsos_qt.engine import Deal, Phase
from alsos_qt.ui.play.models.hand_order import HandOrder
from alsos_qt.ui.preferences import CONFIRM_CARD
from alsos_qt.ui.shell.autoplay import click_card, drag_card, wait_for_turn
from tests.positions import dealt, until
from tests.ui.gestures import choose
from tests.ui.play.test_gestures import MINE, THEIRS, following, leading, press
from tests.ui.seating import played, sit


def slide(page, card, onto):
    drag_card(page, card, page.table.card_point(onto).toPoint())


def test_an_arranged_hand_lasts_through_undo_until_it_is_sorted_or_dealt_anew(plain_window):
    page = sit(plain_window, deal := leading())
    usual = page.table.hand
    slide(page, "MU", "PA")
    assert page.table.hand == (arranged := ["M9", "MA", "PA", "MU", *usual[4:]])
    assert page.controller.deal == deal
    click_card(page, "MU")
    wait_for_turn(page)
    page.controller.set_deal(deal)
    assert page.table.hand == arranged
    choose(plain_window, "Sort my hand again")
    assert page.table.hand == usual
    slide(page, "MU", "PA")
    page.controller.set_deal(Deal.numbered(deal.rules, 1))
    assert not page.controller.hand_order


def test_cards_that_are_picked_up_join_their_suits_in_an_arranged_hand():
    order = HandOrder()
    order.move(["MA", "MK", "PA", "TA"], "MA", 3)
    whole = ["MA", "MX", "MK", "PA", "P7", "TU", "TA", "Z7"]
    assert order.arranged(whole) == ["MK", "PA", "P7", "TU", "TA", "MA", "MX", "Z7"]


@pytest.mark.parametrize("way", [QPoint(28, 0), QPoint(-28, 3), QPoint(150, -50)])
def test_a_card_slid_by_its_top_edge_is_not_played(plain_window, way):
    page = sit(plain_window, deal := leading())
    table = page.table.viewport()
    top = page.table.card_point("PX").toPoint() - QPoint(0, page.table.scene().plan.card // 2 - 6)
    QTest.mousePress(table, Qt.MouseButton.LeftButton, pos=top)
    QTest.mouseMove(table, top + way / 3)
    QTest.mouseMove(table, top + way)
    assert page.table.scene().carried
    QTest.mouseRelease(table, Qt.MouseButton.LeftButton, pos=top + way)
    assert page.controller.deal == deal


def test_the_hand_is_arranged_under_a_question_which_keeps_the_keys(plain_window):
    page = sit(plain_window, dealt(MINE, THEIRS))
    first, second, *_ = page.table.hand
    slide(page, first, second)
    assert page.table.hand[:2] == [second, first]
    assert page.dialog.isAncestorOf(plain_window.focusWidget())


def test_shift_and_an_arrow_move_the_chosen_card_and_say_where_to(plain_window, monkeypatch):
    page, heard = sit(plain_window, leading()), []
    monkeypatch.setattr("alsos_qt.ui.play.table.view.announce", lambda _, text: heard.append(text))
    press(plain_window, Qt.Key.Key_Home)
    for key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
        QTest.keyClick(page.table, key, Qt.KeyboardModifier.ShiftModifier)
    assert (page.table.hand[:2], heard) == (["M9", "MU"], ["Acorn under is now card 2 of 12."])


def test_trumps_are_marked_and_read_out_once_there_are_any(plain_window):
    assert not any(each.trump for each in sit(plain_window, dealt(MINE, THEIRS)).table.cards.rows)
    page = sit(plain_window, until(dealt(MINE, THEIRS, said="take"), Phase.PLAY))
    assert {each.card for each in page.table.cards.rows if each.trump} == {"MU", "M9", "MA"}
    press(plain_window, Qt.Key.Key_F6)
    assert page.table.scene().prompt.text.count("(trump)") == 3


def test_a_card_to_be_confirmed_is_raised_first_unless_it_is_dragged_or_picked(plain_window):
    plain_window.prefs[CONFIRM_CARD] = True
    page = sit(plain_window, deal := following())
    scene = page.table.scene()
    for card in ("MU", "MA"):
        click_card(page, card)
        assert (scene.raised, scene.label.text) == (card, "Click again to play it")
    click_card(page, "PA")
    assert (scene.raised, page.controller.deal) == (None, deal)
    assert "follow suit" in scene.prompt.text

    def keys(*names):
        return lambda: [press(plain_window, Qt.Key[f"Key_{name}"]) for name in names]

    for gesture, taken in (
        (lambda: [click_card(page, "MU") for _ in range(2)], True),
        (lambda: drag_card(page, "MU"), True),
        (keys("Return", "Return"), False),  # the frame appears, and the card is raised
        (keys("Return", "Return"), True),
        (keys("Home", "Return"), True),
    ):
        page.controller.set_deal(deal)
        gesture()
        assert (played(page)[-1] == "play MU") is taken
