"""A computer player's turn, as work for a Job."""

import time
from threading import Event
from typing import NamedTuple

from alsos_qt.ai import Cancelled, Player, make_player
from alsos_qt.engine import Action, View

from .pace import Pace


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
