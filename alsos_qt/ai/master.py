"""Master: the best choice of the analysis that the coach also gives."""

from threading import Event

from ..engine import Action, Phase, View
from ..engine.actions import PASS
from .card_play import CardEffort, choose_card
from .player import Player
from .talk import TurnSearch
from .thought import Cast, Thought
from .turns import Turn, turn_start


class Master(Player):
    talk_deals = 512
    card_effort = CardEffort(playouts=256, solved=256, nodes=1500, cards=8, rounds=4)
    cast: Cast | None = None  # other networks than the program's own

    def _decide(self, view: View, legal: tuple[Action, ...], cancel: Event | None) -> Action:
        if view.phase is not Phase.PLAY:
            start, said = turn_start(view)
            word = next_word(self.talk(start, cancel).best(said), said)
            if word != PASS or view.phase is not Phase.FIRST_TRICK:
                return word
        return self.card(view, cancel)

    def think(self, view: View, cancel: Event | None) -> Thought:
        return Thought(view, self.seed, cancel, self.time_limit, self.cast)

    def talk(self, start: View, cancel: Event | None) -> TurnSearch:
        return TurnSearch(self.think(start, cancel), self.talk_deals)

    def card(self, view: View, cancel: Event | None) -> Action:
        return choose_card(self.think(view, cancel), self.card_effort)


def next_word(turn: Turn, said: Turn) -> Action:
    return next((word for word in turn if word not in said), PASS)
