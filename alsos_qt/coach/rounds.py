"""A round of questions, and how it went."""

from dataclasses import dataclass, replace
from enum import StrEnum

ROUND_LENGTH = 10


class RoundGrade(StrEnum):
    FLAWLESS = "flawless"
    GOOD = "good"
    FAIR = "fair"
    WEAK = "weak"


_LEAST_SHARE = {RoundGrade.FLAWLESS: 1, RoundGrade.GOOD: 0.8, RoundGrade.FAIR: 0.5}


@dataclass(frozen=True)
class RoundTally:
    """Whether each answer so far was right. A round with fewer questions has its own `length`."""

    answers: tuple[bool, ...] = ()
    length: int = ROUND_LENGTH

    def after(self, correct: bool) -> "RoundTally":
        if self.over:
            raise ValueError("the round is over")
        return replace(self, answers=(*self.answers, correct))

    @property
    def asked(self) -> int:
        return len(self.answers)

    @property
    def right(self) -> int:
        return sum(self.answers)

    @property
    def over(self) -> bool:
        return self.asked >= self.length

    @property
    def grade(self) -> RoundGrade:
        """By the share of the whole round that was right."""
        reached = (g for g, share in _LEAST_SHARE.items() if self.right >= share * self.length)
        return next(reached, RoundGrade.WEAK)
