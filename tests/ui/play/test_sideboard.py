"""The slate, the tickets and the log beside the table."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from alsos_qt.engine import Phase
from alsos_qt.ui.art import theme
from alsos_qt.ui.play.dialogs.score_sheet import ScoreSheetDialog
from alsos_qt.ui.play.models.bets import BetsModel
from alsos_qt.ui.play.models.gauges import CardsGauge, ContestGauge, PointsGauge, TricksGauge
from alsos_qt.ui.play.side_panel import SidePanel
from alsos_qt.ui.play.tickets.ticket import Cut, paint_ticket
from alsos_qt.ui.preferences import CARD_ORDER, REAL_TABLE, SHOW_LOG, Preferences
from alsos_qt.ui.shell.autoplay import click
from tests.positions import dealt, played_out, say, until
from tests.ui.gestures import choose, press
from tests.ui.seating import sit

OWN = "MU M9 MA ZA ZX P7 P8 M7 TK TO PX MK"
OTHER = "T7 MX MO ZK ZO ZU PA PK TA TX T9 T8"
TALK = until(dealt(OWN, OTHER, said="take, announce abszolut"), Phase.LATE_TALK)
LEAD = until(say(TALK, "announce csalad, announce ultimo, pass, kontra ultimo@0"), Phase.PLAY)
TAKEN = say(LEAD, "play MU, play MO")
FIGURES = ("tuletroa", "csalad", "abszolut", "negyvennegyes", "ketszazas", "osszesadu", "volat")


def announced(players):
    """The first trick of a classic deal for three, in which so many have said every figure."""
    deal = until(dealt("", "", "", preset="classic", said="take"), Phase.FIRST_TRICK)
    for _ in range(players):
        deal = deal.after_all(f"announce {figure}" for figure in FIGURES)
        deal = deal.after(next(each for each in deal.legal_actions() if each.verb == "play"))
    return deal


def tickets(deal, seat=0):
    bets = BetsModel()
    bets.show(deal.view(seat), "ABC")
    return {bet.title: bet for bet in bets.rows}


def test_each_kind_of_bet_has_its_gauge_and_says_the_same_in_words(prefs):
    bets, points = tickets(TAKEN, seat=1), TAKEN.table.points_so_far(0)
    assert bets["Game"].gauge == ContestGauge(points, TAKEN.table.points_so_far(1))
    assert bets["Abszolút"].gauge == PointsGauge(23, 82)
    assert bets["Család"].gauge == CardsGauge(("MA", "MK", "MO"), lit=("MO",))
    assert bets["Ultimó"].gauge == TricksGauge(1, 12, "M7")
    assert (bets["Ultimó"].stake, bets["Ultimó"].kontras) == (10, ("kontra",))
    assert (
        str(bets["Abszolút"]) == "Abszolút. A announced it. It is worth 2 units. 59 points to go."
    )
    assert str(tickets(TAKEN)["Game"]).startswith("Game. You are the declarer.")


@pytest.mark.parametrize("cut", Cut)
def test_at_every_size_a_ticket_shows_its_stake_kontra_and_verdict_without_colour(prefs, cut):
    def grey(bet):
        picture = QImage(207 // cut.columns, cut.height(bet), QImage.Format.Format_RGB32)
        picture.fill(0)
        with QPainter(picture) as painter:
            paint_ticket(painter, QRectF(picture.rect()), bet, cut)
        return picture.convertToFormat(QImage.Format.Format_Grayscale8)

    for bet in tickets(TAKEN).values():
        changes = (
            {"stake": 64},
            {"kontras": ("kontra", "rekontra")},
            {"made": True},
            {"made": False},
        )
        assert all(grey(replace(bet, **change)) != grey(bet) for change in changes)


@pytest.mark.parametrize(("players", "cut"), [(0, Cut.ROOMY), (1, Cut.SNUG), (2, Cut.STRIP)])
def test_the_tickets_shrink_until_all_are_in_sight(prefs, qtbot, players, cut):
    theme.apply_theme(theme.text_pixels(1024, 640, 100))  # an earlier window may have left another
    side = SidePanel(prefs)
    qtbot.addWidget(side)
    side.resize(side.width(), 614)
    side.show()
    side.bets.show(announced(players).view(0), "ABC")
    last = side.bets.index(players * len(FIGURES))
    rack = side.tickets
    qtbot.waitUntil(lambda: rack.viewport().rect().contains(rack.visualRect(last)))
    assert rack.cut is cut and rack.geometry().bottom() < side.height()


def test_the_slate_tells_the_score_and_opens_the_sheet(plain_window):
    end = played_out(LEAD)
    page = sit(plain_window, end)
    own, other = end.result.scores
    assert page.side.slate.columns == (("You", own), ("Jenő", other))
    assert page.side.slate.accessibleName().startswith(f"You have {own} unit")
    assert "40" in page.side.slate.goal
    click(page.side.slate)
    assert isinstance(page.aside, ScoreSheetDialog)


def test_the_log_comes_on_request_and_is_remembered(plain_window):
    side = sit(plain_window, TAKEN).side
    assert not side.log_list.isVisible()
    press(side, "Log")
    assert side.log_list.isVisible() and Preferences()[SHOW_LOG]
    choose(plain_window, "Log of the deal")
    assert not (side.log_list.isVisible() or side.log_button.isChecked())


def test_at_a_real_table_nothing_beside_it_tells_how_the_tricks_went(plain_window):
    def shown(side):
        return side.bets.rows, side.log.rows

    prefs = plain_window.prefs
    before = sit(plain_window, LEAD).side
    prefs[REAL_TABLE] = True
    unplayed = shown(before)
    side = sit(plain_window, TAKEN).side
    assert shown(side) == unplayed
    assert any("Ultimó" in line.text for line in side.log.rows)
    prefs[REAL_TABLE] = False
    assert side.bets.rows[1].gauge == PointsGauge(23, 82)
    assert len(side.log.rows) > len(unplayed[1])
    prefs[REAL_TABLE] = True
    side = sit(plain_window, played_out(TAKEN)).side
    assert None not in [bet.made for bet in side.bets.rows]


def test_away_from_a_match_all_is_counted_and_the_order_of_the_cards_can_be_had(prefs):
    prefs[REAL_TABLE] = True
    side = SidePanel(prefs)
    side.bets.show(TAKEN.view(0), "AB")
    assert side.bets.rows[1].gauge == PointsGauge(23, 82)
    assert side.order.isHidden()
    prefs[CARD_ORDER] = True
    assert not side.order.isHidden()
    assert side.order.rows[0].accessibleName().startswith("Trumps: acorns")


def test_a_ticket_says_who_leads():
    told = []
    for viewer in (0, 1):
        (bets := BetsModel()).show(TAKEN.view(viewer), ("Ann", "Bob"))
        told.append(bets.rows[0].progress)
    assert told == ["you lead by 23", "Ann leads by 23"]
