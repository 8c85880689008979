"""Playing the last tricks quickly, once they cannot change the result."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from alsos_qt.ai import make_player
from alsos_qt.coach.foregone import foregone
from alsos_qt.engine import Deal, Phase

from ..play.page import PlayPage
from ..play.tempo import tempo
from ..text.coach import play_out as words
from ..widgets.controls import Button, label
from ..widgets.job import Job


class PlayOut(QObject):
    """Offers to play the player's remaining cards, and does so.

    It is no aid: it is offered only when the choice of cards no longer matters.
    """

    changed = Signal()

    def __init__(self, page: PlayPage) -> None:
        super().__init__(page)
        self._page, self._controller = page, page.controller
        self.job = Job(self)
        self.offered = False
        self._asked: Deal | None = None
        self.button = Button(words.BUTTON(), self.start, "primary")
        self.button.setStyleSheet("padding-left: 0; padding-right: 0")
        self.panel = QWidget()
        column = QVBoxLayout(self.panel)
        column.setContentsMargins(0, 2, 0, 2)
        column.setSpacing(2)
        column.addWidget(label(words.OFFER()))
        column.addWidget(self.button)
        self.panel.hide()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)

    def consider(self) -> None:
        """Makes the offer if the result is fixed. Once it is, it stays so."""
        deal, seat = self._controller.deal, self._controller.viewer
        if deal.phase is not Phase.PLAY or len(deal.hands[seat]) < 2:
            self._offer(False)
        elif not (self.offered or self._timer.isActive() or deal is self._asked):
            self._asked = deal
            self.job.start(partial(foregone, deal.view(seat)), self._offer)

    def follow(self) -> None:
        """Takes the offer back at the last card, which may play itself without a turn."""
        if len(self._controller.view.hand) < 2:
            self._offer(False)

    def start(self) -> None:
        if self.offered:
            self._offer(False)
            self._page.close_aside()
            self._timer.start(min(90, tempo(self._controller.prefs).turn))
        elif not self._timer.isActive():
            self._page.say(words.NOT_YET(), urgent=True)

    def withdraw(self) -> None:
        self._timer.stop()
        self._asked = None
        self._offer(False)

    def _offer(self, offered: bool) -> None:
        self.job.cancel()
        if offered != self.offered:
            self.offered = offered
            self.panel.setVisible(offered)
            self.changed.emit()

    def _step(self) -> None:
        controller = self._controller
        if controller.deal.result:
            self._timer.stop()
        elif self._page.asking:
            card = make_player("beginner").choose(controller.deal.view(controller.viewer))
            controller.act(card, guarded=False)
        self._page.presenter.skip()
