"""Whatever Anna holds, the others get the very same from the window."""

from functools import partial
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import QAbstractItemView, QWidget

from alsos_qt.engine import Phase, Rules, Verb
from alsos_qt.engine.actions import PASS
from alsos_qt.ui.coach.feature import CoachFeature
from alsos_qt.ui.coach.settings import UNSEEN, WARNINGS
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play import controller as controllers
from alsos_qt.ui.play import presenter
from alsos_qt.ui.play.shared_screen import SharedScreen
from alsos_qt.ui.play.table_controller import TableController
from alsos_qt.ui.preferences import ALWAYS_MELD, AUTO_PLAY, SHOW_LOG
from alsos_qt.ui.shell.autoplay import wait_for_turn, wait_until
from alsos_qt.ui.shell.table_commands import TableCommands
from alsos_qt.ui.together.feature import TogetherFeature
from alsos_qt.ui.widgets import controls
from tests.coach.advising import StandIn
from tests.ui.gestures import feature
from tests.ui.together.company import curtain_for, faces_shown, sit_together
from tests.ui.together.twins import SECRET, differences, twins

HOUSE, CLASSIC = Rules.preset("house", 2), Rules.preset("classic", 3)
# The rules, the seed, the tricks played, and in what the two deals then differ.
PAIRS = {
    "key card": (HOUSE, 2, 3, {Phase.EXCHANGE, Phase.MELDS, Phase.PLAY}),
    "discard": (HOUSE, 493, 1, {Verb.DISCARD}),
    "béla": (HOUSE, 79, 1, {Verb.MELD}),
    "with a computer": (CLASSIC, 267, 1, {Phase.EXCHANGE, Verb.MELD}),
}
_TEXTS = ("text", "toolTip", "statusTip", "accessibleName", "accessibleDescription")
_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)


@pytest.fixture
def window(open_window):
    """It saves nothing, or the second deal would bring word of the first. Nor need it paint."""
    window = open_window(
        [TableCommands, TogetherFeature, partial(CoachFeature, analyser=StandIn())]
    )
    window.setUpdatesEnabled(False)
    for setting in (AUTO_PLAY, ALWAYS_MELD, SHOW_LOG, UNSEEN, WARNINGS):
        window.prefs[setting] = True
    return window


def all_in_sight(window):
    """All that the page shows or would read out, its hidden widgets included."""
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    page, scene = window.page, window.page.table.scene()
    for view in page.findChildren(QAbstractItemView):  # or a scroll bar comes when Qt gets to it
        view.doItemsLayout()
        QCoreApplication.sendPostedEvents(view, QEvent.Type.MetaCall)
    widgets = [
        (
            type(each).__name__,
            each.isVisible(),
            each.isEnabled(),
            *(each.property(name) for name in _TEXTS),
        )
        for each in page.findChildren(QWidget)
    ]
    models = [view.model() for view in page.findChildren(QAbstractItemView) if view.model()]
    rows = [m.index(n, 0).data(r) for m in models for n in range(m.rowCount()) for r in _ROLES]
    signs = [each.text for each in (scene.prompt, scene.label, scene.trumps, *scene.bubbles)]
    commands = [action.isEnabled() for action in window.command_actions()]
    cards = list(page.table.cards.rows), faces_shown(page)
    return [*widgets, *rows, *signs, commands, cards, window.controller.sitting.aided]


def what_the_others_get(window, deal, monkeypatch):
    """Plays the deal again. Of Anna's turns they only know that she has looked."""
    controller, got = window.controller, []

    def annas():
        return controller.viewer == SECRET and not controller.veiled

    def hear(event):
        if not annas():
            got.append(event.message())

    def look():
        if window.table_page and window.page.table.frame:
            got.append("Anna looks" if annas() else all_in_sight(window))

    reader = SimpleNamespace(isActive=lambda: True, updateAccessibility=hear)
    monkeypatch.setattr(controls, "QAccessible", reader)
    script = SimpleNamespace(
        choose=lambda view, _: (*deal.actions, view.legal_actions()[0])[
            len(controller.deal.actions)
        ]
    )
    page = sit_together(window, deal.rewound(), players={2: script})
    controller.changed.connect(look)
    while (count := len(controller.deal.actions)) < len(deal.actions):
        look()
        if (seat := curtain_for(page)) is not None:
            got.append(f"curtain for {seat}")
            page.dialog.default.click()
        else:
            if annas() and not controller.sitting.aided:
                coach = feature(window, CoachFeature).coach
                coach.hint()
                wait_until(lambda coach=coach: coach.turn, "the hint")
            ahead = [PASS] * (controller.deal.phase is Phase.MELDS)
            controller.intend(deal.actions[count], *ahead)
        wait_for_turn(page)
    look()
    controller.changed.disconnect(look)
    window.go(routes.StartScreen())
    return got


def both(window, pair, monkeypatch):
    return [what_the_others_get(window, deal, monkeypatch) for deal in pair]


@pytest.mark.parametrize("name", PAIRS)
def test_the_others_get_the_same_whatever_anna_holds(window, monkeypatch, name):
    rules, seed, tricks, differing = PAIRS[name]
    pair = twins(rules, seed, tricks)
    assert differing <= differences(*pair)
    one, other = both(window, pair, monkeypatch)
    assert {"curtain for 0", "curtain for 1", "Anna looks"} <= {e for e in one if type(e) is str}
    for this, that in zip(one, other, strict=True):
        assert this == that


def _only_legal(deal):
    return deal.legal_actions()[0] if len(deal.legal_actions()) == 1 else None


LEAKS = {
    "her cards under the curtain": ("béla", 1, SharedScreen, "view", TableController.view),
    "not asked without a choice": ("key card", 7, controllers, "formality", _only_legal),
    "her words in the log": (
        "béla",
        7,
        presenter.Presenter,
        "_as_told",
        lambda self, view: self._controller.deal.view(SECRET),
    ),
}


@pytest.mark.parametrize("leak", LEAKS)
def test_a_planted_leak_is_found(window, monkeypatch, leak):
    name, moves, *planted = LEAKS[leak]
    monkeypatch.setattr(*planted)
    rules, seed, _, _ = PAIRS[name]
    one, other = both(window, [deal.rewound(moves) for deal in twins(rules, seed, 1)], monkeypatch)
    assert one != other
