"""The owner of a match: it takes the viewer's actions and gives the computers their turns."""

import secrets
import sys
from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject

from alsos_qt.ai import Player, make_player
from alsos_qt.engine import Action, Verb
from alsos_qt.storage.sitting import Computer, Sitting

from ..preferences import AUTO_PLAY, Preferences
from ..widgets.job import Job
from .pace import Pace
from .table_controller import TableController
from .tempo import tempo
from .thinking import ComputerMove, think


class MatchController(TableController):
    """Lets whoever holds the seat to act move: a computer thinks, and a person is waited for."""

    def __init__(self, prefs: Preferences, parent: QObject | None = None) -> None:
        super().__init__(prefs, parent)
        self.players: dict[int, Player] = {}  # by seat, for the computers
        self._job, self._pace = Job(self), Pace()
        self._next_move: Action | None = None
        self._asked = self._due = False

    def start(self, sitting: Sitting, players: Mapping[int, Player] | None = None) -> None:
        """Starts or resumes a match. `players` stand in for the sitting's levels."""
        # No fresh seed and no clock, so that a numbered deal goes the same way on every replay.
        self.players = {
            seat: make_player(level, time_limit=None)
            for seat, level in enumerate(sitting.levels)
            if level
        } | dict(players or {})
        self.sit_down(sitting)

    def act(self, *actions: Action, guarded: bool = True) -> bool:
        if not self.sitting or not actions:
            return False
        deal = self.deal
        for action in actions:
            if deal.view(self.viewer).refusal(action):
                return False
            deal = deal.after(action)
        if guarded and self.vetoed(actions):
            return False
        self.acted.emit()
        self.advance(deal)
        return True

    def proceed(self) -> None:
        if not self.sitting or not self.watched:
            return
        seat = self.deal.to_act
        computers_turn = seat is not None and isinstance(self.sitting.seats[seat], Computer)
        if seat is not None and computers_turn and not self._asked:
            self._asked = True  # it thinks while the table is still telling the last move
            work = partial(think, self.players[seat], self.deal.view(seat), self._pace)
            self._job.start(work, self._take_move)
        if self.held:
            return
        turn = tempo(self.prefs).turn
        if computers_turn:
            self.start_pause(turn * (70 + secrets.randbelow(40)) // 100)
        elif forced := self._forced():
            self._next_move = forced
            self.start_pause(turn // 2)
        else:
            self._next_move = None
            self.awaiting.emit()

    def end_of_pause(self) -> None:
        self._due = True
        self._move_if_ready()

    def drop_next_move(self) -> None:
        self._job.cancel()
        self._next_move, self._asked, self._due = None, False, False

    def stop(self) -> None:
        super().stop()
        self._job.stop()
        self._asked = False

    def _forced(self) -> Action | None:
        """A person's only legal action, unless it is a card that they want to play themselves."""
        legal = self.deal.legal_actions()
        if len(legal) == 1 and (legal[0].verb is not Verb.PLAY or self.prefs[AUTO_PLAY]):
            return legal[0]
        return None

    def _take_move(self, move: ComputerMove) -> None:
        # Noted first: the report may run an event loop, in which the position may be left.
        self._next_move = move.action
        if fault := move.fault:
            sys.excepthook(type(fault), fault, fault.__traceback__)
        self._move_if_ready()

    def _move_if_ready(self) -> None:
        if self._next_move and self._due and not self.held:
            self.advance(self.deal.after(self._next_move))
