"""Club and master: the same knowledge, used with more or less care."""

from random import Random
from threading import Event

from ..engine import Action, Phase, Verb, View
from ..engine.actions import PASS
from ..engine.melds import BELA
from .beginner_cards import pick_card
from .card_play import CardEffort, choose_card, habits
from .changed_rules import strangeness
from .encoding import INDEX
from .manners import is_settled
from .player import Player, seed_for
from .talk import Word, choose_word, words
from .thought import Thought
from .untrained import open_untrained_bets


class Master(Player):
    talk_playouts = 192
    card_effort = CardEffort(playouts=96, solved=64, nodes=150_000, cards=8, rounds=3)

    def _decide(self, view: View, legal: tuple[Action, ...], cancel: Event | None) -> Action:
        if is_settled(view):
            return Action(Verb.PLAY, pick_card(view, [play.what for play in legal]))
        thought = Thought(view, self.seed, cancel, self.time_limit)
        if view.phase is not Phase.PLAY:
            action = self._talk(thought, words(thought))
            if action != PASS or view.phase is not Phase.FIRST_TRICK:
                return action
        return self._card(thought, [action for action in legal if action.verb is Verb.PLAY])

    def _talk(self, thought: Thought, choices: list[Word]) -> Action:
        return choose_word(thought, choices, self.talk_playouts)

    def _card(self, thought: Thought, plays: list[Action]) -> Action:
        return choose_card(thought, plays, self.card_effort)


# The margin that club wants before it raises the stakes, as a share of the payoff at risk.
CAUTION = {Verb.ANNOUNCE: 0.45, Verb.KONTRA: 0.45, Verb.GYERUNK: 0.15, Verb.RAISE: 0.3}


class Club(Master):
    """A regular: misjudges a hand a little, wants a margin before raising the stakes, and plays
    the obvious card unless it feels wrong, until the last tricks, which it works out."""

    talk_playouts = 48
    card_effort = CardEffort(playouts=0, solved=12, nodes=10_000, cards=3)
    misjudgement = 0.35  # of the payoff at risk
    tolerance = 0.07  # of all stakes

    def _talk(self, thought: Thought, choices: list[Word]) -> Action:
        view = thought.view
        random = Random(seed_for(view, self.seed))

        def as_felt(word: Word) -> Word:
            bias = 0.0
            if word.action.verb in CAUTION:
                bias = -CAUTION[word.action.verb] * random.uniform(0.6, 1.4)
            elif word.action.verb in (Verb.TAKE, Verb.BID):
                bias = self.misjudgement * random.uniform(-1.5, 1.5)
            return word._replace(value=word.value + bias * word.risk)

        # Habit is no guide under changed rules, nor to what a béla's doubling may cost.
        careful = strangeness(view) > 1 or any(BELA in word.action.melds for word in choices)
        return choose_word(thought, list(map(as_felt, choices)), self.talk_playouts * careful)

    def _card(self, thought: Thought, plays: list[Action]) -> Action:
        if len(thought.view.hand) <= self.card_effort.cards or open_untrained_bets(thought):
            return choose_card(thought, plays, self.card_effort)
        liking = habits(thought)
        obvious = pick_card(thought.view, [play.what for play in plays])
        if -liking[INDEX[obvious]] < self.tolerance * thought.at_stake():
            return Action(Verb.PLAY, obvious)
        return max(plays, key=lambda play: liking[INDEX[play.what]])
