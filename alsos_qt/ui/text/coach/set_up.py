"""Setting up a deal by placing its cards."""

from collections.abc import Sequence

from alsos_qt.coach.arranging import Slot, SlotKind
from alsos_qt.engine import Card, Rules

from ..cards import card_title
from ..matches import players_text
from ..message import Message
from ..people import preset_name

TITLE = Message("SetUp", "Set up a deal")
CLEAR = Message("SetUpPage", "Clear")
PLAY = Message("SetUpPage", "Play this deal")
LEAD = Message(
    "SetUpPage",
    "Place the cards that you know; the rest are dealt at random. Click a place to empty it and "
    "fill it next. At the table, ask for a hint.",
)
TURNED_UP_SUIT = Message("SetUpPage", "The turned-up suit")
RULES = Message("SetUpPage", "Rules")
DEALER = Message("SetUpPage", "Dealer")
NO_DECLARER = Message("SetUpPage", "Left to the bidding")
DECLARER = Message("SetUpPage", "Declarer")
CONTRACT = Message("SetUpPage", "Playing in")
TABLE_TITLE = Message("SetUp", "Your own deal. It does not count in the statistics.")

_EMPTY = Message("Board", "empty")
_FIRST_CARDS = Message("Board", "{name}: first cards")
_PACKET = Message("Board", "Picked up later")
_INDICATOR = Message("Board", "Turned up")
_TOP_CARD = Message("Board", "Top card")
PACK_CAPTION = Message("Board", "The pack: click a card to put it on the yellow place")

_CAPTIONS = {
    SlotKind.FIRST: _FIRST_CARDS,
    SlotKind.PACKET: _PACKET,
    SlotKind.INDICATOR: _INDICATOR,
    SlotKind.TOP: _TOP_CARD,
}


def rules_name(rules: Rules) -> str:
    return f"{preset_name(rules.name)}, {players_text(rules.players)}"


def slot_caption(slot: Slot, names: Sequence[str]) -> str:
    """The name of the group of places that this one is in."""
    return _CAPTIONS[slot.kind](name=names[slot.seat])


def slot_text(slot: Slot, card: Card | None, names: Sequence[str]) -> str:
    """A place and what lies on it, for a screen reader."""
    return f"{slot_caption(slot, names)}: {card_title(card) if card else _EMPTY()}"
