"""The lettering of the table, and what a screen reader is told of it."""

from ..message import Message

CARD_TABLE = Message("PlayTable", "Card table")
TALON_CAPTION = Message("PlayTable", "Talon")
PACKET_TIP = Message("PlayTable", "To be picked up after the bidding")
PILE_TIP = Message("PlayTable", "Tricks won. Click to see the previous trick.")
PREVIOUS_TRICK = Message("PlayTable", "The previous trick")

# On a name plate.
TRICKS_TAKEN = Message("PlayTable", "tricks: %n")
POINTS_TAKEN = Message("PlayTable", "%n pts")
_DECLARER = Message("PlayTable", "declarer")
_DEALER = Message("PlayTable", "dealer")

# In a screen reader's lists.
HAND_LIST = Message("PlayTable", "Your cards")
TRICK_LIST = Message("PlayTable", "The trick")
TALON_LIST = Message("PlayTable", "Talon")
FACE_DOWN = Message("PlayTable", "Cards face down: %n")
NOT_ALLOWED = Message("PlayTable", "{card}; not allowed now")


def roles(declarer: bool, dealer: bool) -> str:
    return ", ".join([_DECLARER()] * declarer + [_DEALER()] * dealer)


def played_by(name: str, card: str) -> str:
    return f"{name}: {card}"


def in_two_lines(contract: str, has_trumps: bool) -> str:
    """Breaks the sign's text: after "Trumps:", or else before the explanation in brackets."""
    return contract.replace(": ", ":\n") if has_trumps else contract.replace(" (", "\n(")
