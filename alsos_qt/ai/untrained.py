"""Judging, by the solver, the bets that the networks have no weights for."""

from collections.abc import Iterable, Mapping
from math import pow
from statistics import fmean

from ..engine import Action, Bet, Contract, Figure, Phase, Verb, View
from ..engine.goals import WinTrick
from ..engine.progress import progress
from .changed_rules import unlearnt_options
from .core.solver import Solver
from .encoding import BET_INDEX, BETLI_MOVES, NOBODY
from .thought import Playouts, Thought

DEALS = 32
NODES, BETLI_NODES = 10_000, 60_000  # for each deal
# Against two defenders, whoever must win a given trick has to guess where the solver sees.
# At the first lead that leaves this share of the solver's odds.
BLIND_ODDS = 0.4
# By the number of players, the playouts' share in a betli's chance. Two defenders who see all
# hands beat many a betli that is made at the table.
BETLI_BY_PLAYOUTS = {2: 0.25, 3: 0.75}


def is_untrained(thought: Thought, bet_id: str, move: int = NOBODY) -> bool:
    """Whether after the move it is on a figure, or on a kind of betli, that was not trained."""
    if move in BETLI_MOVES or thought.view.table.contract is Contract.BETLI:
        return "betli_overtake" in unlearnt_options(thought.view.rules)
    return thought.model.is_untrained(BET_INDEX[bet_id])


def open_untrained_bets(thought: Thought) -> list[Bet]:
    table = thought.view.table
    untrained = (bet for bet in table.bets if is_untrained(thought, bet.id))
    return [bet for bet in untrained if progress(table, bet).made is None]


def solved_chances(thought: Thought, move: int, bet_ids: Iterable[str]) -> dict[str, float]:
    """The chances of those of the bets that are untrained, after the move."""
    untrained = (bet for bet in bet_ids if is_untrained(thought, bet, move))
    return {bet: solved_chance(thought, move, bet) for bet in untrained}


def solved_chance(thought: Thought, move: int, bet_id: str) -> float:
    """A bet's chance after the move: the solver's, corrected for the hands being hidden."""
    if bet_id != "game":
        return _without_sight(thought.view, bet_id, _open_chance(thought, move, bet_id, NODES))
    playouts = thought.play_out([move], DEALS)
    solved = _open_chance(thought, move, bet_id, BETLI_NODES)
    played = playouts.chance(0, BET_INDEX[bet_id]) if len(playouts.made) else solved
    return solved + BETLI_BY_PLAYOUTS[thought.view.rules.players] * (played - solved)


def _open_chance(thought: Thought, move: int, bet_id: str, nodes: int) -> float:
    """The share of sampled deals in which a bet is made after the move, with all hands open.

    A playout decides a deal that is too hard to solve. With no time at all, it is even.
    """
    bet, solver, made = BET_INDEX[bet_id], Solver(thought.should_stop), []
    for world in thought.worlds(DEALS):
        solver.allow(nodes)
        verdict = solver.can_make(world, move, bet)
        if solver.stopped:
            ((_, bets),) = world.play_out(thought.model, [move], thought.view.seat)
            verdict = bool(bets >> bet & 1)
        made.append(verdict)
    return fmean(made) if made else 0.5


def _without_sight(view: View, bet_id: str, chance: float) -> float:
    """The chance of the seat's own bet on a trick, less what the solver owes to open hands."""
    table, (figure, _, seat) = view.table, bet_id.partition("@")
    on_trick = isinstance(view.rules.goal(Figure(figure)), WinTrick)
    if not (on_trick and seat == str(view.seat) and table.players == 3):
        return chance
    made = chance * pow(BLIND_ODDS, 1 - len(table.tricks) / table.tricks_in_deal)
    return made / (made + 1 - chance)


def untrained_worth(thought: Thought) -> float:
    """What the live bets bring that the talk network has not learnt, and so takes for even."""
    chances = solved_chances(thought, NOBODY, (bet.id for bet in thought.view.table.bets))
    return _worth(thought, chances)


def expected_payoff(thought: Thought, move: int, playouts: Playouts, column: int) -> float:
    """The playouts' mean after the move, with the untrained bets at the solver's chances."""
    solved = solved_chances(thought, move, (bet.id for bet in thought.view.table.bets))
    played = {bet: playouts.chance(column, BET_INDEX[bet]) for bet in solved}
    mean = float(playouts.payoffs[:, column].mean())
    return mean + _worth(thought, solved) - _worth(thought, played)


def _worth(thought: Thought, chances: Mapping[str, float]) -> float:
    table, seat = thought.view.table, thought.view.seat
    return thought.units() * sum(
        bet.stake * (2 * chances[bet.id] - 1) * (1 if table.same_side(seat, bet.seat) else -1)
        for bet in table.bets
        if bet.id in chances
    )


def turn_values(
    view: View, values: Mapping[Action, float], gains: Mapping[Action, float], rung_gain: float = 0
) -> dict[Action, float]:
    """The value of each action, together with the good words that can follow it in this turn.

    `gains` has what each word on an untrained figure brings; `values` know nothing of those.
    They do count on the `rung_gain` of a trained rung, which any other rung would displace.
    """
    learnt = [action for action in values if action not in gains and action.what != Figure.BETLI]
    quiet = [action for action in learnt if action.verb in (Verb.PASS, Verb.PLAY)]

    def value(action: Action) -> float:
        words = [word for word in gains if _may_follow(view, action, word)]
        later = sum(max(gains[word], 0) for word in words if not is_rung(word))
        later += max([0, *(gains[word] - rung_gain for word in words if is_rung(word))])
        if action not in gains:
            return values[action] + later
        displaced = rung_gain if is_rung(action) else 0
        following = (values[word] - displaced for word in learnt if _may_follow(view, action, word))
        return gains[action] + later + max([*(values[word] for word in quiet), *following])

    return {action: value(action) for action in values}


def is_rung(action: Action) -> bool:
    """Whether it announces a figure of the ladder, of which a turn has room for one."""
    return action.verb is Verb.ANNOUNCE and bool(Figure(action.what).row.rung)


def _may_follow(view: View, first: Action, second: Action) -> bool:
    """Whether the seat can say both in this turn."""
    if view.phase is Phase.EARLY_FIGURE or first.verb not in (Verb.ANNOUNCE, Verb.KONTRA):
        return False
    return first != second and view.supposing(first).refusal(second) is None
