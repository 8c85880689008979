from collections.abc import Sequence

from .model import Model
from .position import Position

def self_play(
    model: Model, gradients: Model, starts: Sequence[Position], seed: int, softness: float
) -> list[list[float]]:
    """Adds to `gradients`. Returns a count and a sum for talk, cards, beliefs and unbid deals."""

def adam_step(
    model: Model, gradients: Model, means: Model, squares: Model, rate: float, decay: float
) -> None:
    """Moves the model's weights, and clears the gradients."""
