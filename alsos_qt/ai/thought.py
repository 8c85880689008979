"""What one decision shares: the position, the sampled deals, their playouts and the clock.

The work comes in numbered batches of deals. Each has its own random numbers, so the result is the
same on one core or two, and a larger sample holds every smaller one.
"""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, lru_cache
from itertools import count as count_up
from threading import Event
from time import monotonic
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..engine import PACK, View
from .core.model import Model
from .core.playouts import play_lines
from .core.position import Position
from .core.sampling import Sampler
from .encoding import SEATS, seen_position
from .model import model_for
from .parts import PARTS, Numbers
from .player import Cancelled, Unhurried, seed_for

BATCH = 16  # deals
AMONG = 96  # are weighed for each batch
THREADS = min(2, os.cpu_count() or 1)

Line = tuple[int, ...]  # moves
_OUTCOME = np.dtype(
    [
        ("made", np.int64),
        ("parts", np.float32, PARTS),
        *((name, np.uint32, SEATS) for name in ("played", "won")),
        ("order", np.int8, len(PACK)),
        *((name, np.int8) for name in ("contract", "declarer")),
    ],
    align=True,
)
_Result = TypeVar("_Result")


class Cast(NamedTuple):
    """Who plays the seat, and who the others, in its imagination."""

    own: Model
    others: Model


class Playouts(NamedTuple):
    """Of one line, by sampled deal: the parts of the seat's payoff, and as bits the bets made."""

    parts: NDArray[np.float32]
    made: NDArray[np.int64]
    batches: Sequence[NDArray[np.void]]  # the core's whole outcomes

    @property
    def payoffs(self) -> Numbers:
        return np.asarray(self.parts.sum(axis=1), np.float64)

    def chance(self, bet: int) -> float:
        return float(np.mean(self.made >> bet & 1))


class _Memory:
    """The batches that are done. An entry never changes, so threads may share it."""

    def __init__(self) -> None:
        self.worlds: dict[int, list[Position]] = {}
        self.outcomes: dict[tuple[int, Line], NDArray[np.void]] = {}


@lru_cache(maxsize=1)
def _memory_of(view: View, seed: int, cast: Cast) -> _Memory:
    """Each word of a turn is decided from the turn's start, so the next one finds it all done."""
    return _Memory()


_unhurried_memory_of = lru_cache(maxsize=1)(_memory_of.__wrapped__)


class Thought:
    def __init__(
        self,
        view: View,
        seed: int,
        cancel: Event | None = None,
        time_limit: float | None = None,
        cast: Cast | None = None,
    ) -> None:
        self._deadline = None if time_limit is None else monotonic() + time_limit
        self._cancel, self._unhurried = cancel, isinstance(cancel, Unhurried)
        self._seed = seed_for(view, seed)
        self._cast = cast or Cast(*[model_for(view.rules.players)] * 2)
        self.view = view
        self.position = seen_position(view)
        self.model = self._cast.own

    @cached_property
    def _memory(self) -> _Memory:
        memory_of = _unhurried_memory_of if self._unhurried else _memory_of
        return memory_of(self.view, self._seed, self._cast)

    @cached_property
    def _sampler(self) -> Sampler:
        return Sampler(self.position, self.view.seat, self.view.sizes, self.model, self._seed)

    def should_stop(self) -> bool:
        if self._cancel is not None and self._cancel.is_set():
            return True
        return self._deadline is not None and monotonic() > self._deadline

    def check(self) -> None:
        if self._cancel is not None and self._cancel.is_set():
            raise Cancelled

    def worlds(self, batch: int) -> list[Position]:
        """Deals that fit the view, each as often as it is likely."""
        if batch not in self._memory.worlds:
            self._memory.worlds[batch] = self._sampler.likely(batch, BATCH, AMONG)
        return self._memory.worlds[batch]

    def in_batches(
        self, work: Callable[[int], _Result], deals: int, first: int = 0
    ) -> list[_Result]:
        """The work's results, from batch `first` up to so many deals; fewer if time runs out."""
        done: dict[int, _Result] = {}
        numbers, last = count_up(first), -(-deals // BATCH)

        def go_on() -> None:
            while (batch := next(numbers)) < last and not self.should_stop():
                done[batch] = work(batch)

        if THREADS > 1 and last - first > 1 and not self._unhurried:
            _ = self._memory, self._sampler  # not twice, once in each thread
            with ThreadPoolExecutor(1) as helper:
                helping = helper.submit(go_on)
                go_on()
                helping.result()
        else:
            go_on()
        self.check()
        return [done[batch] for batch in sorted(done)]

    def play_out(self, lines: Sequence[Line], deals: int) -> list[Playouts]:
        """Each line in the same deals, with every seat then playing from its own view."""
        outcomes, seat, (own, others) = self._memory.outcomes, self.view.seat, self._cast
        models = [own if each == seat else others for each in range(self.view.rules.players)]

        def work(batch: int) -> None:
            if new := [line for line in lines if (batch, line) not in outcomes]:
                found = np.frombuffer(play_lines(self.worlds(batch), new, models, seat), _OUTCOME)
                for column, line in enumerate(new):
                    outcomes[batch, line] = found[column :: len(new)]

        def is_done(batch: int) -> bool:
            return all((batch, line) in outcomes for line in lines)

        batches = range(-(-deals // BATCH))
        self.in_batches(work, deals, next((b for b in batches if not is_done(b)), len(batches)))
        done = list(filter(is_done, batches))
        return [_joined([outcomes[batch, line] for batch in done]) for line in lines]

    def units(self) -> int:
        """What the seat is paid for a stake of one."""
        table = self.view.table
        return table.players - 1 if table.declarer in (self.view.seat, None) else 1

    def at_stake(self) -> int:
        table = self.view.table
        stakes = sum(bet.stake for bet in table.bets)
        return self.units() * (stakes or table.rules.options.get("stake_klopitzky", 1))


def _joined(batches: list[NDArray[np.void]]) -> Playouts:
    batches = batches or [np.empty(0, _OUTCOME)]
    return Playouts(
        np.concatenate([each["parts"] for each in batches]),
        np.concatenate([each["made"] for each in batches]),
        batches,
    )
