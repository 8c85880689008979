"""Cards, moves and bets are the numbers of `encoding`. Long calls release the GIL."""

from collections.abc import Callable, Sequence
from typing import Any

from .model import Weights

def network_shapes() -> list[tuple[tuple[int, int], ...]]:
    """The three layers of each network, in the order of the weights."""

class Model:
    """A prudent one does not bluff, shuns wars of doubling, and knows a throw-in to be worth 0."""

    def __init__(self, weights: Weights, prudent: bool = False) -> None: ...

class Position:
    """A deal at one moment. Hands that are not known are empty."""

    def __init__(
        self,
        rules: dict[str, Any],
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
        """Move, value, chance, payoff at risk, and False for a hopeless move; quietest first."""

    def chances_after(self, model: Model, move: int) -> list[float]:
        """By bet."""

    def score_cards(self, model: Model) -> dict[int, float]:
        """The card network's liking for each legal card."""

    def play_out(self, model: Model, moves: Sequence[int], seat: int) -> list[tuple[int, int]]:
        """After each move (-1 for none): the seat's payoff and, as bits, the bets made."""

class Sampler:
    """Without a model, every deal that obeys the hard facts is equally likely."""

    def __init__(
        self, view: Position, seat: int, sizes: Sequence[int], model: Model | None, seed: int
    ) -> None: ...
    def draw(self) -> Position: ...

class Solver:
    """For one thread. Once `stopped`, by the callback or the limit, its answers mean nothing."""

    def __init__(
        self, should_stop: Callable[[], bool] | None = None, node_limit: int = ...
    ) -> None: ...
    @property
    def nodes(self) -> int: ...
    @property
    def stopped(self) -> bool: ...
    def card_values(self, position: Position, cards: int, all_declare: bool) -> dict[int, int]:
        """`all_declare`: those who are still to play to a first trick declare their melds."""

    def value_range(self, position: Position, seat: int) -> tuple[int, int]: ...
    def can_make(self, position: Position, move: int, bet: int) -> bool:
        """After the move (-1 for none; a bid stands), with both sides playing for this bet only."""

def self_play(
    model: Model, slopes: Model, starts: Sequence[Position], seed: int, softness: float
) -> list[float]:
    """Adds to `slopes`. Returns a count and a sum each for talk, cards, beliefs and unbid deals."""

def adam_step(
    weights: Weights, slopes: Weights, means: Weights, squares: Weights, rate: float, decay: float
) -> None: ...
