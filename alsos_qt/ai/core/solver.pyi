from collections.abc import Callable, Sequence

from .position import Position

class Solver:
    """Exact values of open-handed deals.

    For one thread. Once `stopped`, by the callback or the limit, its answers mean nothing.
    """

    def __init__(
        self, should_stop: Callable[[], bool] | None = None, node_limit: int = ...
    ) -> None: ...
    @property
    def nodes(self) -> int: ...
    @property
    def stopped(self) -> bool: ...
    def allow(self, nodes: int) -> None:
        """Lets it search so many nodes from now on, also if it had stopped."""

    def card_values(self, position: Position, cards: int, all_declare: bool) -> dict[int, int]:
        """By card. With `all_declare`, those yet to play to a first trick declare their melds."""

    def cards_in_deals(self, positions: Sequence[Position], cards: int) -> list[list[int]]:
        """By deal and card, for up to 16 deals in which these cards are legal and all declare their
        melds. It ends with the last that was solved before it stopped."""

    def value_range(self, position: Position, seat: int) -> tuple[int, int]: ...
    def can_make(self, position: Position, move: int, bet: int) -> bool:
        """After the move (-1 for none; a bid stands), with both sides playing for this bet only."""
