"""What makes an endgame puzzle easy or hard."""

from enum import StrEnum
from typing import NamedTuple


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Demands(NamedTuple):
    tricks: range  # still to be played
    choices: int  # the fewest legal cards
    unobvious: bool  # the beginner's card must fail


DEMANDS = {
    Difficulty.EASY: Demands(range(2, 4), 2, False),
    Difficulty.MEDIUM: Demands(range(4, 6), 3, False),
    Difficulty.HARD: Demands(range(6, 8), 4, True),
}
