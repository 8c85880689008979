"""The format of the weights: named blocks, so that inputs and outputs can come and go.

A file holds the blocks' `names` and `sizes`, and all their `weights` in a row. A name is a path
such as `late/inputs/bets/ultimo@1/kontras`, made of the fields in core/model.pxd.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...paths import resource
from ..core.model import network_rows, network_shapes
from ..encoding.codes import BET_INDEX, FIGURES, STAKES

FORMAT = 2
Weights = NDArray[np.float32]

# The fields whose entries are named, since their order and number may change.
_ENTRIES: Mapping[str, Mapping[str, int]] = {
    "bets": BET_INDEX,
    "figures": FIGURES,
    "stakes": STAKES,
}


class StoredWeights(NamedTuple):
    """`missing` names the blocks that the file lacks, which are all zeros."""

    weights: Weights
    missing: frozenset[str]


def weights_path(players: int) -> Path:
    return resource("weights", f"{players}-players.npz")


def zeros() -> Weights:
    """An array for all weights, starting on a cache line, where the vector loads are fastest."""
    count = sum(rows * width for shapes in network_shapes().values() for rows, width in shapes)
    room = np.zeros(count + 16, np.float32)
    return room[-room.ctypes.data % 64 // 4 :][:count]


@cache
def blocks() -> dict[str, slice]:
    """Where each block lies in the array of weights that a `Model` takes."""
    found, start, rows = {}, 0, network_rows()
    for network, shapes in network_shapes().items():
        inputs, outputs = rows[network]
        layers = {"inputs": inputs, "hidden": list(range(shapes[1][0])), "outputs": outputs}
        for (layer, fields), (height, width) in zip(layers.items(), shapes, strict=True):
            for name, first, count in _named_rows(f"{network}/{layer}", fields):
                found[name] = slice(start + first * width, start + (first + count) * width)
            start += height * width
    return found


def _named_rows(name: str, rows: Any) -> Iterator[tuple[str, int, int]]:
    """Each block's name, its first row and its number of rows."""
    if isinstance(rows, dict):
        for field, inner in rows.items():
            if field in _ENTRIES:
                inner = {entry: inner[code] for entry, code in _ENTRIES[field].items()}
            yield from _named_rows(f"{name}/{field}", inner)
    elif isinstance(rows, list) and isinstance(rows[0], dict):
        yield from _named_rows(name, dict(enumerate(rows)))
    else:
        count = 1
        while isinstance(rows, list):
            rows, count = rows[0], count * len(rows)
        yield name, rows, count


def stored_blocks(path: Path) -> list[str]:
    """The names of the blocks in a file, without reading their weights."""
    with np.load(path, allow_pickle=False) as stored:
        return list(map(str, stored["names"]))


def read_weights(path: Path) -> StoredWeights:
    """Loads the blocks that the networks have. Raises ValueError if one has another size."""
    with np.load(path, allow_pickle=False) as stored:
        if stored["format"] != FORMAT:
            raise ValueError(f"{path.name} is not in format {FORMAT}")
        parts = np.split(stored["weights"], np.cumsum(stored["sizes"])[:-1])
        found = dict(zip(stored["names"].tolist(), parts, strict=True))
    weights = zeros()
    for name, place in blocks().items():
        if name in found:
            if found[name].size != weights[place].size:
                raise ValueError(f"{name} has another size in {path.name}")
            weights[place] = found[name]
    return StoredWeights(weights, frozenset(blocks().keys() - found.keys()))


def write_weights(path: Path, weights: Weights) -> None:
    parts = [weights[place] for place in blocks().values()]
    # Far finer than their noise, and it packs well.
    rounded = np.round(np.concatenate(parts) * 512) / 512
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        np.savez_compressed(
            file,
            format=FORMAT,
            names=list(blocks()),
            sizes=[part.size for part in parts],
            weights=rounded.astype(np.float16),
        )
    unfinished.replace(path)
