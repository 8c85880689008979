"""No seat is special: the table looks and plays the same wherever the person sits."""

import pytest
from PySide6.QtWidgets import QApplication

from alsos_qt.engine import Deal, Length, Match, Rules
from alsos_qt.storage.sitting import Computer, Person, Sitting
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.dialogs.score_sheet import MatchEndDialog
from alsos_qt.ui.play.match_setup import NAMES, OPPONENT_LEVELS, seated
from alsos_qt.ui.play.seating import Seating
from alsos_qt.ui.shell.autoplay import click, play_deal, wait_for_turn
from tests.ui.play.players import Reckless
from tests.ui.seating import played, sit


def turned(rules, number, seat):
    """The numbered deal, with the cards and the dealer moved on by `seat` seats."""
    deal = Deal.numbered(rules, number)
    return Deal.start(rules, deal.pack, deal.table.after(deal.table.dealer, seat))


def pictures_of_a_deal(window, rules, number, seat):
    """The window at each of the person's turns, at the settlement and at the match's end."""
    match = Match(rules, Length(deals=1), (turned(rules, number, seat),))
    others = {
        each: Reckless(number + (each - seat) % rules.players) for each in range(rules.players)
    }
    window.controller.start(seated(window.prefs, match, seat), others)
    window.go(routes.MatchTable())
    page, pictures = window.page, []

    def look():
        deal, scene = page.controller.deal, page.table.scene()
        assert deal.to_act in (seat, None)
        assert {sprite.card for sprite in scene.hand} == set(deal.hands[seat])
        for _ in range(3):  # the layouts settle
            QApplication.processEvents()
        pictures.append(page.grab().toImage())

    play_deal(page, Reckless(number), look)
    click(page.dialog.default)
    assert isinstance(page.dialog, MatchEndDialog)
    look()
    return pictures


@pytest.mark.parametrize(("preset", "players", "number"), [("house", 2, 101), ("classic", 3, 101)])
def test_a_whole_deal_looks_the_same_from_every_seat(plain_window, preset, players, number):
    rules = Rules.preset(preset, players)
    first = pictures_of_a_deal(plain_window, rules, number, 0)
    assert len(first) > 10
    for seat in range(1, players):
        assert pictures_of_a_deal(plain_window, rules, number, seat) == first


def test_the_viewer_is_at_the_bottom_and_the_next_seat_on_the_right(plain_window):
    page = sit(plain_window, Deal.numbered(Rules.preset(players=3), 1), seat=2)
    right, left, own = (plate.pos() for plate in page.table.scene().plates)
    assert left.x() < right.x() and left.y() == right.y() < own.y()
    assert page.controller.names == ("Jenő", "Dezső", "You")


def test_a_second_person_is_waited_for_and_cannot_be_moved_for(plain_window):
    deal = Deal.numbered(Rules.preset(players=3), 1)
    seats = (Person(), Person(), Computer("beginner"))
    deal = Deal.start(deal.rules, deal.pack, dealer=0)
    plain_window.controller.start(Sitting(Match(deal.rules, Length(deals=1), (deal,)), seats))
    plain_window.go(routes.MatchTable())
    wait_for_turn(page := plain_window.page)
    page.controller.hurry()
    assert not page.controller.act(deal.legal_actions()[0])
    assert (page.controller.viewer, deal.to_act, played(page), page.dialog.seat) == (0, 1, [], 1)


def test_the_chosen_names_and_levels_go_round_from_the_persons_seat(prefs):
    prefs[NAMES[0]], prefs[NAMES[1]], prefs[NAMES[2]] = "Me", "Right", "Left"
    prefs[OPPONENT_LEVELS[1]], prefs[OPPONENT_LEVELS[2]] = "master", "club"
    sitting = seated(prefs, Match(Rules.preset(players=3), Length(deals=1)), seat=1)
    assert sitting.seats == (Computer("club", "Left"), Person("Me"), Computer("master", "Right"))


def test_a_match_keeps_the_persons_seat_when_it_is_played_again_or_a_name_changes(window):
    rules, controller = Rules.preset(players=3), window.controller
    match = Match(rules, Length(deals=1), (Deal.numbered(rules, 1),))
    window.prefs[NAMES[0]] = "Me"
    record = Sitting(match, (Computer(), Computer(), Person()))
    controller.findChild(Seating).play_again(record, 0)
    window.prefs[NAMES[1]] = "Right"
    expected = (Computer("beginner", "Right"), Computer("beginner"), Person("Me"))
    assert (controller.viewer, controller.sitting.seats) == (2, expected)
