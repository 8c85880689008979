from collections.abc import Sequence

from .model import Model
from .position import Position

class Sampler:
    """Draws deals that fit a view. Without a model, all that obey the hard facts are as likely."""

    def __init__(
        self, view: Position, seat: int, sizes: Sequence[int], model: Model | None, seed: int
    ) -> None: ...
    def draw(self) -> Position: ...
