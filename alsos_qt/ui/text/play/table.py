"""The lettering of the table, and what a screen reader is told of it."""

from ..message import Message

CARD_TABLE = Message("TableView", "Card table")
TALON_CAPTION = Message("TableScene", "Talon")
PACKET_TIP = Message("CardsModel", "To be picked up after the bidding")
PILE_TIP = Message("CardsModel", "Tricks won. Click to see the previous trick.")
PREVIOUS_TRICK = Message("ScoreSheet", "The previous trick")

# On a name plate.
TRICKS_TAKEN = Message("SeatsModel", "tricks: %n")
POINTS_TAKEN = Message("SeatsModel", "%n pts")
_DECLARER = Message("SeatsModel", "declarer")
_DEALER = Message("SeatsModel", "dealer")

# In a screen reader's lists.
HAND_LIST = Message("CardLists", "Your cards")
TRICK_LIST = Message("CardLists", "The trick")
TALON_LIST = Message("CardLists", "Talon")
FACE_DOWN = Message("CardLists", "Cards face down: %n")
NOT_ALLOWED = Message("CardLists", "{card}; not allowed now")


def roles(declarer: bool, dealer: bool) -> str:
    return ", ".join([_DECLARER()] * declarer + [_DEALER()] * dealer)


def played_by(name: str, card: str) -> str:
    return f"{name}: {card}"


def in_two_lines(contract: str, has_trumps: bool) -> str:
    """Breaks the sign's text: after "Trumps:", or else before the explanation in brackets."""
    return contract.replace(": ", ":\n") if has_trumps else contract.replace(" (", "\n(")
