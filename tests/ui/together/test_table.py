"""The curtain, open hands, and what becomes of a match that several people play."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel, QWidget

from alsos_qt.ai import make_player
from alsos_qt.engine import Deal, Phase, Rules
from alsos_qt.engine.actions import PASS, TAKE
from alsos_qt.storage.records.files import read_record
from alsos_qt.storage.records.format import parse_record, write_record
from alsos_qt.storage.sitting import GUEST, Computer, Person
from alsos_qt.ui.art import theme
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.dialogs.settlement import SettlementDialog
from alsos_qt.ui.play.match_setup import NAMES
from alsos_qt.ui.play.profiles import add_profile
from alsos_qt.ui.play.seat_field import SeatField
from alsos_qt.ui.play.shared_screen import formality
from alsos_qt.ui.preferences import SPEED, TEXT_SIZE, Preferences
from alsos_qt.ui.shell.autoplay import click_card, drag_card, wait_for_turn, wait_until
from tests.ui.gestures import answer_file_dialog, banner, choose, dialog, press
from tests.ui.together.company import SEATS, curtain_for, faces_shown, sit_together

TWO, THREE = Rules.preset("house", 2), Rules.preset("house", 3)
START = Deal.numbered(TWO, 1)  # Anna speaks first


def played_until(deal, reached):
    deal, player = deal.after(TAKE), make_player("beginner")
    while not reached(deal):
        deal = deal.after(player.choose(deal.view(deal.to_act)))
    return deal


def lead_of(seat, deal=START):
    return played_until(
        deal, lambda d: d.phase is Phase.PLAY and d.to_act == seat and not d.table.trick
    )


def lift(page):
    press(page, "Show my cards")
    wait_for_turn(page)


def enabled(window):
    window.refresh_commands()
    return {each.text().replace("&", "") for each in window.command_actions() if each.isEnabled()}


def test_the_curtain_waits_for_the_card_to_land_and_for_a_deliberate_click(window, hand):
    deal = lead_of(0)
    page = sit_together(window, deal)
    hand.wait()
    hand.key()
    assert set(page.table.hand) == set(deal.hands[0])
    hand.wait()
    hand.click(hand.at_card(page, card := page.table.hand[0]))
    assert (curtain_for(page), page.controller.deal.table.trick) == (None, (card,))
    hand.wait()
    hand.key()  # ends the pause
    hand.wait(100)
    hand.key()
    hand.click(hand.at(page.dialog.default))
    assert (curtain_for(page), page.dialog.accessibleName()) == (1, "Bence, it is your turn")
    assert "On the table: Anna" in page.dialog.accessibleDescription()
    hand.wait()
    hand.click(hand.at(page.dialog.default))
    assert set(page.table.hand) == set(deal.hands[1])


def test_no_card_is_still_turning_over_when_the_screen_changes_hands(window):
    window.prefs[SPEED] = "normal"
    page = sit_together(window, START.after(PASS))
    public = set(START.table.talon.face_up)
    assert faces_shown(page) == public
    page.dialog.default.click()
    assert faces_shown(page) == public | set(START.hands[1])
    choose(window, "Hide my cards")
    assert (faces_shown(page), curtain_for(page)) == (public, 1)


def test_it_falls_on_coming_back_and_each_keeps_the_order_of_their_hand(window):
    page = sit_together(window, START)
    lift(page)
    page.table._move_card(page.table.hand[0], 3)
    arranged = page.table.hand
    window.go(routes.StartScreen())
    window.go(routes.MatchTable())
    wait_for_turn(page := window.page)
    assert (curtain_for(page), page.table.hand) == (0, [])
    for seat in (0, 1):
        lift(page)
        page.controller.act(PASS)
        wait_for_turn(page)
        assert curtain_for(page) == 1 - seat
    lift(page)
    assert sorted(page.table.hand) == sorted(arranged)
    assert page.table.hand[3] == arranged[3]


def test_a_move_is_undone_only_while_its_makers_cards_are_in_sight(window):
    page = sit_together(window, START)
    assert not {"Hint", "Undo", "Open hands"} & enabled(window)
    lift(page)
    page.controller.act(PASS)
    assert "Undo" not in enabled(window)
    wait_for_turn(page)
    assert "Undo" not in enabled(window)
    lift(page)
    assert {"Hint", "Undo", "Redo", "Open hands"} & enabled(window) == {"Hint"}

    def wins(deal):
        answers = deal.phase is Phase.PLAY and deal.table.trick
        return answers and deal.after(deal.legal_actions()[0]).to_act == deal.to_act

    page = sit_together(window, deal := played_until(START, wins))
    lift(page)
    page.controller.act(deal.legal_actions()[0])
    choose(window, "Undo")
    assert (page.controller.deal, page.controller.sitting.aided) == (deal, {0})
    wait_for_turn(page)
    lift(page)
    page.controller.act(deal.legal_actions()[0])
    choose(window, "Hide my cards")
    assert "Undo" not in enabled(window)


@pytest.mark.parametrize("between", [(), (Computer("beginner"),)], ids=["two", "a computer"])
def test_a_hand_is_turned_down_with_its_last_card_and_nobody_is_named_over_it(window, between):
    deal = lead_of(0, Deal.numbered(THREE, 2) if between else START)
    page = sit_together(window, deal, seats=(SEATS[0], *between, SEATS[1]))
    lift(page)
    page.controller.act(led := deal.legal_actions()[0])
    scene = page.table.scene()
    melded = {card for each in deal.table.melds[0] for card in each.cards(deal.table.trump)}
    secret = set(deal.hands[0]) - melded - {led.what}
    assert secret
    assert (curtain_for(page), faces_shown(page) & secret) == (None, set())
    assert "Bence" not in scene.prompt.text
    wait_for_turn(page)
    assert curtain_for(page) == 1 + len(between)
    assert "Anna, please look away." in page.dialog.accessibleDescription()
    assert scene.label.pixmap().isNull()  # a card without a face is not the raised one


def test_the_largest_text_of_the_company_is_used_while_they_sit(window):
    window.resize(1024, 640)
    papa = add_profile(window.prefs, "Papa", "jeno").number
    Preferences(profile=papa)[TEXT_SIZE] = 140
    window.go(routes.PlayTogether())
    sizes = [theme.em()]
    window.page._seat(1, Person("", GUEST))
    sizes.append(theme.em())
    sit_together(window, START, seats=(SEATS[0], Person("", papa)))
    sizes.append(theme.em())
    window.go(routes.StartScreen())
    assert ([*sizes, theme.em()], window.prefs[TEXT_SIZE]) == ([20, 14, 20, 14], 100)


def test_a_move_that_turns_cards_up_is_not_undone(window):
    page = sit_together(window, START.after_all([TAKE, PASS]))
    lift(page)
    page.controller.act(PASS)
    assert page.controller.deal.table.picked_up
    assert "Undo" not in enabled(window)


def test_nobody_is_called_for_what_no_hand_could_change():
    last = played_until(START, lambda deal: len(deal.hands[deal.to_act]) == 1)
    assert formality(last) == last.legal_actions()[0]
    no_betli = Deal.numbered(Rules.preset("classic", 2, stake_betli=0), 1).after_all([PASS] * 4)
    assert (no_betli.phase, formality(no_betli)) == (Phase.BETLI_BIDDING, PASS)


def test_a_record_leaves_out_the_cards_that_are_still_hidden(window, tmp_path):
    QGuiApplication.clipboard().setText("before")
    sit_together(window, played_until(START, lambda deal: deal.result))
    window.controller.next_deal()
    choose(window, "Copy the deal as text")
    assert "everybody's cards" in dialog().text()
    dialog().accept()
    assert QGuiApplication.clipboard().text() == "before"
    choose(window, "Save record…")
    answer_file_dialog(tmp_path / "ours.alsos")
    assert "left out" in banner(window)
    record = read_record(tmp_path / "ours.alsos")
    assert (record.people, len(record.match.deals)) == ((0, 1), 1)
    assert not window.controller.sitting.aided
    window.go(routes.SaveRecord(replace(record, seats=(Computer(), Computer()))))
    assert "a person has played" in dialog().text()
    dialog().accept()


def test_open_hands_are_played_from_the_near_place_and_outlast_a_resume(window):
    deal = lead_of(0, Deal.numbered(THREE, 2))
    page = sit_together(window, deal, open_handed=True)
    assert faces_shown(page) >= {*deal.hands[0], *deal.hands[1]}
    melded = {card for each in deal.table.melds[2] for card in each.cards(deal.table.trump)}
    assert faces_shown(page) & set(deal.hands[2]) <= melded < set(deal.hands[2])
    click_card(page, deal.legal_actions()[0].what)
    wait_for_turn(page)
    scene, asked = page.table.scene(), page.controller.deal
    assert (page.controller.viewer, scene.plan.viewer, page.dialog) == (1, 1, None)
    assert scene.prompt.text.startswith("Bence, your turn: ")
    assert set(page.table.hand) == set(asked.hands[1])
    assert faces_shown(page) >= set(asked.hands[0])
    drag_card(page, asked.legal_actions()[0].what)
    wait_for_turn(page)
    assert page.controller.deal.table.tricks[len(deal.table.tricks)].card_of(1) in deal.hands[1]
    choose(window, "Undo")
    assert page.controller.deal == asked
    stored = window.store.matches.load(page.controller.sitting.key)
    assert (stored.open_handed, stored.aided) == (True, {0})


def test_the_end_names_everybody_and_each_gets_their_own_result(window):
    bence = add_profile(window.prefs, "Bence", "jeno")
    seats = (Person("Anna", 1), Person("", bence.number), Person("Cili", GUEST))
    deal = played_until(Deal.numbered(THREE, 2), lambda deal: len(deal.hands[deal.to_act]) == 1)
    page = sit_together(window, deal, seats=seats, deals=1)
    assert isinstance(page.dialog, SettlementDialog)
    company = page.controller.names, page.controller.faces
    assert company == (("Anna", "Bence", "Cili"), ("bandi", "jeno", "lili"))
    for onward in ("Result of the match", "New match"):
        texts = [each.text() for each in page.findChildren(QLabel) if each.isVisible()]
        texts += [each.accessibleName() for each in page.findChildren(QWidget) if each.isVisible()]
        words = " ".join([*texts, page.dialog.accessibleDescription()]).lower().split()
        assert [each for each in words if each in ("you", "your")] == ["your"]  # "Your hand"
        ended = page.controller.sitting
        press(page, onward)
    assert (page.controller.names, page.controller.faces) == company
    assert page.controller.sitting.key != ended.key
    owners = [window.store.results.profile_at(ended.match.deal, seat) for seat in range(3)]
    assert owners == [1, bence.number, GUEST]

    window.go(routes.Replay(ended, 0, window.leave))
    window.page.findChild(SeatField).setCurrentIndex(1)
    wait_until(lambda: window.page.table.frame, "the cards")
    assert (window.page.table.frame.view.seat, window.page.table.seats.faces) == (1, company[1])
    press(window.page, "Review")
    wait_until(lambda: window.page.state.attempts is not None, "the review")
    assert window.page.state.reviews[0].seat == 1
    query = "SELECT DISTINCT profile FROM losses JOIN results ON result = results.id"
    assert (bence.number,) in window.store.database.rows(query)
    assert not window.store.mistakes.waiting()
    window.page.findChild(SeatField).setCurrentIndex(2)
    wait_until(lambda: window.page.state.attempts is not None, "the review")
    assert window.page.state.reviews[0].seat == 2
    assert (GUEST,) not in window.store.database.rows(query)


def test_each_keeps_their_name_and_a_record_finds_their_profiles(window):
    bence = add_profile(window.prefs, "Bence", "jeno")
    page = sit_together(window, START, seats=(Person("Cili", GUEST), Person("Anna", 1)))
    window.prefs[NAMES[0]] = "Panni"
    assert page.controller.names == ("Cili", "Panni")
    record = write_record(page.controller.sitting.renamed(["BENCE", "Dóra"]).only(0))
    window.seating.play_on(parse_record(record))
    assert window.controller.sitting.seats == (Person("Bence", bence.number), Person("Dóra", GUEST))
