"""Setting up a deal by placing its cards."""

from collections.abc import Sequence

from alsos_qt.coach.arranging import Slot, SlotKind
from alsos_qt.coach.learner import LEARNER
from alsos_qt.engine import Card, Rules

from ..cards import card_title
from ..matches import players_text
from ..message import Message
from ..people import preset_name

TITLE = Message("CoachSetUp", "Set up a deal")
CLEAR = Message("CoachSetUp", "Clear")
PLAY = Message("CoachSetUp", "Play this deal")
LEAD = Message(
    "CoachSetUp",
    "Lay out the cards that you know; the rest are dealt at random. Click a place to fill it anew.",
)
TURNED_UP_SUIT = Message("CoachSetUp", "The turned-up suit")
RULES = Message("CoachSetUp", "Rules")
DEALER = Message("CoachSetUp", "Dealer")
NO_DECLARER = Message("CoachSetUp", "Left to the bidding")
DECLARER = Message("CoachSetUp", "Declarer")
CONTRACT = Message("CoachSetUp", "Playing in")
TABLE_TITLE = Message("CoachSetUp", "Your own deal. It does not count in the statistics.")

_EMPTY = Message("CoachSetUp", "empty")
_YOUR_FIRST_CARDS = Message("CoachSetUp", "Your first cards")
_FIRST_CARDS = Message("CoachSetUp", "{name}'s first cards")
_PACKET = Message("CoachSetUp", "Picked up later")
_INDICATOR = Message("CoachSetUp", "Turned up")
_TOP_CARD = Message("CoachSetUp", "Top card")
PACK_CAPTION = Message("CoachSetUp", "Click a card of the pack to put it on the yellow place")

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
    if slot.kind is SlotKind.FIRST and slot.seat == LEARNER:
        return _YOUR_FIRST_CARDS()
    return _CAPTIONS[slot.kind](name=names[slot.seat])


def slot_text(slot: Slot, card: Card | None, names: Sequence[str]) -> str:
    """A place and what lies on it, for a screen reader."""
    return f"{slot_caption(slot, names)}: {card_title(card) if card else _EMPTY()}"
