from collections.abc import Sequence

from .model import Model
from .position import Position

class Sampler:
    """Draws deals that fit a view. Without a model, all that obey the hard facts are as likely.

    `words` and `cards` are the powers to which the networks' odds of the others' words and cards
    are raised. `slips` is the share of their cards that are taken to be played at random, and
    `careless` the share of players who play all so.
    """

    def __init__(
        self,
        view: Position,
        seat: int,
        sizes: Sequence[int],
        model: Model | None,
        seed: int,
        words: float = ...,
        cards: float = ...,
        slips: float = ...,
        careless: float = ...,
    ) -> None: ...
    def draw(self) -> Position:
        """The next deal, not yet weighed."""

    def weigh(self, world: Position) -> float:
        """How much likelier the deal is than `draw` makes it, but for a common factor."""

    def likely(self, batch: int, count: int, among: int) -> list[Position]:
        """So many deals, drawn by weight among more. The same for the same `batch`, in any order
        and from any thread."""
