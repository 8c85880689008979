"""The settings tab for the rule sets."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from alsos_qt.engine.presets import PRESETS

from ..play.match_setup import OPTIONS, PRESET, chosen_rules
from ..text.people import preset_name
from ..text.settings import rule_sets as words
from ..widgets.controls import Button, label
from ..widgets.fields import ChoiceField
from .draft import Draft
from .rules_form import RulesForm
from .tab import SettingsTab


class RulesEditor(SettingsTab):
    """Edits the options of one rule set at a time. Each has its own changes."""

    def __init__(self, prefs: Draft) -> None:
        super().__init__()
        self.title = words.RULES()
        self._prefs = prefs
        self.preset = ChoiceField(words.RULE_SET(), [preset_name(name) for name in PRESETS])
        self.preset.activated.connect(self._choose_preset)
        self.reset = Button(words.RESET_ALL(), lambda: self._keep({}))
        self._about = label(role="note")
        self.form = RulesForm(prefs, chosen_rules(prefs))
        self.form.changed.connect(lambda rules: self._keep(dict(rules.changes)))
        head = QHBoxLayout()
        head.addWidget(label(words.RULE_SET(), "strong", wrap=False))
        head.addWidget(self.preset)
        head.addWidget(self._about, 1)
        head.addWidget(self.reset)
        column = QVBoxLayout(self)
        column.addLayout(head)
        column.addWidget(self.form, 1)
        column.addWidget(label(words.RULES_STAY_NOTE(), "note"))
        prefs.changed.connect(self._show)
        self._show()

    def save(self) -> None:
        self._prefs.keep()

    def _choose_preset(self, index: int) -> None:
        self._prefs[PRESET] = list(PRESETS)[index]

    def _show(self) -> None:
        rules = chosen_rules(self._prefs)
        self.preset.setCurrentIndex(list(PRESETS).index(rules.name))
        self._about.setText(words.preset_meaning(rules.name))
        self.reset.setEnabled(bool(rules.changes))
        self.form.show_rules(rules)

    def _keep(self, changes: dict[str, int]) -> None:
        self._prefs[OPTIONS[self._prefs[PRESET]]] = changes
