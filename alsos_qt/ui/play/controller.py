"""The owner of a match: it takes the player's actions and gives the computer its turns."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from alsos_qt.ai import Player, make_player
from alsos_qt.engine import Action, Deal, Match, Verb, View
from alsos_qt.storage.sitting import Sitting

from ..preferences import AUTO_PLAY, Preferences
from ..text.people import seat_names
from .tempo import tempo
from .thinker import Thinker

Guard = Callable[[tuple[Action, ...]], bool]
UNWATCHED = "no table shows the match"


class MatchController(QObject):
    """Nobody moves while a hold is on; a PlayPage lifts the first one.

    A guard sees each turn of the player before it is made, and vetoes it by returning False.
    """

    changed = Signal()  # the sitting, by an action or otherwise
    jumped = Signal()  # sent before `changed` when the new position does not follow from the old
    acted = Signal()  # sent before `changed` when the player has chosen something
    awaiting = Signal()  # the player is to decide, or the deal is over

    def __init__(self, prefs: Preferences, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.prefs = prefs
        self._sitting: Sitting | None = None
        self.players: dict[int, Player] = {}
        self.guards: list[Guard] = []
        self._open_hands = False
        self._viewer = 0
        self._holds: set[object] = {UNWATCHED}
        self._answer: Action | None = None
        self._asked = self._due = False
        self._thinker = Thinker(self)
        self._thinker.answered.connect(self._take_answer)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self.hurry)

    @property
    def sitting(self) -> Sitting | None:
        """The match at the table, if there is one."""
        return self._sitting

    @property
    def viewer(self) -> int:
        """The seat whose view is on the screen."""
        return self._viewer

    @property
    def open_hands(self) -> bool:
        return self._open_hands

    @property
    def match(self) -> Match:
        assert self.sitting
        return self.sitting.match

    @property
    def deal(self) -> Deal:
        return self.match.deal

    @property
    def view(self) -> View:
        return self.deal.open_view(self.viewer) if self.open_hands else self.deal.view(self.viewer)

    @property
    def names(self) -> tuple[str, ...]:
        assert self.sitting
        return seat_names(self.sitting.names, self.viewer)

    def start(self, sitting: Sitting, players: Mapping[int, Player] | None = None) -> None:
        """Starts or resumes a match. `players` stand in for the sitting's levels."""
        self.players = {
            seat: make_player(level, seed=secrets.randbits(32))
            for seat, level in enumerate(sitting.levels)
            if level
        } | dict(players or {})
        self._open_hands, self._viewer = False, sitting.first_person
        if not sitting.match.deals:
            sitting = replace(sitting, match=sitting.match.dealt(secrets.randbelow))
        self._become(sitting, jumped=True)

    def leave_match(self) -> None:
        """Drops the match, once no table shows it."""
        self._thinker.cancel()
        self._pause.stop()
        self._sitting = None

    def act(self, *actions: Action, guarded: bool = True) -> bool:
        """The player's words or card, all or none. Returns whether they were taken."""
        if not self.sitting or not actions:
            return False
        deal = self.deal
        for action in actions:
            if deal.view(self.viewer).refusal(action):
                return False
            deal = deal.after(action)
        if guarded and not all(guard(actions) for guard in tuple(self.guards)):
            return False
        self.acted.emit()
        self._move_to(self.match.with_deal(deal))
        return True

    def set_deal(self, deal: Deal) -> None:
        """Puts another position in the present deal's place, as undo does. It counts as aid."""
        assert self.sitting
        aided = self.sitting.with_aid()
        self._become(replace(aided, match=self.match.with_deal(deal)), jumped=True)

    def next_deal(self) -> None:
        if self.deal.result and not self.match.over:
            self._move_to(self.match.dealt(secrets.randbelow), jumped=True)

    def note_aid(self) -> None:
        if self.sitting and self.sitting.with_aid() != self.sitting:
            self._sitting = self.sitting.with_aid()
            self.changed.emit()

    def set_open_hands(self, shown: bool) -> None:
        self._open_hands = shown
        if self.sitting:
            self._sitting = self._with_open_hands_noted(self.sitting)
            self.changed.emit()

    def hold(self, reason: object) -> None:
        self._holds.add(reason)
        self._pause.stop()

    def release(self, reason: object) -> None:
        if reason in self._holds:
            self._holds.remove(reason)
            self._proceed()

    def hurry(self) -> None:
        """Ends the pause before a move that is not the player's to choose."""
        if self.sitting and not self._holds:
            self._pause.stop()
            self._due = True
            self._move_if_ready()

    def stop(self) -> None:
        """Call it before the controller is dropped."""
        self.hold(UNWATCHED)
        self._thinker.stop()
        self._asked = False

    def _with_open_hands_noted(self, sitting: Sitting) -> Sitting:
        return sitting.with_aid() if self.open_hands and not sitting.match.deal.result else sitting

    def _move_to(self, match: Match, jumped: bool = False) -> None:
        assert self.sitting
        self._become(replace(self.sitting, match=match), jumped)

    def _become(self, sitting: Sitting, jumped: bool) -> None:
        self._thinker.cancel()
        self._answer, self._asked, self._due = None, False, False
        self._sitting = self._with_open_hands_noted(sitting)
        # Listeners finish with this position before anyone moves on from it.
        self.hold(token := object())
        if jumped:
            self.jumped.emit()
        self.changed.emit()
        self.release(token)

    def _proceed(self) -> None:
        if not self.sitting or UNWATCHED in self._holds:
            return
        seat = self.deal.to_act
        if seat is not None and seat != self.viewer and not self._asked:
            self._asked = True
            self._thinker.ask(self.players[seat], self.deal.view(seat))
        if self._holds:
            return
        turn = tempo(self.prefs).turn
        if seat is not None and seat != self.viewer:
            self._pause.start(turn * (70 + secrets.randbelow(40)) // 100)
        elif forced := self._forced():
            self._answer = forced
            self._pause.start(turn // 2)
        else:
            self._answer = None
            self.awaiting.emit()

    def _forced(self) -> Action | None:
        legal = self.deal.legal_actions()
        if len(legal) == 1 and (legal[0].verb is not Verb.PLAY or self.prefs[AUTO_PLAY]):
            return legal[0]
        return None

    def _take_answer(self, action: Action) -> None:
        self._answer = action
        self._move_if_ready()

    def _move_if_ready(self) -> None:
        if self._answer and self._due and not self._holds:
            self._move_to(self.match.with_deal(self.deal.after(self._answer)))
