"""Choosing a whole turn of talk: a bid, an exchange, melds, or any set of figures and kontras."""

from collections.abc import Callable, Iterable
from math import inf
from typing import NamedTuple

from ..engine import Action, Phase, Verb
from ..engine.actions import PASS
from ..engine.melds import BELA
from .odds import hoped_gain
from .thought import Thought
from .turn_values import Estimate, TurnValues
from .turns import Turn, clash, goes_on
from .words import Word, words

FIRST_DEALS = 32
NEGLIGIBLE = 0.004  # of all stakes: a turn that can hope for no more gets no more thought
# The network knows these phases well, so a rival is played out only if it is put less than this
# share of its risk behind. Elsewhere every rival gets a look.
WELL_KNOWN, WORTH_A_LOOK = (Phase.TAKING, Phase.BIDDING, Phase.DISCARD), 0.5
MOST_RIVALS, MOST_STEPS = 8, 3
HIDING = 0.5  # of all stakes: what it must gain to hide a meld, which only misleads

Leaning = Callable[[Word], float]  # how much better a player finds a word than it is


class _Gap(NamedTuple):
    gap: float
    error: float


class TurnSearch:
    """For a view at the start of a turn. `deals` is the most in which a choice is played out."""

    def __init__(self, thought: Thought, deals: int, leaning: Leaning = lambda word: 0) -> None:
        self._thought, self._deals = thought, deals
        self._words = {word.action: word for word in words(thought)}
        self._leanings = {action: leaning(word) for action, word in self._words.items()}
        self._places = {action: place for place, action in enumerate(thought.view.legal_actions())}
        self._is_open = any(goes_on(thought.view.phase, action) for action in self._places)
        self.values = TurnValues(thought)

    def best(self, said: Turn = ()) -> Turn:
        """The best turn that holds the words `said`, without its closing pass if it is open."""
        planned = self._search(())
        return planned if set(said) <= set(planned) else self._search(said)

    def closes(self, action: Action) -> bool:
        """Whether it only ends an open turn, and so is no word of it."""
        return self._is_open and action == PASS

    def with_word(self, turn: Turn, word: Action) -> Turn:
        """The turn with this word in it, in place of any that cannot stand beside it."""
        if not self._is_open:
            return (word,)
        return self.in_order([word, *(other for other in turn if not clash(word, other))])

    def in_order(self, turn: Iterable[Action]) -> Turn:
        """A meld first, then figures, then kontras. The order changes nothing."""
        return tuple(sorted(set(turn), key=lambda w: (w.verb is not Verb.MELD, self._places[w])))

    def risk(self, one: Turn, other: Turn) -> float:
        """The payoff that is put at stake by the words in which two turns differ."""
        stakes = self._thought.at_stake()
        differing = (self._words.get(action) for action in set(one) ^ set(other))
        return max((word.risk if word else stakes for word in differing), default=0)

    def _search(self, said: Turn) -> Turn:
        """The network climbs to its best turn word by word, and playouts may then change it."""
        fixed = said
        for word in self._words.values():
            if self._is_open and word.sure and not any(clash(word.action, each) for each in fixed):
                fixed = (*fixed, word.action)
        turn = self.in_order(fixed) if self._is_open else (next(iter(self._words)),)
        while (better := self._leader([turn, *self._neighbours(turn, fixed)], 0)[0]) != turn:
            turn = better
        tried = {turn}
        for _ in range(MOST_STEPS if self._deals else 0):
            turn = self._race([turn, *self._neighbours(turn, fixed)])
            if turn in tried or not self._is_open:
                break
            tried.add(turn)
        return turn

    def _neighbours(self, turn: Turn, fixed: Turn) -> list[Turn]:
        """The turns that have one word more, or one less."""
        found = []
        for action, word in self._words.items():
            if action in fixed or self.closes(action):
                continue
            if action in turn:
                found += [tuple(each for each in turn if each != action)] * self._is_open
            elif word.thinkable and not any(clash(action, each) for each in fixed):
                found.append(self.with_word(turn, action))
        return found

    def _felt(self, turn: Turn, estimate: Estimate) -> float:
        value = estimate.value + sum(self._leanings.get(action, 0) for action in turn)
        if self._thought.view.phase is Phase.MELDS and any(m != BELA for m in turn[0].melds):
            value += HIDING * self._thought.at_stake()
        return value

    def _leader(self, turns: list[Turn], deals: int) -> tuple[Turn, dict[Turn, _Gap]]:
        """The best of the turns, the first if they tie; and how far each other one is behind."""
        estimates = dict(zip(turns, self.values.estimate(turns, deals), strict=True))
        felt = {turn: self._felt(turn, estimate) for turn, estimate in estimates.items()}
        best = max(turns, key=felt.__getitem__)
        top = estimates.pop(best)
        return best, {
            turn: _Gap(felt[turn] - felt[best], each.error_against(top, self.risk(turn, best)))
            for turn, each in estimates.items()
        }

    def _race(self, turns: list[Turn]) -> Turn:
        """Doubles the deals for as long as a rival may still prove better."""
        best, gaps = self._leader(turns, 0)
        known = self._thought.view.phase in WELL_KNOWN
        reach = WORTH_A_LOOK * self.values.strangeness if known else inf
        rivals = [turn for turn, (gap, _) in gaps.items() if -gap < reach * self.risk(turn, best)]
        rivals = sorted(rivals, key=lambda turn: -gaps[turn].gap)[:MOST_RIVALS]
        deals, negligible = 0, NEGLIGIBLE * self._thought.at_stake()
        while rivals and deals < self._deals:
            deals = min(max(2 * deals, FIRST_DEALS), self._deals)
            best, gaps = self._leader([best, *rivals], deals)
            rivals = [turn for turn, gap in gaps.items() if hoped_gain(*gap) > negligible]
        return best
