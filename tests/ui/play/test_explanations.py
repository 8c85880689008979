"""The table says why things happen, and its dialogs fit."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QScrollArea

from alsos_qt.engine import Action, Phase
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.beats import beats
from alsos_qt.ui.play.match_setup import LENGTH
from alsos_qt.ui.play.models.cards import CardsModel, Zone
from alsos_qt.ui.play.rule_sets import options_setting
from alsos_qt.ui.play.tempo import TEMPOS
from alsos_qt.ui.preferences import LANGUAGE, TEXT_SIZE
from alsos_qt.ui.shell.autoplay import click, click_card, wait_for_turn
from tests.positions import dealt, played_out, say, until
from tests.ui.gestures import choose
from tests.ui.seating import played, sit
from tests.ui.signs import with_signs

KVART = "MK MO M7 ZU ZO ZK ZA T7 T9 TU P7 P9"
TERC = "P8 PX PO PK PA T8 TX TO TA Z8 MX MA"


def told(before, action):
    return list(beats(before.view(0), before.after(action).view(0), "AB", TEMPOS["normal"]))


def log(page):
    return [str(line) for line in page.side.log.rows]


def scrolls(widget):
    return widget.findChild(QScrollArea).verticalScrollBar().maximum() > 0


def test_an_outranked_meld_is_explained(qapp):
    deal = until(dealt(TERC, KVART, dealer=0, said="take"), Phase.MELDS).after("meld kvart:ZA")
    assert told(deal, "pass")[0].caption == (
        with_signs("Your terc to the heart ace does not beat what B declared.")
    )


def test_a_meld_is_shown_whole_even_if_one_of_its_cards_was_played(qapp):
    deal = until(dealt(KVART, TERC, preset="classic", said="take"), Phase.FIRST_TRICK)
    deal = say(deal, "meld kvart:ZA, play ZA")
    shown = []
    while not shown:
        action = next(each for each in deal.legal_actions() if each.verb in ("pass", "play"))
        shown = [beat for beat in told(deal, action) if beat.frame and beat.frame.held_up]
        deal = deal.after(action)
    cards = CardsModel()
    cards.show(shown[0].frame, "strength", (), False)
    assert {place.card for place in cards.rows if place.zone is Zone.HELD_UP} == {
        "ZU",
        "ZO",
        "ZK",
        "ZA",
    }
    assert len(cards.rows) == 32


def test_a_figure_whose_card_lies_in_the_talon_is_called_hopeless(plain_window):
    deal = until(dealt(KVART, TERC, indicator="MU", said="take"), Phase.LATE_TALK)
    tile = sit(plain_window, deal).dialog.controls[Action.parse("announce tuletroa")]
    assert tile.accessibleDescription() == (
        "Capture the trump under, nine and seven. "
        "Impossible: the acorn under is in the talon. stake 2"
    )


@pytest.mark.parametrize(
    ("said", "top", "why"),
    [
        ("take", "Z7", " No exchange: the talon's top card is neither a trump nor an ace."),
        ("pass, pass, bid T, pass", "M9", " No exchange: another suit is trumps."),
        ("take", "M9", ""),
    ],
)
def test_the_log_says_why_there_is_no_exchange(plain_window, said, top, why):
    page = sit(plain_window, until(dealt(KVART, TERC, top=top, said=said), Phase.MELDS))
    assert f"Everyone picks up the rest of their cards.{why}" in log(page)


def test_the_pass_that_ends_a_turn_of_talk_is_not_logged(plain_window):
    deal = until(dealt(TERC, KVART, dealer=0, said="take"), Phase.LATE_TALK)
    assert log(sit(plain_window, say(deal, "announce ultimo, pass")))[-1] == "Jenő: Ultimó!"


def test_a_card_clicked_during_a_question_points_to_the_question(plain_window):
    page = sit(plain_window, dealt(KVART, TERC))
    click_card(page, "MK")
    assert (page.dialog.title.text(), played(page)) == ("Bidding: answer this first", [])


def test_the_trick_stays_in_the_middle_under_the_score_sheet(plain_window):
    deal = until(dealt(KVART, TERC, dealer=0, said="take"), Phase.PLAY).after("play PA")
    page = sit(plain_window, deal)
    led = next(sprite for sprite in page.table.scene().sprites if sprite.card == "PA")
    before = led.target
    page.show_score_sheet()
    assert led.target == before


def test_the_trump_sign_tells_the_order_of_the_cards(plain_window):
    table = sit(plain_window, until(dealt(KVART, TERC, said="take"), Phase.PLAY)).table
    assert "highest first: under, nine, ace, ten," in table.tip_at(
        table.scene().plan.trumps.center()
    )


@pytest.mark.parametrize("phase", [Phase.TAKING, Phase.BIDDING, Phase.EARLY_FIGURE, Phase.MELDS])
def test_short_questions_fit_a_small_window_with_the_largest_text(plain_window, qtbot, phase):
    plain_window.prefs[LANGUAGE], plain_window.prefs[TEXT_SIZE] = "hu", 140
    qtbot.wait(20)
    said = "" if phase in (Phase.TAKING, Phase.BIDDING) else "take"
    page = sit(plain_window, until(dealt(KVART, TERC, said=said), phase))
    qtbot.wait(20)
    assert not scrolls(page.dialog)


def test_a_choice_without_room_for_its_meaning_tells_it_on_focus(plain_window):
    plain_window.prefs[TEXT_SIZE] = 140
    deal = until(dealt("MU M9 MA MK M7 ZA TA", "", said="take"), Phase.LATE_TALK)
    dialog = sit(plain_window, deal).dialog
    dialog.controls[Action.parse("announce ultimo")].setFocus(Qt.FocusReason.TabFocusReason)
    assert dialog.explanation.isVisible()
    assert dialog.explanation.text() == "Ultimó: Win the last trick with the trump seven."


def test_the_start_screen_tells_the_terms_of_the_match_and_enlarges_its_text(plain_window):
    page, prefs = plain_window.page, plain_window.prefs
    assert page.terms.text() == "A match to 40 units."
    prefs[LENGTH["house"]], prefs[options_setting("house")] = [0, 0, 4], {"stake_ultimo": 3}
    assert page.terms.text() == "A match of 4 deals."
    assert page.rule_set.currentText() == "House (changed)"
    click(page.text_button)
    assert prefs[TEXT_SIZE] == 120


def test_a_waiting_match_takes_the_obvious_button(window):
    assert window.page.focusProxy().text() == "Play"
    click(window.page.play_button)
    wait_for_turn(window.page)
    window.go(routes.StartScreen())
    assert window.focusWidget().text() == "Continue"
    assert window.page.play_button.text() == "New match"


def test_passing_news_does_not_move_the_table(plain_window, qtbot):
    page = sit(plain_window, dealt(KVART, TERC))
    before = page.geometry()
    plain_window.notify("Saved", passing=True)
    qtbot.wait(20)
    plain_window.repaint()
    assert (
        plain_window.childAt(plain_window.banner.mapTo(plain_window, QPoint(2, 2)))
        is plain_window.banner
    )
    assert page.geometry() == before
    plain_window.go(routes.StartScreen())
    assert plain_window.banner is None


def test_passing_news_leaves_the_way_back_in_sight(window, qtbot):
    window.resize(1024, 640)
    choose(window, "History")
    window.notify("Saved", passing=True)
    qtbot.wait(20)
    back = window.page.back
    assert window.childAt(back.mapTo(window, back.rect().center())) is back


def test_the_log_tells_why_the_stake_doubled(plain_window):
    deal = until(dealt(KVART, TERC, said="take"), Phase.MELDS)
    page = sit(plain_window, say(deal, "meld bela, pass"))
    line = "Your melds count: béla kassza +20. The béla kassza doubles the game's stake."
    assert line in log(page)


def test_a_silent_bela_counts_as_soon_as_both_of_its_cards_are_played(plain_window):
    deal = until(dealt(KVART, TERC, preset="classic", said="take"), Phase.FIRST_TRICK)
    deal = until(say(deal, "play ZA, play Z8"), Phase.PLAY)
    half = say(deal, "play MK, play MX, play P8, play P7, play PA, play P9, play PK, play M7")
    whole = say(half, "play MO, play MA")
    assert half.table.points_so_far(0) == half.table.trick_points(0)
    page, points = sit(plain_window, whole), whole.table.trick_points(0) + 20
    assert log(page).count("You have played both cards of the béla: 20 points") == 1
    assert page.side.bets.rows[0].gauge.have == points
    end = played_out(whole)
    assert end.table.points_so_far(0) == end.result.trick_points[0] + 20
