"""The trained networks, one set for each number of players."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..paths import resource
from ._solver import Model

FORMAT = 1
Weights = NDArray[np.float32]


def weights_path(players: int) -> Path:
    return resource("weights", f"{players}-players.npz")


def aligned(values: NDArray[np.floating]) -> Weights:
    """A copy that starts on a cache line, where the vector loads are fastest."""
    room = np.empty(values.size + 16, np.float32)
    copy = room[-room.ctypes.data % 64 // 4 :][: values.size]
    copy[:] = values
    return copy


def read_weights(path: Path) -> Weights:
    with np.load(path, allow_pickle=False) as stored:
        if stored["format"] != FORMAT:
            raise ValueError(f"{path.name} is not in format {FORMAT}")
        return aligned(stored["weights"])


def write_weights(path: Path, weights: Weights) -> None:
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        rounded = np.round(weights * 1024) / 1024  # far finer than their noise, and packs well
        np.savez_compressed(file, format=FORMAT, weights=rounded.astype(np.float16))
    unfinished.replace(path)


def load_model(players: int) -> Model:
    return Model(read_weights(weights_path(players)), prudent=True)


@cache
def model_for(players: int) -> Model:
    """Kept once it is used: 9 MB."""
    return load_model(players)
