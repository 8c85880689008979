"""The order and the values of the cards, as they are kept in sight at the table."""

from typing import NamedTuple

from alsos_qt.engine import Table
from alsos_qt.engine.cards import LAST_TRICK_POINTS, PLAIN_POINTS, TRUMP_ORDER, TRUMP_POINTS

from ..cards import capital, points_text, rank_name, suit_plural, trumps_text, unsigned
from ..message import Message

TITLE = Message("CoachCardOrder", "Order and values of the cards")
HIGH_TO_LOW = Message("CoachCardOrder", "From high to low")
_ANY_TRUMPS = Message("CoachCardOrder", "Trumps, high to low")
_TRUMPS = Message("CoachCardOrder", "Trumps: {suit}")
_OTHER_SUITS = Message("CoachCardOrder", "Other suits")
_EVERY_SUIT = Message("CoachCardOrder", "{contract}: every suit")
_LAST_TRICK = Message("CoachCardOrder", "Last trick: {points}")
_NO_POINTS = Message("CoachCardOrder", "Only tricks count, not points.")


class Ranking(NamedTuple):
    """A suit's ranks from the highest, each with its points, or with None where none count."""

    title: str
    ranks: dict[str, int | None]

    def __str__(self) -> str:
        worded = (
            rank_name(rank) if worth is None else f"{rank_name(rank)} {points_text(worth)}"
            for rank, worth in self.ranks.items()
        )
        return f"{unsigned(self.title)}. {capital(', '.join(worded))}"


def rankings(table: Table) -> list[Ranking]:
    """For the contract in force; while it is being bid, for any trumps."""
    contract, counted = table.contract if trumps_text(table) else None, _points_count(table)
    plain = {rank: PLAIN_POINTS[rank] if counted else None for rank in table.plain_order[::-1]}
    if contract and not contract.trump:
        return [Ranking(_EVERY_SUIT(contract=capital(contract.value)), plain)]
    title = _TRUMPS(suit=suit_plural(contract)) if contract else _ANY_TRUMPS()
    trumps = Ranking(title, {rank: TRUMP_POINTS[rank] for rank in TRUMP_ORDER[::-1]})
    return [trumps, Ranking(_OTHER_SUITS(), plain)]


def footnote(table: Table) -> str:
    if not _points_count(table):
        return _NO_POINTS()
    return _LAST_TRICK(points=points_text(LAST_TRICK_POINTS))


def _points_count(table: Table) -> bool:
    return table.contract is None or table.contract.counts_points
