"""The engine's values as the numbers that the compiled core works on."""

from .codes import (
    BET_INDEX,
    BETLI_MOVES,
    CONTRACTS,
    INDEX,
    NOBODY,
    SEATS,
    cards_in,
    mask,
    move_of,
    new_bet_id,
)
from .positions import open_position, seen_position

__all__ = [
    "BETLI_MOVES",
    "BET_INDEX",
    "CONTRACTS",
    "INDEX",
    "NOBODY",
    "SEATS",
    "cards_in",
    "mask",
    "move_of",
    "new_bet_id",
    "open_position",
    "seen_position",
]
