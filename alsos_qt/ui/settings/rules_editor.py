"""The settings tab for the rule sets: looking at one, changing, choosing and naming it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout

from alsos_qt.engine import Rules
from alsos_qt.storage.rule_set_file import NamedRules

from ..play.rule_set_field import RuleSetField
from ..play.rule_sets import (
    RULE_SET,
    RuleSet,
    add_rule_set,
    chosen_rule_set,
    delete_rule_set,
    find_rule_set,
    options_setting,
)
from ..text.rule_sets import origin_text, shipped_meaning
from ..text.settings import rule_sets as words
from ..widgets.controls import Button, label
from ..widgets.messages import ask
from .draft import Draft
from .name_dialog import NameDialog
from .receiving import offer_rule_set
from .rule_set_files import RuleSetFiles
from .rules_form import RulesForm
from .tab import SettingsTab


class RulesEditor(SettingsTab):
    """Changes and the choice wait for OK. Naming, opening and deleting a rule set do not."""

    def __init__(self, prefs: Draft) -> None:
        super().__init__()
        self.title = words.RULES()
        self._prefs = prefs
        self._key = chosen_rule_set(prefs).key
        self._files = RuleSetFiles(self, prefs.stored)
        self.rule_set = RuleSetField(words.RULE_SET(), prefs, letters=32)
        self.rule_set.picked.connect(self._look_at)
        self._use = QStackedWidget()  # of one size, whichever of the two it shows
        self._use.addWidget(Button(words.USE(), self._choose, "primary"))
        self._use.addWidget(label(words.IN_USE(), "won", wrap=False))
        self.about = label(role="note", wrap=False)
        self.form = RulesForm(prefs, self._shown.rules)
        self.form.changed.connect(self._change)
        self.reset = Button(words.RESET_ALL(), self._reset)
        self.delete = Button(words.DELETE(), self._ask_to_delete)
        head, foot = QHBoxLayout(), QHBoxLayout()
        head.addWidget(self.rule_set)
        head.addWidget(self._use)
        head.addStretch()
        foot.addWidget(Button(words.SAVE_AS(), self._ask_name))
        foot.addWidget(Button(words.SEND(), self._send))
        foot.addWidget(Button(words.OPEN(), self._open))
        foot.addStretch()
        foot.addWidget(self.delete)
        foot.addWidget(self.reset)
        column = QVBoxLayout(self)
        column.addLayout(head)
        column.addWidget(self.about)
        column.addWidget(self.form, 1)
        column.addLayout(foot)
        prefs.changed.connect(self._follow)
        self._show()

    def save(self) -> None:
        self._prefs.keep()

    def settle(self, then: Callable[[], object]) -> None:
        """Asks first if the player has just changed rules that no new match would use."""
        shown, chosen = self._shown, chosen_rule_set(self._prefs)
        if shown == chosen or shown == find_rule_set(self._prefs.stored, shown.key):
            then()
            return

        def choose(key: str) -> None:
            self._prefs[RULE_SET] = key
            then()

        question = words.UNUSED_CHANGES(changed=shown.name, chosen=chosen.name)
        answers = {each.name: partial(choose, each.key) for each in (shown, chosen)}
        ask(self, words.RULES(), question, answers, escape=-1)

    @property
    def _shown(self) -> RuleSet:
        return find_rule_set(self._prefs, self._key)

    def _look_at(self, key: str) -> None:
        self._key = key
        self._show()

    def _follow(self, setting: object) -> None:
        if setting is RULE_SET:
            self._key = self._prefs[RULE_SET]
        self._show()

    def _show(self) -> None:
        shown = self._shown
        self.rule_set.show_key(shown.key)
        self._use.setCurrentIndex(shown == chosen_rule_set(self._prefs))
        as_shipped = not (shown.is_own or shown.is_changed)
        self.about.setText(shipped_meaning(shown.key) if as_shipped else origin_text(shown.rules))
        self.reset.setEnabled(self._before_changes(shown) != dict(shown.rules.changes))
        self.delete.setEnabled(shown.is_own)
        self.form.show_rules(shown.rules)

    def _choose(self) -> None:
        self.rule_set.setFocus()
        self._prefs[RULE_SET] = self._key

    def _change(self, rules: Rules) -> None:
        self._prefs[options_setting(self._key)] = dict(rules.changes)

    def _reset(self) -> None:
        self.rule_set.setFocus()
        self._prefs[options_setting(self._key)] = self._before_changes(self._shown)

    def _ask_name(self) -> None:
        shown, note = self._shown, words.NAME_NOTE()
        if self._before_changes(shown) != dict(shown.rules.changes):
            note += " " + words.SOURCE_RESTORED(name=shown.name)
        NameDialog(self, self._prefs, note, self._save_as).open()

    def _before_changes(self, source: RuleSet) -> dict[str, int]:
        """The player's own as it was saved, and any other as it came."""
        setting = options_setting(source.key)
        return self._prefs.stored[setting] if source.is_own else setting.default

    def _save_as(self, name: str) -> None:
        """The changes move to the new name, and so does the choice if it was this rule set."""
        source = self._shown
        key = add_rule_set(self._prefs.stored, NamedRules(name, source.rules))
        self._prefs.keep_now(options_setting(source.key), self._before_changes(source))
        self._take(key, source.key == chosen_rule_set(self._prefs).key)

    def _take(self, key: str, use: bool) -> None:
        if use:
            self._prefs.keep_now(RULE_SET, key)
        self._look_at(key)

    def _send(self) -> None:
        self._files.send(NamedRules(self._shown.title, self._shown.rules))

    def _open(self) -> None:
        self._files.open(partial(offer_rule_set, self, self._prefs.stored, kept=self._take))

    def _ask_to_delete(self) -> None:
        answers = {words.KEEP(): lambda: None, words.DELETE(): self._delete}
        ask(self, words.DELETE(), words.DELETE_QUESTION(name=self._shown.name), answers)

    def _delete(self) -> None:
        doomed = self._shown
        self.rule_set.setFocus()
        self._prefs.forget(options_setting(doomed.key))
        if self._prefs[RULE_SET] == doomed.key:
            self._prefs[RULE_SET] = doomed.rules.name
        delete_rule_set(self._prefs.stored, doomed)
        self._look_at(chosen_rule_set(self._prefs).key)
