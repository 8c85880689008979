"""Opening, saving and copying records, and deals by number."""

from .message import Message

NUMBER_COMMAND = Message("Records", "Play &deal number…")
OPEN_COMMAND = Message("Records", "&Open record…")
SAVE_COMMAND = Message("Records", "Save &record…")
COPY_COMMAND = Message("Records", "Cop&y the deal as text")
PASTE_COMMAND = Message("Records", "&Paste a deal")
UNFINISHED_RECORD = Message(
    "Records",
    "This match is unfinished. The score is: {score}.\n\nYou can play on from where it was "
    "saved, or replay it with every hand open.",
)
PLAY_ON = Message("Records", "Play on")
REPLAY = Message("Records", "Replay")
CANCEL = Message("Records", "Cancel")
OPEN_RECORD = Message("Records", "Open record")

PLAY_DEAL_NUMBER = Message("Records", "Play deal number")
RULES_AND_PLAYERS = Message("Records", "Rules and players")
DEAL_NUMBER = Message("Records", "Deal number")
DEAL_THE_CARDS = Message("Records", "Deal the cards")
NUMBER_NOTE = Message(
    "Records",
    "With the same number of players, a number gives the same cards on every computer. Send one "
    "to a friend, and compare your scores.",
)
BAD_NUMBER = Message("Records", "Type a whole number from 1 to {highest}.")

ALL_FILES = Message("Records", "All files")
CANNOT_OPEN_FILE = Message("Records", "This file cannot be opened: {name}")
SAVED = Message("Records", "Saved: {path}")
SAVE_RECORD = Message("Records", "Save record")
COPIED = Message("Records", "The deal is copied. You can paste it into an e-mail.")
COPY_WHOLE_TEXT = Message(
    "Records", "First copy a deal's whole text, with the brackets at its two ends."
)
CANNOT_OPEN_TEXT = Message("Records", "This text cannot be opened as a deal.")
PASTE_A_DEAL = Message("Records", "Paste a deal")
COUNTS_AS_HELPED = Message(
    "Records", "A record shows every card, so playing on in this deal counts as helped."
)
RECORD_FILES = Message("Records", "Alsós records")
COPY_THE_DEAL = Message("Records", "Copy the deal")
NOBODY_PLAYED = Message(
    "Records", "Only a match that a person has played can be saved as a record."
)
CARDS_STILL_HIDDEN = Message(
    "Records", "This would show everybody's cards, so it must wait until the deal is over."
)
DEAL_LEFT_OUT = Message("Records", "The deal in play is left out, for its cards are still hidden.")
