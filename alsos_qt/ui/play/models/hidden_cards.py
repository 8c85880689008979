"""The cards that a finished deal turns up."""

from typing import NamedTuple

from alsos_qt.engine import Card, Deal

from .cards import sorted_hand
from .seats import seats_from


class HiddenCards(NamedTuple):
    """`hands` are the opponents' as play began, from the viewer's left to the right.

    For NOBODY they are everybody's.
    """

    hands: dict[int, list[Card]]
    talon: list[Card]
    discards: dict[int, list[Card]]


def hidden_cards(deal: Deal, viewer: int) -> HiddenCards:
    """Raises ValueError while the deal goes on, for then they are nobody's to see."""
    if deal.result is None:
        raise ValueError("the deal is not over")
    table, view, holdings = deal.table, deal.view(max(viewer, 0)), deal.state.holdings

    def arranged(*cards: Card) -> list[Card]:
        return sorted_hand(cards, view, "strength")

    hands = {
        seat: arranged(*(trick.card_of(seat) for trick in table.tricks), *holdings[seat].hand)
        for seat in reversed(seats_from(viewer, table.players))
        if seat != viewer
    }
    discards = {seat: arranged(*own.discards) for seat, own in enumerate(holdings) if own.discards}
    return HiddenCards(hands, arranged(*deal.state.stock, *table.talon.face_up), discards)
