"""Judging, by the solver, a figure that is newer than the weights."""

from collections.abc import Iterable
from itertools import chain
from math import pow
from statistics import fmean

from ..engine import Bet, Figure, View
from ..engine.goals import WinTrick
from ..engine.progress import progress
from .core.solver import Solver
from .encoding import BET_INDEX, NOBODY
from .thought import Thought

DEALS = 32
NODES = 10_000  # for each deal
# Against two defenders, whoever must win a given trick has to guess where the solver sees.
# At the first lead that leaves this share of the solver's odds.
BLIND_ODDS = 0.4


def is_untrained(thought: Thought, bet_id: str) -> bool:
    return thought.model.is_untrained(BET_INDEX[bet_id])


def open_untrained_bets(thought: Thought) -> list[Bet]:
    table = thought.view.table
    untrained = (bet for bet in table.bets if is_untrained(thought, bet.id))
    return [bet for bet in untrained if progress(table, bet).made is None]


def solved_chances(thought: Thought, move: int, bet_ids: Iterable[str]) -> dict[str, float]:
    """The chances of those of the bets that are untrained, after the move."""
    untrained = (bet for bet in bet_ids if is_untrained(thought, bet))
    return {bet: solved_chance(thought, move, bet) for bet in untrained}


def solved_chance(thought: Thought, move: int, bet_id: str) -> float:
    """A bet's chance after the move: the solver's, corrected for the hands being hidden."""
    if proof := thought.position.proof(thought.view.seat, BET_INDEX[bet_id]):
        return float(proof > 0)
    return _without_sight(thought.view, bet_id, _open_chance(thought, move, BET_INDEX[bet_id]))


def _open_chance(thought: Thought, move: int, bet: int) -> float:
    """The share of sampled deals in which a bet is made after the move, with all hands open.

    A playout decides a deal that is too hard to solve. With no time at all, it is even.
    """
    (playouts,) = thought.play_out([() if move == NOBODY else (move,)], DEALS)

    def solve(batch: int) -> list[bool | None]:
        solver, verdicts = Solver(thought.should_stop), []
        for world in thought.worlds(batch):
            solver.allow(NODES)
            made = solver.can_make(world, move, bet)
            verdicts.append(None if solver.stopped else made)
        return verdicts

    pairs = zip(chain(*thought.in_batches(solve, DEALS)), playouts.made, strict=False)
    made = [played >> bet & 1 if solved is None else solved for solved, played in pairs]
    return fmean(made) if made else 0.5


def _without_sight(view: View, bet_id: str, chance: float) -> float:
    """The chance of the seat's own bet on a trick, less what the solver owes to open hands."""
    table, (figure, _, seat) = view.table, bet_id.partition("@")
    on_trick = isinstance(view.rules.goal(Figure(figure)), WinTrick)
    if not (on_trick and seat == str(view.seat) and table.players == 3):
        return chance
    made = chance * pow(BLIND_ODDS, 1 - len(table.tricks) / table.tricks_in_deal)
    return made / (made + 1 - chance)
