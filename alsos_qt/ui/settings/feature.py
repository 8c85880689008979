"""Joins the settings dialog to the window."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QKeySequence

from alsos_qt.storage.sitting import Sitting

from ..navigation import routes
from ..navigation.commands import Command, HomePlace, Menu
from ..navigation.feature import Feature
from ..navigation.host import Host
from ..play.match_setup import new_sitting
from ..play.rule_sets import RULE_SET, find_rule_set
from ..text.settings import rule_sets as rule_words
from ..text.settings import table as words
from ..widgets.messages import ask
from .receiving import offer_rule_set


class SettingsFeature(Feature):
    def __init__(self, window: Host) -> None:
        super().__init__(window)
        window.router.serve(routes.Settings, self._show)
        window.router.serve(routes.ReceivedRuleSet, self._receive)

    def commands(self) -> list[Command]:
        return [
            Command(
                Menu.OPTIONS,
                words.COMMAND(),
                self.window.way_to(routes.Settings()),
                "Ctrl+,",
                home=HomePlace.MORE,
                standard=QKeySequence.StandardKey.Preferences,
                role=QAction.MenuRole.PreferencesRole,
            )
        ]

    def _show(self, route: routes.Settings) -> None:
        from .dialog import SettingsDialog

        dialog = SettingsDialog(self.window, self.window.prefs)
        dialog.draft.terms_kept.connect(lambda: QTimer.singleShot(0, self, self._offer_new_match))
        dialog.accepted.connect(self.window.settings_saved)
        if route.at_rules:
            dialog.show_rules()
        dialog.open()

    def _receive(self, route: routes.ReceivedRuleSet) -> None:
        offer_rule_set(self.window, self.window.prefs, route.named, self._received)

    def _received(self, key: str, use: bool) -> None:
        prefs = self.window.prefs
        if use:
            prefs[RULE_SET] = key
            QTimer.singleShot(0, self, self._offer_new_match)
        told = rule_words.RECEIVED_AND_CHOSEN if use else rule_words.RECEIVED
        self.window.notify(told(name=find_rule_set(prefs, key).name), passing=True)

    def _offer_new_match(self) -> None:
        """After a change of the settings that the match at the table cannot follow."""
        window, live = self.window, self.window.seating.live
        if not (live and window.table_page) or _terms(live) == _terms(new_sitting(window.prefs)):
            return
        text = words.OFFER_NEW_MATCH()
        answers = {
            words.GO_ON(): lambda: None,
            words.NEW_MATCH(): window.seating.new_match,
        }
        ask(window, words.NEW_MATCH(), text, answers)


def _terms(sitting: Sitting) -> object:
    return sitting.match.rules, sitting.match.length, sitting.levels
