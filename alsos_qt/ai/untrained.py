"""Judging, by the solver, the figures that the networks have no weights for."""

from collections.abc import Iterable
from statistics import fmean

from ..engine import Bet
from ..engine.progress import progress
from .core.solver import Solver
from .encoding import BET_INDEX
from .thought import Thought

DEALS = 32
NODES = 10_000  # for each deal


def open_untrained_bets(thought: Thought) -> list[Bet]:
    table = thought.view.table
    untrained = (bet for bet in table.bets if thought.model.is_untrained(BET_INDEX[bet.id]))
    return [bet for bet in untrained if progress(table, bet).made is None]


def solved_chances(thought: Thought, move: int, bet_ids: Iterable[str]) -> dict[str, float]:
    """The chances of those of the bets that are untrained, after the move."""
    untrained = (bet for bet in bet_ids if thought.model.is_untrained(BET_INDEX[bet]))
    return {bet: solved_chance(thought, move, bet) for bet in untrained}


def solved_chance(thought: Thought, move: int, bet_id: str) -> float:
    """The share of sampled deals in which a bet is made after the move, with all hands open.

    A playout decides a deal that is too hard to solve. With no time at all, it is even.
    """
    bet, solver, made = BET_INDEX[bet_id], Solver(thought.should_stop), []
    for world in thought.worlds(DEALS):
        solver.allow(NODES)
        verdict = solver.can_make(world, move, bet)
        if solver.stopped:
            ((_, bets),) = world.play_out(thought.model, [move], thought.view.seat)
            verdict = bool(bets >> bet & 1)
        made.append(verdict)
    return fmean(made) if made else 0.5
