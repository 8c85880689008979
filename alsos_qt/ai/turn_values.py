"""What a whole turn of talk is worth: the network's forecast and playouts, part by part."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..engine import Action, Phase, Verb
from ..engine.actions import PASS
from .changed_rules import strangeness
from .encoding import BET_INDEX, NOBODY, move_of
from .parts import PARTS, Numbers, kontras_part, restated
from .thought import Line, Playouts, Thought
from .turns import Turn, goes_on
from .untrained import is_untrained, solved_chance
from .words import bet_named

# The network's forecast counts as so many playouts, before the pick-up and after it.
EARLY_WORTH, LATE_WORTH = 300, 60
LEAST_TRUST = 0.25  # no number of playouts removes their own errors
USUAL_SURPRISE = 0.15  # of a part's size, beyond the noise: it halves the trust
DOUBT = 0.25  # the standard error of the network's value of a word, as a share of its risk


class Estimate(NamedTuple):
    """A turn's value, of which no part counts on an error of the other side's."""

    parts: Numbers
    chances: dict[str, float]  # by bet
    samples: Numbers  # the playouts' share of the value, deal by deal
    trust: float  # the network's share
    playouts: Playouts | None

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
    payoffs: dict[str, int]  # if the bet is made
    solved: dict[str, float]  # the chances of the untrained bets


class TurnValues:
    """For a view at the start of a turn. A turn is given by its words, without the closing pass."""

    def __init__(self, thought: Thought) -> None:
        self._thought = thought
        self._forecasts: dict[Turn, _Forecast] = {}
        self._solved: dict[str, float] = {}
        self.strangeness = strangeness(thought.view)

    def estimate(self, turns: Sequence[Turn], deals: int) -> list[Estimate]:
        """Each turn is played out in the same so many deals."""
        if not deals:
            return [self._blend(turn, None) for turn in turns]
        playouts = self._thought.play_out(list(map(self._line, turns)), deals)
        return list(map(self._blend, turns, playouts))

    def _line(self, turn: Turn) -> Line:
        view = self._thought.view
        closed = turn if turn and not goes_on(view.phase, turn[-1]) else (*turn, PASS)
        return tuple(move_of(view, action) for action in closed)

    def _trust(self, forecast: Numbers, playouts: Playouts) -> tuple[float, Numbers]:
        """The network's share in an estimate: as a rule, and for each part. It is mostly close and
        now and then far off, so a part that the playouts plainly contradict is theirs."""
        worth = LATE_WORTH if self._thought.view.table.picked_up else EARLY_WORTH
        doubt, deals = self.strangeness**2, len(playouts.made)
        usual = LEAST_TRUST / doubt + (1 - LEAST_TRUST / doubt) * worth / (worth + deals * doubt)
        mean = playouts.parts.mean(axis=0, dtype=np.float64)
        square = np.square(playouts.parts).mean(axis=0, dtype=np.float64)
        size = np.maximum(np.sqrt(square), np.maximum(np.abs(forecast), self._thought.units()))
        noise = np.sqrt((np.maximum(square - mean**2, 0) + size**2 / deals) / deals)
        surprise = np.maximum(np.abs(mean - forecast) - 2 * noise, 0) / size
        return usual, usual / (1 + (surprise / USUAL_SURPRISE) ** 2)

    def _blend(self, turn: Turn, playouts: Playouts | None) -> Estimate:
        forecast, caps, chances, payoffs, solved = self._forecast(turn)
        parts, samples, usual = np.minimum(forecast, caps), np.empty(0), 1.0
        if playouts and len(playouts.made):
            usual, trust = self._trust(forecast, playouts)
            played = playouts.parts.mean(axis=0, dtype=np.float64)
            parts = trust * parts + (1 - trust) * np.minimum(played, caps)
            samples = (playouts.parts * ((1 - trust) * (played <= caps))).sum(axis=1)
            if self._thought.view.phase is not Phase.BIDDING:  # in a playout a bid may not stand
                codes = {bet: BET_INDEX[bet] for bet in chances}
                chances = {
                    bet: float(trust[at] * chances[bet] + (1 - trust[at]) * playouts.chance(at))
                    for bet, at in codes.items()
                }
        parts, chances = restated(self._thought.view, parts, chances, payoffs, solved)
        for bet, payoff in payoffs.items():
            # The seat need never double again, whatever its stand-in does in the playouts.
            others_next = (payoff > 0) == (self._kontras_after(turn, bet) % 2 == 0)
            parts[kontras_part(bet)] = max(parts[kontras_part(bet)], -abs(payoff) * others_next)
        return Estimate(parts, chances, samples, usual, playouts)

    def _kontras_after(self, turn: Turn, bet: str) -> int:
        view = self._thought.view
        said = [word.verb for word in turn if bet_named(view, word) == bet]
        standing = view.table.bet(bet)
        if standing is None or any(verb is not Verb.KONTRA for verb in said):  # made anew
            return 0
        return standing.kontras + len(said)

    def _forecast(self, turn: Turn) -> _Forecast:
        if turn in self._forecasts:
            return self._forecasts[turn]
        thought, view, line = self._thought, self._thought.view, self._line(turn)
        listed, guessed = thought.position.forecast(thought.model, line)
        parts, caps = np.zeros(PARTS), np.full(PARTS, np.inf)
        for part, value, cap in listed:
            parts[part], caps[part] = value, cap
        made = {bet: word for word in turn if (bet := bet_named(view, word))}
        bets = {bet: BET_INDEX[bet] for bet in (*(bet.id for bet in view.table.bets), *made)}
        self._forecasts[turn] = _Forecast(
            parts,
            caps,
            {bet: guessed[code] for bet, code in bets.items()},
            {bet: thought.position.payoff_if_made(line, code) for bet, code in bets.items()},
            {bet: self._solve(bet, made.get(bet)) for bet in bets if is_untrained(thought, bet)},
        )
        return self._forecasts[turn]

    def _solve(self, bet: str, word: Action | None) -> float:
        if bet not in self._solved:
            view = self._thought.view
            move = move_of(view, word) if word and not view.table.bet(bet) else NOBODY
            self._solved[bet] = solved_chance(self._thought, move, bet)
        return self._solved[bet]
