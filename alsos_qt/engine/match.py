"""A match (rádli): deals in a row, and the score sheet."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from .cards import Contract
from .deal import Deal
from .dealing import HIGHEST_NUMBER
from .rules import Rules


class Length(NamedTuple):
    """How long a match lasts.

    To a `target` with a `bonus`, or, if `deals` is set, that many deals that were played.
    """

    target: int = 0
    bonus: int = 0
    deals: int = 0

    @classmethod
    def usual(cls, rules: Rules) -> "Length":
        return cls(rules.base.match_target, rules.base.match_bonus)


class Standing(NamedTuple):
    """How a match stands.

    `totals` include the bonus once it is won. A match of fixed length may end in a tie.
    """

    totals: tuple[int, ...]
    target: int
    bonus: int
    deals_played: int = 0
    winners: tuple[int, ...] = ()


@dataclass(frozen=True)
class Match:
    """A run of deals, immutable. Only the last may be unfinished."""

    rules: Rules
    length: Length
    deals: tuple[Deal, ...] = ()

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def over(self) -> bool:
        return bool(self.standing.winners)

    @cached_property
    def standing(self) -> Standing:
        length = self.length
        totals = [0] * self.rules.players
        target, bonus, played = length.target, length.bonus, 0
        winners: list[int] = []
        for result in (deal.result for deal in self.deals):
            if result is None or result.contract is Contract.THROWN_IN or winners:
                continue
            played += 1
            totals = [total + score for total, score in zip(totals, result.scores, strict=True)]
            if length.deals:
                if played == length.deals:
                    winners = [seat for seat, total in enumerate(totals) if total == max(totals)]
            elif target > 0:
                while sum(total >= target for total in totals) > 1:
                    target, bonus = target + length.target, bonus + length.bonus
                winners = [seat for seat, total in enumerate(totals) if total >= target]
                for seat in winners:
                    totals[seat] += bonus
        return Standing(tuple(totals), target, bonus, played, tuple(winners))

    def with_deal(self, deal: Deal) -> "Match":
        """The match with its last deal replaced, as after an action or an undo."""
        return replace(self, deals=(*self.deals[:-1], deal))

    def adding(self, deal: Deal) -> "Match":
        return replace(self, deals=(*self.deals, deal))

    def dealt(self, below: Callable[[int], int]) -> "Match":
        """With a new deal by the next dealer. `below(n)` draws a random number under n."""
        players = self.rules.players
        dealer = self.deal.table.forehand if self.deals else below(players)
        number = (1 + below(HIGHEST_NUMBER // players - 1)) * players + dealer
        return self.adding(Deal.numbered(self.rules, number))
