from collections.abc import Sequence
from typing import Any

from .model import Model

class RuleSet:
    """The struct `Rules` of table.pxd, from a dictionary of its fields."""

    def __init__(self, rules: dict[str, Any]) -> None: ...

class Position:
    """A deal at one moment. Hands that are not known are empty."""

    def __init__(
        self,
        rule_set: RuleSet,
        talk: dict[str, Any],
        hidden: dict[str, Any],
        cards: Sequence[int],
        card_due: bool = False,
    ) -> None: ...
    def state(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """The `talk` and the `hidden` cards."""

    @property
    def to_act(self) -> int:
        """-1 when the deal is over."""

    def hand(self, seat: int) -> int: ...
    def card_moves(self) -> list[int]: ...
    def talk_moves(self) -> list[int]: ...
    def after(self, move: int) -> Position:
        """The move must be legal."""

    def payoff(self, seat: int) -> int: ...
    def weigh_talk(self, model: Model) -> list[tuple[int, float, float, float, bool]]:
        """Move, value, chance, payoff at risk, and False for a move not weighed; quietest first."""

    def chances_after(self, model: Model, move: int) -> list[float]:
        """By bet."""

    def score_cards(self, model: Model) -> dict[int, float]:
        """The card network's liking for each legal card."""

    def play_out(self, model: Model, moves: Sequence[int], seat: int) -> list[tuple[int, int]]:
        """After each move (-1 for none): the seat's payoff and, as bits, the bets made."""
