import numpy as np
from numpy.typing import NDArray

from .model import Model

_Weights = NDArray[np.float32]

class Trainer:
    """Teaches a model that was made from `weights`. It writes to all four arrays."""

    def __init__(
        self,
        model: Model,
        weights: _Weights,
        gradients: _Weights,
        means: _Weights,
        squares: _Weights,
    ) -> None: ...
    @property
    def model(self) -> Model: ...
    def step(self, rate: float, decay: float) -> None:
        """Moves the weights and the model by Adam, and clears the gradients."""
