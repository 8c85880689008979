"""What one decision shares: the position, the sampled deals and the clock."""

from collections.abc import Iterator, Sequence
from threading import Event
from time import monotonic
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..engine import View
from .betli import betli_payoff, defends_betli, draw_betli_hand
from .core.position import Position
from .core.sampling import Sampler
from .encoding import BETLI_MOVES, seen_position
from .model import model_under
from .player import Cancelled, seed_for

Numbers = NDArray[np.float64]


class Playouts(NamedTuple):
    """By sampled deal and move: the seat's payoff, and as bits the bets that were made."""

    payoffs: Numbers
    made: NDArray[np.int64]

    def outcomes(self, column: int, bet: int) -> Numbers:
        """1 for each deal in which the bet was made after this move, else 0."""
        return (self.made[:, column] >> bet & 1).astype(np.float64)

    def chance(self, column: int, bet: int) -> float:
        return float(np.mean(self.outcomes(column, bet)))

    def gaps_to(self, column: int) -> Numbers:
        """A row for each move: what it brought more than this one, deal by deal."""
        return self.payoffs.T - self.payoffs[:, column]

    def only(self, columns: list[int]) -> "Playouts":
        return Playouts(self.payoffs[:, columns], self.made[:, columns])


class Thought:
    def __init__(
        self, view: View, seed: int, cancel: Event | None, time_limit: float | None = None
    ) -> None:
        self._deadline = None if time_limit is None else monotonic() + time_limit
        self._cancel = cancel
        self._seed = seed_for(view, seed)
        self._sampler: Sampler | None = None
        self._worlds: list[Position] = []
        self.view = view
        self.position = seen_position(view)
        self.model = model_under(view.rules)

    def should_stop(self) -> bool:
        if self._cancel is not None and self._cancel.is_set():
            return True
        return self._deadline is not None and monotonic() > self._deadline

    def check(self) -> None:
        if self._cancel is not None and self._cancel.is_set():
            raise Cancelled

    def worlds(self, count: int, first: int = 0) -> Iterator[Position]:
        """Deals that fit the view, the same ones on every call; fewer if time runs out."""
        if self._sampler is None:
            view = self.view
            self._sampler = Sampler(self.position, view.seat, view.sizes, self.model, self._seed)
        for index in range(first, count):
            if self.should_stop():
                break
            if index == len(self._worlds):
                self._worlds.append(self._draw(self._sampler))
            yield self._worlds[index]
        self.check()

    def _draw(self, sampler: Sampler) -> Position:
        return draw_betli_hand(self.view, sampler) if defends_betli(self.view) else sampler.draw()

    def play_out(self, moves: Sequence[int], count: int, begun: Playouts | None = None) -> Playouts:
        """Each move in each deal, with every seat then playing from its own view."""
        model, seat = self.model, self.view.seat
        worlds = self.worlds(count, 0 if begun is None else len(begun.payoffs))
        ends = [world.play_out(model, moves, seat) for world in worlds]
        numbers = np.array(ends, np.int64).reshape(-1, len(moves), 2)
        payoffs, made = numbers[..., 0].astype(np.float64), numbers[..., 1]
        # The networks double nearly any betli. Nobody should count on that.
        betlis = [move in BETLI_MOVES for move in moves]
        if any(betlis):
            payoffs[:, betlis] = np.minimum(payoffs[:, betlis], betli_payoff(self.view))
        if begun is None:
            return Playouts(payoffs, made)
        return Playouts(np.vstack((begun.payoffs, payoffs)), np.vstack((begun.made, made)))

    def units(self) -> int:
        """What the seat is paid for a stake of one."""
        table = self.view.table
        return table.players - 1 if table.declarer in (self.view.seat, None) else 1

    def at_stake(self) -> int:
        table = self.view.table
        stakes = sum(bet.stake for bet in table.bets)
        return self.units() * (stakes or table.rules.options.get("stake_klopitzky", 1))
