"""The arena's `coach`: a player who does just what the hint says."""

from threading import Event

from alsos_qt.ai import Player
from alsos_qt.coach import advise
from alsos_qt.engine import Action, View


class Pupil(Player):
    def _decide(self, view: View, legal: tuple[Action, ...], cancel: Event | None) -> Action:
        return advise(view, cancel).turn[0]
