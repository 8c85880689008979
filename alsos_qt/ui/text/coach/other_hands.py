"""The cards that are not the player's: those not seen yet, and the open hands."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from alsos_qt.engine import Card
from alsos_qt.engine.cards import SUITS

from ..cards import card_list, ranks_text, suit_plural
from ..message import Message

UNSEEN_TITLE = Message("CoachOtherHands", "Not seen yet")
UNSEEN_TIP = Message("CoachOtherHands", "In another hand, or face down in the talon.")
_VOID = Message("CoachOtherHands", "{name} has no {suits}")
_NONE_ABOVE = Message("CoachOtherHands", "{name} has nothing above {cards}")
_HELD_OR_DISCARDED = Message("CoachOtherHands", "{name} holds or has discarded {cards}")
KNOWN_LEGEND = Message("CoachOtherHands", "Yellow: known to be in another hand.")


def void_text(name: str, suits: Collection[str]) -> str:
    return _VOID(name=name, suits=", ".join(suit_plural(suit) for suit in SUITS if suit in suits))


def ceiling_text(name: str, ceilings: Sequence[Card]) -> str:
    """That the player has no higher card in these cards' suits."""
    return _NONE_ABOVE(name=name, cards=card_list(ceilings))


def held_or_discarded_text(name: str, cards: Sequence[Card]) -> str:
    return _HELD_OR_DISCARDED(name=name, cards=card_list(cards))


def hands_text(hands: Iterable[tuple[str, Mapping[str, Sequence[Card]]]]) -> str:
    """A line for each name and its cards by suit."""
    return "\n".join(f"{name}: {_hand_text(suits)}" for name, suits in hands)


def _hand_text(suits: Mapping[str, Sequence[Card]]) -> str:
    return " · ".join(f"{suit_plural(suit)} {ranks_text(cards)}" for suit, cards in suits.items())
