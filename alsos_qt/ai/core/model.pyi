from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

def network_shapes() -> dict[str, tuple[tuple[int, int], ...]]:
    """The three layers of each network, in the order of the weights."""

def network_rows() -> dict[str, tuple[dict[str, Any], dict[str, Any]]]:
    """Each network's inputs and outputs: their row numbers, nested as in model.pxd."""

class Model:
    """The four networks, on weights that it shares with the array.

    A prudent one does not bluff, shuns wars of doubling, and knows a throw-in to be worth 0.
    `stand_ins` maps each untrained figure to the trained one most like it, or to itself.
    `pool_shifts`, by network, are added to the log-odds of a game against pooling defenders.
    """

    def __init__(
        self,
        weights: NDArray[np.float32],
        prudent: bool = False,
        stand_ins: Mapping[int, int] | None = None,
        pool_shifts: Mapping[str, float] | None = None,
    ) -> None: ...
    def is_untrained(self, bet: int) -> bool: ...
