"""Sits the player down at a prepared deal."""

from alsos_qt.ai import make_player
from alsos_qt.engine import Action, Length, Match
from alsos_qt.ui.art.card_art import CardArt
from alsos_qt.ui.art.portraits import CHARACTERS
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.dialogs.settlement import SettlementDialog
from alsos_qt.ui.play.match_setup import seated
from alsos_qt.ui.play.models.company import Company
from alsos_qt.ui.preferences import Preferences
from alsos_qt.ui.settings.feature import SettingsFeature
from alsos_qt.ui.shell.autoplay import wait_for_turn
from alsos_qt.ui.shell.program_commands import ProgramCommands
from alsos_qt.ui.shell.table_commands import TableCommands
from alsos_qt.ui.shell.warm_up import WarmUp

TABLE_ALONE = (SettingsFeature, ProgramCommands, TableCommands, WarmUp)


class Scripted:
    """Says the given words when they are legal, and otherwise passes or plays as a beginner."""

    def __init__(self, words=""):
        self.words = [Action.parse(word) for word in words.split(",") if word.strip()]

    def choose(self, view, cancel=None):
        legal = view.legal_actions()
        if self.words and self.words[0] in legal:
            return self.words.pop(0)
        return next((a for a in legal if a.verb == "pass"), None) or make_player("beginner").choose(
            view
        )


def sit(window, deal, opponents="", length=None, names=None, wait=True, seat=0):
    match = Match(deal.rules, length or Length.usual(deal.rules), (deal,))
    sitting = seated(window.prefs, match, seat)
    script = Scripted(opponents)
    players = {each: script for each in range(deal.rules.players) if each != seat}
    window.controller.start(sitting.renamed(names or sitting.names), players)
    window.go(routes.MatchTable())
    if wait:
        wait_for_turn(window.page)
    return window.page


def settlement_of(deal):
    """Its settlement as the first seat sees it, without a window."""
    players = deal.rules.players
    company = Company(0, "ABC"[:players], tuple(CHARACTERS)[:players])
    return SettlementDialog(deal, company, CardArt(Preferences()), "green")


def played(page):
    return [str(action) for action in page.controller.deal.actions]
