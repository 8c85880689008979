"""Taking in a rule set that somebody sent."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from alsos_qt.storage.rule_set_file import NamedRules

from ..play.rule_sets import add_rule_set
from ..preferences import Preferences
from ..text.settings import rule_sets as words
from ..widgets.messages import ask


def offer_rule_set(
    parent: QWidget, prefs: Preferences, named: NamedRules, kept: Callable[[str, bool], object]
) -> None:
    """Tells what it holds. If the player keeps it, `kept` gets its key and whether to use it."""

    def keep(use: bool) -> None:
        kept(add_rule_set(prefs, named), use)

    answers: dict[str, Callable[[], object]] = {
        words.USE(): partial(keep, True),
        words.ONLY_KEEP(): partial(keep, False),
        words.CANCEL(): lambda: None,
    }
    ask(parent, words.OPEN_TITLE(), words.received_text(named), answers, escape=-1)
