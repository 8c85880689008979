"""Ending a deal early: the rest is claimed, conceded or no longer matters."""

from collections.abc import Callable
from functools import partial
from threading import Event
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QVBoxLayout

from alsos_qt.ai import make_player
from alsos_qt.coach.claims import claim, conceding_card, nothing_left, plays_betli
from alsos_qt.coach.foregone import foregone
from alsos_qt.coach.knowledge import opposed
from alsos_qt.engine import Action, Card, Deal, Phase, View
from alsos_qt.engine.actions import play

from ..play.dialogs.paper import TableDialog
from ..play.page import PlayPage
from ..play.tempo import tempo
from ..preferences import REAL_TABLE
from ..text.coach import play_out as words
from ..text.message import Message
from ..widgets.controls import Button, announce, frame, label
from ..widgets.job import Job


class ShortCut(NamedTuple):
    """A way to the end that costs the player nothing."""

    reason: Message
    button: Message
    card: Callable[[View], Card]
    said: Message | None = None


def _any_card(view: View) -> Card:
    return make_player("beginner").choose(view).what


def _refuse(actions: tuple[Action, ...]) -> bool:
    """A guard, so that a stray click does not spoil the line that is being played."""
    return False


_DECIDED = ShortCut(words.DECIDED, words.PLAY_OUT, _any_card)
_HOPELESS = ShortCut(words.NOTHING_LEFT, words.CONCEDE, conceding_card, words.SAYS_YOURS)


def _short_cut(view: View, cancel: Event) -> ShortCut | None:
    if proof := claim(view):
        if plays_betli(view):
            return ShortCut(words.NONE_YOURS, words.CLAIM, proof.card, words.SAYS_NONE)
        return ShortCut(words.ALL_YOURS, words.CLAIM, proof.card, words.SAYS_MINE)
    if nothing_left(view):
        return _HOPELESS
    return _DECIDED if foregone(view, cancel) else None


class PlayOut(QObject):
    """Offers a short cut when there is one, and plays the player's remaining cards.

    It is no aid: it tells only what the player could have counted. At a real table it waits to
    be asked.
    """

    changed = Signal()

    def __init__(self, page: PlayPage) -> None:
        super().__init__(page)
        self._page, self._controller = page, page.controller
        self.job = Job(self)
        self._found: ShortCut | None = None
        self._asked: Deal | None = None
        self._wish: Callable[[], None] | None = None  # a command that waits for the answer
        self._card: Callable[[View], Card] = _any_card
        self._reason, self.button = label(), Button("", self._take, "primary")
        self.button.setStyleSheet("padding-left: 0; padding-right: 0")
        self.panel = frame("card")
        column = QVBoxLayout(self.panel)
        column.setContentsMargins(6, 3, 6, 6)
        column.setSpacing(2)
        column.addWidget(self._reason)
        column.addWidget(self.button)
        self.panel.hide()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)

    @property
    def possible(self) -> bool:
        """Whether there is a rest to speak of. Nobody's cards are played for another person."""
        view, alone = self._controller.view, not self._controller.shared
        rest = view.phase is Phase.PLAY and len(view.hand) > 1
        return alone and rest and not self._timer.isActive()

    def consider(self) -> None:
        """Looks for a short cut at the player's turn."""
        deal = self._controller.deal
        if self.possible and deal is not self._asked:
            self._asked = deal
            self.job.start(partial(_short_cut, self._controller.view), self._offer)

    def follow(self) -> None:
        """Only a decided result stays so whatever is played."""
        if self._asked not in (None, self._controller.deal):
            self._asked = None
            self.job.cancel()
        if not self.possible:
            self._wish = None
        if not self.possible or (self._asked is None and self._found is not _DECIDED):
            self._show(None)

    def claim(self) -> None:
        if self._must_wait(self.claim):
            return
        view = self._controller.view
        if self._found and self._found is not _HOPELESS:
            self._take()
            return
        why = words.MAY_CHANGE
        if plays_betli(view):
            why = words.MAY_TAKE_ONE
        elif view.table.contract and view.table.contract.counts_points:
            why = words.MAY_LOSE_ONE
        self._answer(words.DECLINES())
        self._page.say(why(), urgent=True)

    def concede(self) -> None:
        if self._must_wait(self.concede):
            return
        if self._found in (_HOPELESS, _DECIDED):
            self._start(_HOPELESS)
            return
        question = TableDialog(words.ASK_TITLE(), words.ASK())
        question.add_button(words.CONCEDE(), lambda: self._start(_HOPELESS))
        question.add_button(words.PLAY_ON(), self._page.close_aside, primary=True)
        self._page.show_aside(question)

    def withdraw(self) -> None:
        self._stop()
        self.job.cancel()
        self._asked = self._wish = None
        self._show(None)

    def _must_wait(self, wish: Callable[[], None]) -> bool:
        """For the player's turn, and for the search."""
        self._page.close_aside()
        self._wish = wish if self._asked is None or self.job.busy else None
        return self._wish is not None

    def _offer(self, found: ShortCut | None) -> None:
        self._show(found)
        if self._wish:
            self._wish()
        elif found and self.panel.isVisible():
            announce(self.panel, found.reason())

    def _show(self, found: ShortCut | None) -> None:
        self._found = found
        if found:
            self._reason.setText(found.reason())
            self.button.setText(found.button())
        self.panel.setVisible(bool(found) and not self._controller.prefs[REAL_TABLE])
        self.changed.emit()

    def _take(self) -> None:
        if self._found:
            self._start(self._found)

    def _start(self, way: ShortCut) -> None:
        self._stop()
        self._card = way.card
        self._page.close_aside()
        self._page.table.set_asking(False)
        if way.said:
            self._page.table.scene().set_bubble(self._controller.viewer, way.said())
        if way.button is words.CLAIM:
            self._answer(words.AGREES())
        self._controller.guards.insert(0, _refuse)
        self._timer.start(tempo(self._controller.prefs).read if way.said else 0)
        self._show(None)

    def _stop(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            self._controller.guards.remove(_refuse)

    def _answer(self, text: str) -> None:
        table, you = self._controller.view.table, self._controller.viewer
        seat = next(each for each in range(table.players) if opposed(table, each, you))
        self._page.table.scene().set_bubble(seat, text)

    def _step(self) -> None:
        controller = self._controller
        self._timer.setInterval(min(90, tempo(controller.prefs).turn))
        if controller.deal.result:
            self._stop()
        elif self._page.asking:
            controller.act(play(self._card(controller.deal.view(controller.viewer))), guarded=False)
        self._page.presenter.skip()
