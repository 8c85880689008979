from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

def network_shapes() -> dict[str, tuple[tuple[int, int], ...]]:
    """The three layers of each network, in the order of the weights."""

def network_rows() -> dict[str, tuple[dict[str, Any], dict[str, Any]]]:
    """Each network's inputs and outputs: their row numbers, nested as in model.pxd."""

class Model:
    """The five networks, with a copy of the weights, and the way in which they are played.

    `stand_ins` maps each untrained figure to the trained one most like it, or to itself.
    A `sound` player counts on no error of the other side's, and on no turn that may never come.
    A `prudent` one does not bluff, and shuns wars of doubling.
    """

    def __init__(
        self,
        weights: NDArray[np.float32],
        stand_ins: Mapping[int, int] | None = None,
        sound: bool = True,
        prudent: bool = True,
    ) -> None: ...
    def is_untrained(self, bet: int) -> bool: ...
