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
    def proof(self, seat: int, bet: int) -> int:
        """1 if the seat's cards and the rules prove that the bet is made, -1 lost, else 0."""

    def weigh_talk(self, model: Model) -> list[tuple[int, float, float, float, bool, bool]]:
        """Each move as the last of the turn, the quietest first: the move, its value, its chance,
        the payoff at risk, whether it is hopeless, and whether it is reckless."""

    def forecast(
        self, model: Model, moves: Sequence[int]
    ) -> tuple[list[tuple[int, float, float]], dict[int, float]]:
        """After a whole turn: each part's number, value and cap, and the chances by bet."""

    def payoff_if_made(self, moves: Sequence[int], bet: int) -> int:
        """What the bet pays the seat to act, after its whole turn; 0 if it is not on the table."""

    def score_cards(self, model: Model, forgotten: int = 0) -> dict[int, float]:
        """The card network's liking for each legal card, if it has forgotten some cards."""
