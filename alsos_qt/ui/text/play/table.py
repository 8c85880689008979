"""The lettering of the table, and what a screen reader is told of it."""

from ..message import Message
from ..signs import capital

CARD_TABLE = Message("PlayTable", "Card table")
TALON_CAPTION = Message("PlayTable", "Talon")
PACKET_TIP = Message("PlayTable", "To be picked up after the bidding")
PILE_TIP = Message("PlayTable", "Tricks won. Click to see the previous trick.")
PREVIOUS_TRICK = Message("PlayTable", "The previous trick")

CLICK_AGAIN = Message("PlayTable", "Click again to play it")
ENTER_AGAIN = Message("PlayTable", "Enter again to play it")
SORT_HAND = Message("PlayTable", "Sort my hand &again")

# On a name plate.
TRICKS_TAKEN = Message("PlayTable", "%n tricks")
POINTS_TAKEN = Message("PlayTable", "%n pts")
_DECLARER = Message("PlayTable", "declarer")
_DEALER = Message("PlayTable", "dealer")

# In a screen reader's lists.
HAND_LIST = Message("PlayTable", "Your cards")
TRICK_LIST = Message("PlayTable", "The trick")
TALON_LIST = Message("PlayTable", "Talon")
FACE_DOWN = Message("PlayTable", "Cards face down: %n")
NOT_ALLOWED = Message("PlayTable", "{card}; not allowed now")
MOVED_TO = Message("PlayTable", "{card} is now card {place} of {total}.")
HAND_SORTED = Message("PlayTable", "Your hand is sorted again.")
AS_TRUMP = Message("PlayTable", "{card} (trump)")


def roles(declarer: bool, dealer: bool) -> str:
    return ", ".join([_DECLARER()] * declarer + [_DEALER()] * dealer)


def exclaimed(name: str) -> str:
    return f"{capital(name)}!"


def about(card: str, words: str) -> str:
    return f"{card}. {words}"


def played_by(name: str, card: str) -> str:
    return f"{name}: {card}"


def in_two_lines(contract: str, has_trumps: bool) -> str:
    """Breaks the sign's text: after "Trumps:", or else before the explanation in brackets."""
    return contract.replace(": ", ":\n") if has_trumps else contract.replace(" (", "\n(")
