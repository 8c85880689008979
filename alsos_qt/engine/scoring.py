"""Settling a finished deal."""

from collections.abc import Sequence
from dataclasses import dataclass

from .bets import Bet
from .cards import Contract
from .melds import Meld
from .progress import Progress, progress
from .table import Table


@dataclass(frozen=True)
class SettledBet:
    bet: Bet
    progress: Progress
    writers: tuple[int, ...]  # the seats that write its stake

    @property
    def id(self) -> str:
        return self.bet.id

    @property
    def stake(self) -> int:
        return self.bet.stake

    @property
    def made(self) -> bool:
        return bool(self.progress.made)


@dataclass(frozen=True)
class Result:
    """The settlement of a deal.

    By seat: `scores`, `tricks`, `trick_points` (with the last trick's), `melds` and `meld_points`.
    """

    contract: Contract
    declarer: int | None
    scores: tuple[int, ...]
    bets: tuple[SettledBet, ...]
    tricks: tuple[int, ...]
    trick_points: tuple[int, ...]
    last_trick: int | None
    melds: tuple[tuple[Meld, ...], ...]
    meld_points: tuple[int, ...]
    folded: bool

    def payoff(self, seat: int) -> int:
        return payoff(self.scores, seat)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that scored most, or none if all scored alike."""
        least = min(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if score > least)

    def margin(self, seat: int) -> int:
        """By how many units the seat won the deal; negative if it lost."""
        rival = min if seat in self.winners else max
        return self.scores[seat] - rival(self.scores)


def payoff(scores: Sequence[int], seat: int) -> int:
    """The sum of the differences between this seat's score and each other one's.

    >>> payoff([2, 0, 0], 0), payoff([2, 0, 0], 1)
    (4, -2)
    """
    return len(scores) * scores[seat] - sum(scores)


def settle(table: Table) -> Result:
    assert table.contract is not None
    seats = range(table.players)
    tricks = tuple(map(table.tricks_won, seats))
    bets = tuple(_settled(table, bet) for bet in table.bets)
    scores = [sum(bet.stake for bet in bets if seat in bet.writers) for seat in seats]
    if table.contract is Contract.KLOPITZKY:
        scores = [table.rules.stake("klopitzky") * (won < max(tricks)) for won in tricks]
    return Result(
        contract=table.contract,
        declarer=table.declarer,
        scores=tuple(scores),
        bets=bets,
        tricks=tricks,
        trick_points=tuple(map(table.trick_points, seats)),
        last_trick=table.last_trick_winner,
        melds=table.melds,
        meld_points=tuple(map(table.meld_points, seats)),
        folded=table.proposal is not None,
    )


def _settled(table: Table, bet: Bet) -> SettledBet:
    verdict = progress(table, bet)
    seats = range(table.players)
    writers = (seat for seat in seats if table.same_side(seat, bet.seat) == verdict.made)
    return SettledBet(bet, verdict, tuple(writers))
