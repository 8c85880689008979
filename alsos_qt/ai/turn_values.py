"""What a whole turn of talk is worth: the network's forecast and playouts, part by part."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..engine import Figure, Phase, Verb
from ..engine.actions import PASS
from .changed_rules import strangeness
from .encoding import BET_INDEX, NOBODY, move_of
from .parts import PARTS, Numbers, kontra_part
from .thought import Line, Playouts, Thought
from .turns import Turn, goes_on
from .untrained import is_untrained, solved_chance
from .words import bet_named, wins_if_made

# The network's forecast counts as so many playouts, before the pick-up and after it.
EARLY_WORTH, LATE_WORTH = 300, 60
LEAST_TRUST = 0.25  # no number of playouts removes their own errors
DOUBT = 0.25  # the standard error of the network's value of a word, as a share of its risk


class Estimate(NamedTuple):
    """A turn's value, of which no part counts on an error of the other side's."""

    parts: Numbers
    chances: dict[str, float]  # by bet, not yet calibrated
    samples: Numbers  # the playouts' share of the value, deal by deal
    trust: float  # the network's share

    @property
    def value(self) -> float:
        return float(self.parts.sum())

    def error_against(self, other: "Estimate", risk: float) -> float:
        """The standard error of the difference, if the words that differ put so much at risk."""
        variance = (self.trust * DOUBT * risk) ** 2
        if (count := len(self.samples)) > 1:
            # One imagined surprise keeps a few deals that all agree from passing for certainty.
            surprise = ((1 - self.trust) * risk) ** 2 / count
            variance += (float(np.var(self.samples - other.samples)) + surprise) / count
        return float(variance**0.5)


class _Forecast(NamedTuple):
    parts: Numbers
    caps: Numbers
    chances: dict[str, float]
    settled: dict[str, float]  # the chances that a proof or the solver gives, in place of those


class TurnValues:
    """For a view at the start of a turn. A turn is given by its words, without the closing pass."""

    def __init__(self, thought: Thought) -> None:
        self._thought = thought
        self._forecasts: dict[Turn, _Forecast] = {}
        self._solved: dict[str, float] = {}
        self.strangeness = strangeness(thought.view)

    def estimate(self, turns: Sequence[Turn], deals: int) -> list[Estimate]:
        """Each turn is played out in the same so many deals."""
        playouts = self._thought.play_out(list(map(self._line, turns)), deals) if deals else None
        return [self._blend(turn, playouts and playouts[i]) for i, turn in enumerate(turns)]

    def _line(self, turn: Turn) -> Line:
        view = self._thought.view
        closed = turn if turn and not goes_on(view.phase, turn[-1]) else (*turn, PASS)
        return tuple(move_of(view, action) for action in closed)

    def _trust(self, turn: Turn, deals: int) -> float:
        view = self._thought.view
        worth = LATE_WORTH if view.table.picked_up else EARLY_WORTH
        doubt = self.strangeness**2
        if any(word.what == Figure.BETLI for word in turn):
            doubt = max(doubt, 2)
        least = LEAST_TRUST / doubt
        return least + (1 - least) * worth / (worth + deals * doubt)

    def _blend(self, turn: Turn, playouts: Playouts | None) -> Estimate:
        parts, caps, chances, settled = self._forecast(turn)
        samples, trust = np.empty(0), 1.0
        if playouts and len(playouts.made):
            trust = self._trust(turn, len(playouts.made))
            played = playouts.parts.mean(axis=0, dtype=np.float64)
            counted = played <= caps
            parts = trust * parts + (1 - trust) * np.minimum(played, caps)
            samples = (1 - trust) * playouts.parts[:, counted].sum(axis=1, dtype=np.float64)
            if self._thought.view.phase is not Phase.BIDDING:  # in a playout a bid may not stand
                chances = {
                    bet: trust * chance + (1 - trust) * playouts.chance(BET_INDEX[bet])
                    for bet, chance in chances.items()
                }
        parts = parts.copy()
        for bet, chance in settled.items():
            if is_untrained(self._thought, bet):
                parts[BET_INDEX[bet]] = self._payoff_if_made(turn, bet) * (2 * chance - 1)
                parts[kontra_part(BET_INDEX[bet])] = 0
        return Estimate(parts, chances | settled, samples, trust)

    def _forecast(self, turn: Turn) -> _Forecast:
        if turn not in self._forecasts:
            thought, view = self._thought, self._thought.view
            listed, guessed = thought.position.forecast(thought.model, self._line(turn))
            parts, caps = np.zeros(PARTS), np.full(PARTS, np.inf)
            for part, value, cap in listed:
                parts[part], caps[part] = min(value, cap), cap
            named = (bet_named(view, word) for word in turn)
            bets = dict.fromkeys([*(bet.id for bet in view.table.bets), *filter(None, named)])
            chances = {bet: guessed[BET_INDEX[bet]] for bet in bets}
            settled = {bet: sure for bet in bets if (sure := self._settled(turn, bet)) is not None}
            self._forecasts[turn] = _Forecast(parts, caps, chances, settled)
        return self._forecasts[turn]

    def _settled(self, turn: Turn, bet: str) -> float | None:
        thought, view = self._thought, self._thought.view
        if proof := thought.position.proof(view.seat, BET_INDEX[bet]):
            return float(proof > 0)
        if is_untrained(thought, bet) and bet not in self._solved:
            making = (w for w in turn if w.verb is Verb.ANNOUNCE and bet_named(view, w) == bet)
            move = next((move_of(view, word) for word in making), NOBODY)
            self._solved[bet] = solved_chance(thought, move, bet)
        return self._solved.get(bet)

    def _payoff_if_made(self, turn: Turn, bet: str) -> int:
        thought = self._thought
        stake = thought.position.stake_after(self._line(turn), BET_INDEX[bet])
        return thought.units() * stake * (1 if wins_if_made(thought.view, bet) else -1)
