"""The order in which the player has arranged their hand."""

from collections.abc import Sequence

from alsos_qt.engine import Card


class HandOrder:
    """Empty until a card is moved. It keeps played cards too, so that undo finds their place."""

    def __init__(self) -> None:
        self._deal: object = None
        self._by_seat: dict[int, list[Card]] = {}
        self._cards: list[Card] = []

    def __bool__(self) -> bool:
        return bool(self._cards)

    def clear(self) -> None:
        self._cards.clear()

    def follow(self, deal: object, seat: int = 0) -> None:
        """Turns to the seat's order. It forgets all unless `deal` equals what was last given."""
        if deal != self._deal:
            self._deal, self._by_seat = deal, {}
        self._cards = self._by_seat.setdefault(seat, [])

    def arranged(self, hand: Sequence[Card]) -> list[Card]:
        """A sorted hand in this order. A new card joins its neighbour of the same suit."""
        if not self:
            return list(hand)
        cards = self._cards
        for place, card in enumerate(hand):
            if card not in cards:
                before = [each for each in hand[:place] if each[0] == card[0]]
                after = [each for each in hand[place:] if each[0] == card[0] and each in cards]
                if before:
                    cards.insert(cards.index(before[-1]) + 1, card)
                else:
                    cards.insert(cards.index(after[0]) if after else len(cards), card)
        return sorted(hand, key=cards.index)

    def move(self, hand: Sequence[Card], card: Card, place: int) -> None:
        """Puts a card at that place of the hand, which is given as it lies."""
        others = [each for each in hand if each != card]
        cards = [each for each in self._cards or hand if each != card]
        cards.insert(cards.index(others[place]) if place < len(others) else len(cards), card)
        self._cards[:] = cards
