import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from alsos_qt.engine import Phase
from alsos_qt.ui.play import tempo
from alsos_qt.ui.play.dialogs.settlement import SettlementDialog
from alsos_qt.ui.play.models.cards import Zone
from alsos_qt.ui.preferences import AUTO_PLAY, SORT, SPEED
from alsos_qt.ui.shell.autoplay import click, click_card, drag_card, wait_for_turn, wait_until
from tests.positions import dealt, say, until
from tests.ui.seating import played, sit
from tests.ui.signs import with_signs

MINE = "MU M9 MA PA PX ZA Z8 TA T7 T9 TU TK"
THEIRS = "M7 MX MO P7 P9 PU PK Z9 ZU ZK T8 TX"


def leading():
    return until(dealt(MINE, THEIRS, said="take"), Phase.PLAY)


def following(card="MX"):
    return say(until(dealt(MINE, THEIRS, dealer=0, said="take"), Phase.PLAY), f"play {card}")


def at_rest(page, card):
    sprite = next(sprite for sprite in page.table.scene().hand if sprite.card == card)
    return abs(sprite.pose.x - page.table.scene().plan.pose(sprite.place).x) < 1


def press(window, key):
    QTest.keyClick(window.focusWidget(), key)


@pytest.fixture
def endless_pauses(plain_window, monkeypatch):
    monkeypatch.setitem(tempo.TEMPOS, "slow", tempo.Tempo(0, 10**6, 10**6))
    plain_window.prefs[SPEED] = "slow"


@pytest.mark.parametrize("gesture", [click_card, drag_card])
def test_a_click_or_a_drag_to_the_middle_plays_a_card(plain_window, gesture):
    page = sit(plain_window, leading())
    gesture(page, "PX")
    assert played(page)[-1] == "play PX"


def test_a_card_dropped_elsewhere_glides_home(plain_window, qtbot):
    plain_window.prefs[SPEED] = "fast"
    page = sit(plain_window, deal := leading())
    drag_card(page, "PX", QPoint(30, page.table.height() - 30))
    assert not at_rest(page, "PX")
    qtbot.waitUntil(lambda: at_rest(page, "PX"))
    assert page.controller.deal == deal


def test_legal_cards_are_marked_and_an_illegal_one_goes_home_with_the_reason(plain_window):
    page = sit(plain_window, deal := following())
    assert {place.card for place in page.table.cards.rows if place.legal} == {"MU", "M9", "MA"}
    drag_card(page, "PA")
    assert (page.controller.deal, at_rest(page, "PA")) == (deal, True)
    assert page.table.scene().prompt.text == with_signs(
        "You still hold an acorn, so you must follow suit."
    )


def test_a_hovered_card_lifts_and_its_tip_gives_its_present_points(plain_window):
    page = sit(plain_window, leading())
    sprite = next(sprite for sprite in page.table.scene().hand if sprite.card == "MU")
    before = sprite.pose.y
    QTest.mouseMove(page.table.viewport(), page.table.card_point("MU").toPoint())
    assert sprite.pose.y < before
    assert sprite.place.tip == "Acorn under: trump, 20 points"


def test_a_finished_trick_stays_and_a_card_clicked_then_is_played_once(
    plain_window, endless_pauses
):
    page = sit(plain_window, following())
    click_card(page, "MU")
    assert [place.card for place in page.table.cards.rows if place.zone is Zone.TRICK] == [
        "MX",
        "MU",
    ]
    click_card(page, "PA")
    assert played(page)[-2:] == ["play MU", "play PA"]


def test_a_click_ends_the_computers_pause_and_plays_no_card_out_of_turn(
    plain_window, endless_pauses
):
    page = sit(plain_window, leading(), "play P7")
    click_card(page, "PA")
    QTest.mouseClick(page.table.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(400, 300))
    wait_until(lambda: played(page)[-1] == "play P7", "the answer")
    assert len(page.controller.deal.hands[0]) == 11


def test_a_lone_legal_card_plays_itself_only_on_request(plain_window):
    deal = until(
        dealt("MU Z8 Z9 ZX ZU ZO ZK ZA T7 T8 T9 TX", "MX", dealer=0, said="take"), Phase.PLAY
    )
    assert "play MU" not in played(sit(plain_window, deal.after("play MX")))
    plain_window.prefs[AUTO_PLAY] = True
    assert "play MU" in played(sit(plain_window, deal.after("play MX")))


@pytest.mark.parametrize(
    ("order", "trumps"),
    [("strength", "MU M9 MA"), ("rising", "MA M9 MU"), ("sequence", "MA MU M9")],
)
def test_the_hand_is_sorted_as_chosen(plain_window, order, trumps):
    page = sit(plain_window, leading())
    plain_window.prefs[SORT] = order
    assert [sprite.card for sprite in page.table.scene().hand][:3] == trumps.split()


def test_the_arrow_keys_choose_a_card_and_a_screen_reader_is_told_its_name(plain_window):
    page = sit(plain_window, following())
    visited = []
    for _ in range(4):
        press(plain_window, Qt.Key.Key_Right)
        visited.append(page.table.scene().focused)
    assert visited == ["MU", "M9", "MA", "MU"]  # the cards that may not be played are skipped
    press(plain_window, Qt.Key.Key_Left)
    assert page.table.accessibleDescription() == "Acorn ace: trump, 11 points"
    press(plain_window, Qt.Key.Key_Return)
    assert played(page)[-1] == "play MA"


@pytest.mark.parametrize("preset", ["house", "classic"])
def test_a_whole_deal_is_played_from_the_keyboard(plain_window, preset):
    page = sit(
        plain_window, dealt(THEIRS, MINE, indicator="MK", top="ZO", preset=preset, plain_swap=True)
    )
    press(plain_window, Qt.Key.Key_Up)
    press(plain_window, Qt.Key.Key_Space)
    assert played(page)[0] == "take"
    for _ in range(60):
        wait_for_turn(page)
        if isinstance(page.dialog, SettlementDialog):
            break
        press(plain_window, Qt.Key.Key_Return)
    assert len(page.controller.deal.table.tricks) == 12
    assert "swap" in played(page)


def test_the_last_trick_is_shown_on_request_and_escape_closes_it(plain_window):
    page = sit(plain_window, following().after("play MU"))
    press(plain_window, Qt.Key.Key_F2)
    assert page.aside.accessibleDescription() == "acorn ten, acorn under"
    press(plain_window, Qt.Key.Key_Escape)
    assert page.aside is None
    press(plain_window, Qt.Key.Key_F3)
    click(page.aside.default)
    assert (page.aside, plain_window.focusWidget()) == (None, page.table)
