"""Duplicate matches: every pack is played once with the first player in each seat."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import perf_counter, process_time

from alsos_qt.ai import REGULARS, Player, make_player
from alsos_qt.engine import PACK, Action, Deal, Rules

from .pupil import Pupil
from .student import Student

ENTRANTS = (*REGULARS, "coach", "student", "textbook")


def entrant(name: str, seed: int) -> Player:
    """With no time limit, so that the machine's load cannot change a result."""
    if name == "coach":
        return Pupil()
    if name == "student":
        return Student()
    if name == "textbook":
        from .textbook import Textbook

        return Textbook(seed)
    return make_player(name, seed, time_limit=None)


@dataclass
class Duplicate:
    """One pack. The pairs are for the first player and the second."""

    payoff: float = 0.0  # the first player's, the mean over the seats
    seconds: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))
    cpu_seconds: list[float] = field(default_factory=lambda: [0.0, 0.0])


def arena_deal(rules: Rules, seed: int, index: int) -> Deal:
    pack = Random(f"arena {seed} {index}").sample(PACK, len(PACK))
    return Deal.start(rules, pack, index % rules.players)


def play_duplicate(players: Sequence[Player], start: Deal) -> tuple[Duplicate, list[Deal]]:
    """Also returns the finished deals, by the first player's seat."""
    duplicate, deals = Duplicate(), []
    known: dict[tuple[int, tuple[Action, ...]], Action] = {}
    for seat in range(start.rules.players):
        deal = start
        while deal.to_act is not None:
            side = int(deal.to_act != seat)
            if (side, deal.actions) not in known:
                view = deal.view(deal.to_act)
                began, cpu_began = perf_counter(), process_time()
                known[side, deal.actions] = players[side].choose(view)
                seconds, cpu_seconds = perf_counter() - began, process_time() - cpu_began
                if len(view.legal_actions()) > 1:
                    duplicate.seconds[side].append(seconds)
                    duplicate.cpu_seconds[side] += cpu_seconds
            deal = deal.after(known[side, deal.actions])
        assert deal.result
        duplicate.payoff += deal.result.payoff(seat) / start.rules.players
        deals.append(deal)
    return duplicate, deals


def play_numbered(names: Sequence[str], rules: Rules, seed: int, index: int) -> Duplicate:
    players = [entrant(name, seed) for name in names]
    return play_duplicate(players, arena_deal(rules, seed, index))[0]


def interval(payoffs: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    degrees = len(payoffs) - 1
    student = 1.96 + 2.38 / degrees + 2.8 / degrees**2 + 5.57 / degrees**3.5
    return fmean(payoffs), student * stdev(payoffs) / sqrt(len(payoffs))


def thinking_times(seconds: Iterable[float]) -> dict[str, float]:
    ordered = sorted(seconds) or [0.0]
    return {"mean": fmean(ordered), "p95": ordered[len(ordered) * 95 // 100], "max": ordered[-1]}
