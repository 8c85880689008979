"""Seats several people at the window's table."""

from alsos_qt.engine import Length, Match
from alsos_qt.storage.sitting import GUEST, Computer, Person, Sitting
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.company_seats import as_company
from alsos_qt.ui.play.dialogs.curtain import Curtain
from alsos_qt.ui.shell.autoplay import wait_for_turn

SEATS = (Person("Anna", 1), Person("Bence", GUEST), Computer("beginner"))


def sit_together(window, deal, open_handed=False, players=None, seats=SEATS, deals=2):
    match = Match(deal.rules, Length(deals=deals), (deal,))
    sitting = Sitting(match, seats[: deal.rules.players], open_handed=open_handed)
    window.controller.start(as_company(window.prefs, sitting), players)
    window.go(routes.MatchTable())
    wait_for_turn(window.page)
    return window.page


def curtain_for(page):
    """Who the curtain calls, or None if it is up."""
    return page.dialog.seat if isinstance(page.dialog, Curtain) else None


def faces_shown(page):
    """The cards that are painted face up, whatever the models say."""
    return {sprite._face for sprite in page.table.scene().sprites} - {None}
