"""Plays the human's seat through the real window, with mouse events. For the self-test."""

import time
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from alsos_qt.ai import Player
from alsos_qt.engine import Action, Card, Verb, View
from alsos_qt.engine.actions import PASS

from ..play.ahead import TALK, first_turn, foreseen
from ..play.dialogs.asking import TableQuestion
from ..play.dialogs.figures import FiguresDialog, FirstTrickStrip
from ..play.dialogs.melds import MeldsDialog
from ..play.dialogs.paper import TableDialog
from ..play.dialogs.settlement import SettlementDialog
from ..play.dialogs.talk import TalkSheet
from ..play.page import PlayPage
from ..play.prospects import open_actions

_LEFT = Qt.MouseButton.LeftButton
_WORDS = (Verb.ANNOUNCE, Verb.KONTRA)
_PATIENCE = 60  # seconds


class Stuck(Exception):
    """The window did not do what it should have."""


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise Stuck(f"waited in vain for {what}")
        # Not QTest.qWait, which keeps Python's lock and crashes if a slot raises.
        loop = QEventLoop()
        QTimer.singleShot(1, loop, loop.quit)
        loop.exec()


def click(button: QAbstractButton | None) -> None:
    if not button or not button.isVisible() or not button.isEnabled():
        raise Stuck(f"no button to click: {button}")
    QTest.mouseClick(button, _LEFT)


def click_card(page: PlayPage, card: Card) -> None:
    QTest.mouseClick(page.table.viewport(), _LEFT, pos=page.table.card_point(card).toPoint())


def drag_card(page: PlayPage, card: Card, to: QPoint | None = None) -> None:
    viewport, start = page.table.viewport(), page.table.card_point(card).toPoint()
    end = page.table.scene().plan.centre.toPoint() if to is None else to
    QTest.mousePress(viewport, _LEFT, pos=start)
    for step in range(1, 5):
        QTest.mouseMove(viewport, start + (end - start) * (step / 4))
    QTest.mouseRelease(viewport, _LEFT, pos=end)


def wait_for_turn(page: PlayPage) -> None:
    """Waits until the player is asked something, or the settlement is shown."""
    wait_until(lambda: page.asking, "the player's turn")


def choose(dialog: TableDialog, action: Action) -> None:
    """Clicks what offers the action: unfolded first if need be, and twice for a bluff."""
    control = dialog.controls[action]
    unticked = control.isCheckable() and not control.isChecked()
    if isinstance(dialog, TableQuestion) and not control.isVisible():
        click(dialog.unfolder)
    click(control)
    if unticked and not control.isChecked():
        click(control)


def take_turn(page: PlayPage, actions: Sequence[Action]) -> None:
    """Says all that one sheet takes, or plays a card, with the controls that the window offers."""
    before = page.controller.deal
    cards = [action.what for action in actions if action.verb in (Verb.PLAY, Verb.DISCARD)]
    if isinstance(page.dialog, FirstTrickStrip):
        click(page.dialog.more)
    dialog = page.dialog
    if isinstance(dialog, TalkSheet):
        melds = {meld for action in actions for meld in action.melds}
        for meld, tile in dialog.melds.tiles.items():
            if meld not in melds:
                click(tile)
        for action in set(dialog.ticked()) ^ {each for each in actions if each.verb in _WORDS}:
            choose(dialog, action)
    if cards:
        drag_card(page, cards[0])
    elif dialog and isinstance(dialog, TalkSheet):
        click(dialog.default)
    elif dialog:
        choose(dialog, actions[0])
    turn = first_turn(actions) if before.phase in TALK else actions
    done = page.controller.deal.actions[len(before.actions) :][: len(turn)]
    if set(done) != set(turn):
        raise Stuck(f"chose {actions}, but the window did {done}")


def next_turn(page: PlayPage, player: Player) -> list[Action]:
    """What the player would say and play at the present question."""
    deal, actions = page.controller.deal, []
    open_ended = isinstance(page.dialog, FiguresDialog | FirstTrickStrip)
    while True:
        assert deal.to_act is not None
        actions.append(action := _offered_choice(player, deal.view(deal.to_act)))
        if isinstance(page.dialog, MeldsDialog) and page.controller.answers_ahead:
            return actions + _talk_ahead(deal.view(deal.to_act), action, player)
        if not open_ended or action == PASS or action.verb is Verb.PLAY:
            return actions
        deal = deal.after(action)


def _offered_choice(player: Player, view: View) -> Action:
    """A player who would double a lost bet passes or plays instead, as the window has it."""
    choice, offered = player.choose(view), open_actions(view)
    return choice if choice in offered else offered[0]


def _talk_ahead(view: View, declaration: Action, player: Player) -> list[Action]:
    """The figures and kontras that go with the melds, unless another's are yet to be shown."""
    view, words = foreseen(view, [declaration]), []
    if view.table.standing and view.table.standing[0] != view.seat:
        return []
    while (word := _offered_choice(player, view)) != PASS:
        words.append(word)
        view = view.supposing(word)
    return [*words, PASS]


def play_deal(page: PlayPage, player: Player, look: Callable[[], None] = lambda: None) -> None:
    """Plays up to the settlement, calling `look` at each of the player's turns and at the end."""
    while True:
        wait_for_turn(page)
        look()
        if isinstance(page.dialog, SettlementDialog):
            return
        take_turn(page, next_turn(page, player))
