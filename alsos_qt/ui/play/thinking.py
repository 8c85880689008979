"""A computer player's turn, as work for a Job."""

import time
from collections.abc import Mapping, Sequence
from threading import Event
from typing import NamedTuple

from alsos_qt.ai import Cancelled, Player, make_player
from alsos_qt.engine import Action, View

from .pace import Pace


class Opponents(dict[int, Player]):
    """By seat. Each is made at its first turn, since loading one would delay the first table."""

    def __init__(self, levels: Sequence[str], ready: Mapping[int, Player]) -> None:
        super().__init__(ready)
        self._levels = levels

    def __missing__(self, seat: int) -> Player:
        # No fresh seed and no clock, so that a numbered deal goes the same way on every replay.
        return self.setdefault(seat, make_player(self._levels[seat], time_limit=None))


class ComputerMove(NamedTuple):
    action: Action
    fault: Exception | None = None  # the player failed with it, and a beginner chose instead


def think(player: Player, view: View, pace: Pace, cancel: Event) -> ComputerMove:
    began = time.monotonic()
    try:
        move = ComputerMove(player.choose(view, cancel))
    except Cancelled:
        raise
    except Exception as error:  # the deal must go on
        move = ComputerMove(make_player("beginner").choose(view), error)
    if len(view.legal_actions()) > 1:
        pace.note(view, time.monotonic() - began)
    else:
        cancel.wait(pace.delay(view))
    return move
