from collections.abc import Sequence

from .model import Model
from .position import Position

def play_lines(
    worlds: Sequence[Position], lines: Sequence[Sequence[int]], models: Sequence[Model], seat: int
) -> bytearray:
    """Makes each line's moves in each deal, and lets the `models`, by seat, play on.

    Returns the struct `Outcome` by deal and line: the bets made, the parts of the payoff, and how
    the deal went.
    """
