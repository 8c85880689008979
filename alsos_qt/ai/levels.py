"""Club and master: the same knowledge, used with more or less care."""

from random import Random
from threading import Event

from ..engine import Action, Phase, Verb, View
from ..engine.actions import PASS
from ..engine.melds import BELA
from .card_play import CardEffort, choose_card
from .player import Player, seed_for
from .talk import Word, choose_word, strangeness, words
from .thought import Thought

BOLD_WORDS = (Verb.ANNOUNCE, Verb.KONTRA, Verb.GYERUNK, Verb.RAISE)


class Master(Player):
    talk_playouts = 192
    card_effort = CardEffort(playouts=96, solved=64, nodes=150_000, cards=8, rounds=3)

    def _decide(self, view: View, legal: tuple[Action, ...], cancel: Event | None) -> Action:
        thought = Thought(view, self.seed, cancel, self.time_limit)
        if view.phase is not Phase.PLAY:
            action = self._talk(thought, words(thought))
            if action != PASS or view.phase is not Phase.FIRST_TRICK:
                return action
        plays = [action for action in legal if action.verb is Verb.PLAY]
        return choose_card(thought, plays, self._card_effort(view))

    def _talk(self, thought: Thought, choices: list[Word]) -> Action:
        return choose_word(thought, choices, self.talk_playouts)

    def _card_effort(self, view: View) -> CardEffort:
        return self.card_effort


class Club(Master):
    """A regular: misjudges a hand a little, wants a margin before raising the stakes, and plays
    from habit until the last tricks, which it works out."""

    caution = 0.3  # of the payoff at risk
    misjudgement = 0.2
    counted_tricks = 3

    def _talk(self, thought: Thought, choices: list[Word]) -> Action:
        random = Random(seed_for(thought.view, self.seed))

        def as_felt(word: Word) -> Word:
            bias = 0.0
            if word.action.verb in BOLD_WORDS:
                bias = random.gauss(-self.caution, self.misjudgement / 2)
            elif word.action.verb in (Verb.TAKE, Verb.BID):
                bias = random.gauss(0, self.misjudgement)
            return word._replace(value=word.value + bias * word.risk)

        # Habit is no guide under changed rules, nor to what a béla's doubling may cost.
        doubles = thought.view.phase is Phase.MELDS and any(BELA in w.action.melds for w in choices)
        playouts = 48 if doubles or strangeness(thought.view.rules) > 1 else 0
        return choose_word(thought, [as_felt(word) for word in choices], playouts)

    def _card_effort(self, view: View) -> CardEffort:
        cards = self.counted_tricks if len(view.hand) <= self.counted_tricks else 1
        return CardEffort(playouts=0, solved=12, nodes=10_000, cards=cards)
