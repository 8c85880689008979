"""The owner of a match: it takes the viewer's actions and gives the computers their turns."""

import secrets
import sys
import time
from collections.abc import Mapping

from PySide6.QtCore import QObject

from alsos_qt.ai import Player
from alsos_qt.engine import Action, Deal, Verb
from alsos_qt.storage.sitting import Computer, Sitting

from ..preferences import ALWAYS_MELD, AUTO_PLAY, Preferences
from ..widgets.job import Job
from .ahead import TALK, Intention, first_turn
from .pace import Pace
from .prospects import open_actions
from .shared_screen import SharedScreen, formality
from .tempo import tempo
from .thinking import ComputerMove, Opponents, think


class MatchController(SharedScreen):
    """Lets whoever holds the seat to act move: a computer thinks, and a person is waited for."""

    answers_ahead = True

    def __init__(self, prefs: Preferences, parent: QObject | None = None) -> None:
        super().__init__(prefs, parent)
        self.players: dict[int, Player] = {}  # by seat, for the computers
        self._job, self._pace = Job(self), Pace()
        self._next_move: Action | None = None
        self._asked = self._due = False
        self._intentions: dict[int, Intention] = {}  # by seat
        self._must_ask: Deal | None = None  # a position in which nothing is said for the viewer
        self._moved_at = 0.0
        self.jumped.connect(self._forget_intentions)

    def start(self, sitting: Sitting, players: Mapping[int, Player] | None = None) -> None:
        """Starts or resumes a match. `players` stand in for the sitting's levels."""
        self.players = Opponents(sitting.levels, players or {})
        self.sit_down(sitting)

    def act(self, *actions: Action, guarded: bool = True) -> bool:
        if not self.sitting or not actions or self.veiled:
            return False
        deal = self.deal
        for action in actions:
            if deal.view(self.viewer).refusal(action):
                return False
            deal = deal.after(action)
        if guarded and self.vetoed(actions):
            return False
        self.acted.emit()
        self.note_move(deal)
        self.advance(deal)
        return True

    def intend(self, *actions: Action) -> None:
        if self.veiled:
            return
        self._intentions.pop(seat := self.viewer, None)
        if self.sitting and self.deal.phase in TALK:
            self._intentions[seat] = Intention(seat, len(self.deal.table.events), actions)
            self._must_ask, actions = self.deal, first_turn(actions)
        self.act(*actions)

    def unsaid(self) -> tuple[Action, ...]:
        intention = self._intentions.get(self.viewer)
        return intention.unsaid(self.view) if intention and not self.veiled else ()

    def set_deal(self, deal: Deal) -> None:
        self._must_ask = deal  # or melds that declare themselves could never be taken back
        super().set_deal(deal)

    def proceed(self) -> None:
        if not self.sitting or not self.watched:
            return
        seat = self.deal.to_act
        computers_turn = seat is not None and isinstance(self.sitting.seats[seat], Computer)
        if seat is not None and computers_turn and not self._asked:
            self._asked = True  # it thinks while the table is still telling the last move
            players, view = self.players, self.deal.view(seat)
            self._job.start(
                lambda cancel: think(players[seat], view, self._pace, cancel), self._take_move
            )
        if self.held:
            return
        turn = tempo(self.prefs).turn
        if computers_turn:
            # Counted from the last move, so the time that the table took to show it is part of it.
            waited = round(1000 * (time.monotonic() - self._moved_at))
            self.start_pause(max(turn // 2, turn * (80 + secrets.randbelow(40)) // 100 - waited))
        elif self._intended_turn():
            self.start_pause(0)
        elif forced := self._forced():
            self._next_move = forced
            self.start_pause(turn // 2)
        else:
            self._next_move = None
            self.await_person()

    def end_of_pause(self) -> None:
        if turn := self._intended_turn():
            self._take_intended(turn)
            return
        if self._next_move is None and self.must_hand_on:
            self.hand_on()
            return
        self._due = True
        self._move_if_ready()

    def drop_next_move(self) -> None:
        self._job.cancel()
        self._moved_at = time.monotonic()
        self._next_move, self._asked, self._due = None, False, False

    def stop(self) -> None:
        super().stop()
        self._job.stop()
        self._asked = False

    def _forced(self) -> Action | None:
        """What a person is not asked: their only word, and by their settings a card or melds.

        Behind a curtain it is only what no hand could change, or not being asked would tell.
        """
        seat = self.deal.to_act
        if seat is None or self.curtained:
            return formality(self.deal)
        legal = open_actions(self.deal.view(seat))
        if len(legal) == 1 and (legal[0].verb is not Verb.PLAY or self.has_habit(seat, AUTO_PLAY)):
            return legal[0]
        if self.has_habit(seat, ALWAYS_MELD) and self.deal is not self._must_ask:
            declarations = (action for action in legal if action.verb is Verb.MELD)
            return max(declarations, key=lambda action: len(action.melds), default=None)
        return None

    def has_answered(self, deal: Deal) -> bool:
        return bool(self._intended_in(deal))

    def _intended_turn(self) -> tuple[Action, ...]:
        """The turn that a person answered ahead, if it has come and nobody has spoken since."""
        return self._intended_in(self.deal) if self.sitting else ()

    def _intended_in(self, deal: Deal) -> tuple[Action, ...]:
        if deal.to_act is None or deal.to_act not in self._intentions or deal is self._must_ask:
            return ()
        intention, view = self._intentions[deal.to_act], deal.view(deal.to_act)
        return first_turn(intention.unsaid(view)) if intention.holds(view) else ()

    def _take_intended(self, turn: tuple[Action, ...]) -> None:
        self._must_ask = self.deal
        if self.veiled or self.deal.to_act != self.viewer:  # the guards are the viewer's
            self.advance(self.deal.after_all(turn))
            return
        if turn[-1].verb is Verb.PLAY:
            taken = self.act(*turn)
        elif taken := not self.vetoed(turn):  # not `act`: what was just said stays in its bubbles
            self.advance(self.deal.after_all(turn))
        if not taken:
            self.proceed()

    def _forget_intentions(self) -> None:
        self._intentions.clear()

    def _take_move(self, move: ComputerMove) -> None:
        # Noted first: the report may run an event loop, in which the position may be left.
        self._next_move = move.action
        if fault := move.fault:
            if self.help_barred:  # a beginner's move makes it another deal than everybody else's
                self.note_aid()
            sys.excepthook(type(fault), fault, fault.__traceback__)
        self._move_if_ready()

    def _move_if_ready(self) -> None:
        if self._next_move and self._due and not self.held:
            self.advance(self.deal.after(self._next_move))
