from collections.abc import Sequence

from .gradients import Trainer
from .model import Model
from .position import Position

def self_play(
    trainer: Trainer,
    starts: Sequence[Position],
    seed: int,
    cards: str = "any",
    lurer: Model | None = None,
) -> list[list[float]]:
    """Plays a deal from each start among the population, and adds to the gradients.

    One seat's `cards` may be "low", for betli, "strong", or strong for a "lure".
    A `lurer` joins the population.
    Returns a count and a sum for each of the measures in losses.pxd.
    """

def play_against(
    trainer: Trainer, starts: Sequence[Position], seed: int, rival: Model
) -> list[list[float]]:
    """Likewise, but the model has one seat and the rival all others. It learns only the talk."""
