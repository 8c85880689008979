"""The arena's `student`: a player who follows the strategy course, and knows nothing else."""

from threading import Event

from alsos_qt.ai import Player
from alsos_qt.coach.counts import advised_card, advised_word
from alsos_qt.engine import Action, Phase, View
from alsos_qt.engine.actions import play


class Student(Player):
    def _decide(self, view: View, legal: tuple[Action, ...], cancel: Event | None) -> Action:
        if view.phase is not Phase.PLAY and (word := advised_word(view)) in legal:
            return word
        return play(advised_card(view))
