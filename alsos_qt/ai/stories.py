"""How a deal went on in each of its playouts, in the engine's terms."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, overload

import numpy as np

from ..engine import PACK, Contract, Table
from ..engine.events import Trick
from .encoding import BET_INDEX, CONTRACTS, NOBODY
from .thought import BATCH, Playouts

MOST = 256
_TOLD = ["made", "played", "won", "order", "contract", "declarer"]
_CONTRACTS = {code: Contract(name) for name, code in CONTRACTS.items()}


class Story(NamedTuple):
    """One playout. `tricks` are those that had not ended before it."""

    contract: Contract
    declarer: int | None
    game_made: bool
    tricks: tuple[Trick, ...]


class Stories(Sequence[Story]):
    """The first playouts of a line. Most are never read, so each is decoded on demand."""

    def __init__(self, table: Table, playouts: Playouts) -> None:
        self._players, self._known = table.players, len(table.tricks) * table.players
        batches = playouts.batches[: MOST // BATCH]
        self._columns = [np.concatenate([each[name] for each in batches]) for name in _TOLD]

    def __len__(self) -> int:
        return len(self._columns[0])

    @overload
    def __getitem__(self, place: int) -> Story: ...
    @overload
    def __getitem__(self, place: slice) -> Sequence[Story]: ...
    def __getitem__(self, place: int | slice) -> Story | Sequence[Story]:
        if isinstance(place, slice):
            return [self[each] for each in range(len(self))[place]]
        made, played, won, order, contract, declarer = (c[place].tolist() for c in self._columns)
        return Story(
            _CONTRACTS[contract],
            None if declarer == NOBODY else declarer,
            bool(made >> BET_INDEX["game"] & 1),
            tuple(self._tricks(played, won, order)),
        )

    def _tricks(self, played: list[int], won: list[int], order: list[int]) -> Iterator[Trick]:
        for start in range(self._known, sum(map(int.bit_count, won)), self._players):
            cards = order[start : start + self._players]
            leader, winner = (_seat_with(cards[0], piles) for piles in (played, won))
            yield Trick(leader, tuple([PACK[card] for card in cards]), winner)


def _seat_with(card: int, piles: list[int]) -> int:
    return next(seat for seat, pile in enumerate(piles) if pile >> card & 1)
